; A second thread, which runs while the game waits for a tick. The tick's interrupt hands the processor back.
; The thread has the lower half of the stack, and must leave the game's scratch variables alone.

STACK          = $0100
BACKGROUND_TOP = $7F
LAST_LENDING_LINE = TICK_LINE - 4       ; A switch that is begun here is done by the tick.

        .segment "VARS"
has_background: .res 1          ; Not 0 until the thread has ended.
in_background:  .res 1          ; Not 0 while it has the processor.
other_stack:    .res 1          ; The stack pointer of whichever thread is waiting.

        .code

.macro  swap_stacks
        tsx
        lda other_stack
        stx other_stack
        tax
        txs
.endmacro

.macro  push_x_and_y
        txa
        pha
        tya
        pha
.endmacro

.macro  pull_y_and_x
        pla
        tay
        pla
        tax
.endmacro

; Starts the thread at the address in A and X, low byte first. Its stack looks as if an interrupt had stopped it.
.proc start_background
        stx STACK+BACKGROUND_TOP
        sta STACK+BACKGROUND_TOP-1
        set_byte STACK+BACKGROUND_TOP-2, 0      ; The flags; A, X and Y follow.
        set_byte other_stack, BACKGROUND_TOP - 6
        sta has_background
        rts
.endproc

; Returns once the thread has ended. It may be waiting for a line to end, so that is cut short. Keeps X.
.proc join_background
        jsr forget_ticks
        lda has_background
        beq done
        txa
        tay
        jsr stop_line
        tya
        tax
        jsr wait_tick
        jmp join_background
done:   rts
.endproc

; The thread's last jump.
.proc end_background
        set_byte has_background, 0
        jmp *
.endproc

; Runs the thread until the next tick, unless that is here or near. Keeps X and Y. Interrupts stay on, since
; a split cannot wait for the 60 cycles of the switch.
.proc run_background
        lda has_background
        beq done
        lda VIC_RASTER
        cmp #LAST_LENDING_LINE
        bcs done
        lda ticks
        bne done
        push_x_and_y
        inc in_background
        swap_stacks
        pull_y_and_x
        pla
        rti
done:   rts
.endproc

; Ends the tick's interrupt by returning from run_background. The thread's A is in `saved_a`.
.proc resume_game
        lda saved_a
        pha
        push_x_and_y
        dec in_background
        swap_stacks
        set_byte VIC_IRQ, 1
        pull_y_and_x
        cli
        rts
.endproc
