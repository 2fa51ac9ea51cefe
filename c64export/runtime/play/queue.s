; The physics of a stroke runs ahead in the background, and leaves what each frame looks like in a queue.
; Meanwhile the engine is this thread's alone.

QUEUE_SIZE   = 32
SWING_FRAMES = 6                ; Before the ball leaves. They give the physics a start of about 85,000 cycles.
SWINGING     = $80              ; In place of sx_status, before the ball leaves...
COVERED      = $81              ; ...and while the swing waits for a mover to pass.

; Copies a word from slot Y. Clobbers A.
.macro  take_word target, queued
        lda queued,y
        sta target
        lda queued+QUEUE_SIZE,y
        sta target+1
.endmacro

        .segment "QUEUE"        ; A byte for each slot; the movers' have QUEUE_SIZE for each mover.
queued_mover_x_low:  .res 4 * QUEUE_SIZE
queued_mover_x_high: .res 4 * QUEUE_SIZE
queued_mover_y_low:  .res 4 * QUEUE_SIZE
queued_mover_y_high: .res 4 * QUEUE_SIZE
queued_mover_angle:  .res 4 * QUEUE_SIZE        ; In 256ths of half a turn.
queued_x:      .res 2 * QUEUE_SIZE      ; The low bytes, and then the high ones.
queued_y:      .res 2 * QUEUE_SIZE
queued_state:  .res .sizeof(State) * QUEUE_SIZE
queued_events: .res QUEUE_SIZE
queued_impact: .res QUEUE_SIZE
queued_status: .res QUEUE_SIZE

        .segment "PLAYVARS"
newest_slot: .res 1             ; Only the physics moves it on, once the slot is filled.
filled_slot: .res 1
swing_left:  .res 1
stroke_abandoned: .res 1

        .segment "PLAYCODE"

; Starts to play sx_angle and sx_power, SWING_FRAMES after sx_clock or as soon after as the ball is clear.
.proc start_physics
        lda shown_slot
        sta newest_slot
        set_byte stroke_abandoned, 0
        lda #<run_ahead
        ldx #>run_ahead
        jmp start_background
.endproc

; Returns once the physics, if it is running, has stopped between two steps, for a hole that is given up. Keeps X.
.proc stop_physics
        set_byte stroke_abandoned, 1
:       jsr wait_tick
        lda has_background
        bne :-
        jmp drop_fetched
.endproc

.proc run_ahead
        set_byte swing_left, SWING_FRAMES
swing:  jsr advance_clock
        jsr claim_slot
        lda #SWINGING
        jsr finish_slot
        dec swing_left
        bne swing
        beq look                ; Always.

        ; sx_launch would skip these frames. The ball came to rest in the clear, so it will be clear again.
wait:   jsr advance_clock
        jsr claim_slot
        lda #COVERED
        jsr finish_slot
look:   jsr sx_covered
        bcs wait

        jsr sx_launch
fly:    jsr sx_step
        jsr claim_slot
        jsr queue_ball
        lda sx_status
        jsr finish_slot
        lda sx_status
        beq fly
        jmp end_background
.endproc

; Lets the movers take a step, if there are any.
.proc advance_clock
        lda sx_mover_count
        beq done
        increment sx_clock
        lda sx_clock+1
        and #3
        sta sx_clock+1
done:   rts
.endproc

; Waits for room, and returns the next slot in X.
.proc claim_slot
        ldx newest_slot
        inx
        txa
        and #QUEUE_SIZE - 1
        tax
wait:   lda stroke_abandoned
        jne end_background
        cpx shown_slot
        beq wait
        rts
.endproc

; Gives slot X the status in A and the movers, and lets the game have it.
.proc finish_slot
        sta queued_status,x
        jsr queue_movers
        lda filled_slot
        sta newest_slot
        rts
.endproc

; Stores the pixel of the engine's sign and magnitude in slot X. Clobbers A and Y.
.macro  queue_coordinate queued, fixed
        .local positive
        ldy #0
        bit fixed
        bpl positive
        dey
positive:
        tya
        eor fixed+2
        sta queued,x
        tya
        eor fixed+1
        sta queued+QUEUE_SIZE,x
.endmacro

; Fills in the ball and the state of slot X. Keeps X.
.proc queue_ball
        queue_coordinate queued_x, sx_x
        queue_coordinate queued_y, sx_y
        lda sx_broken
        sta queued_state,x
        lda sx_broken+1
        sta queued_state+QUEUE_SIZE,x
        lda sx_switches
        sta queued_state+State::switches*QUEUE_SIZE,x
        lda sx_coins
        sta queued_state+State::coins*QUEUE_SIZE,x
        lda sx_events
        sta queued_events,x
        lda sx_impact
        sta queued_impact,x
        rts
.endproc

; Fills in the movers of slot X, as they are at sx_clock, and leaves X in `filled_slot`.
.proc queue_movers
        stx filled_slot
        ldx sx_mover_count
next:   dex
        bmi done
        jsr sx_mover_at
        lda filled_slot
        ora mover_slots,x
        tay
        lda sx_mover_x
        sta queued_mover_x_low,y
        lda sx_mover_x+1
        sta queued_mover_x_high,y
        lda sx_mover_y
        sta queued_mover_y_low,y
        lda sx_mover_y+1
        sta queued_mover_y_high,y
        lda sx_mover_angle+1
        lsr a
        lda sx_mover_angle
        ror a
        sta queued_mover_angle,y
        jmp next
done:   rts
.endproc

; Returns in A how many frames are ready, with Z set for none.
.proc frames_ahead
        sec
        lda newest_slot
        sbc shown_slot
        and #QUEUE_SIZE - 1
        rts
.endproc

; Moves `shown_slot` on to a frame that is ready. Returns it in X, and its status in A and the flags.
.proc take_frame
        inc shown_slot
        lda shown_slot
        and #QUEUE_SIZE - 1
        sta shown_slot
        tax
        lda queued_status,x
        rts
.endproc

        .segment "PLAYCODE"
mover_slots: .byte 0, QUEUE_SIZE, 2 * QUEUE_SIZE, 3 * QUEUE_SIZE
