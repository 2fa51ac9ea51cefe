; The raster interrupt: the 50 Hz tick, the sprites, and the splits between hires text and multicolour.
;
; Every screen is one bitmap. A blank cell has all its bits set and black in both its colour bytes, so it
; looks the same in either mode, and a split may come anywhere on a blank line.

        .export after_split, sx_sprite_mask, sx_late_frames, sx_shown, find_standard, is_ntsc

TICK_LINE = FIRST_LINE + 200
BITMAP_MEMORY = ((SCREEN & $3FFF) >> 6) | ((BITMAP & $3FFF) >> 10)
NTSC_RATE = 214                 ; 256 * 50 / 59.826

        .zeropage
ticks:        .res 1            ; Since the last wait_tick.
time:         .res 1            ; Counts wait_tick, for animation.
saved_a:      .res 1
saved_banks:  .res 1
next_interrupt: .res 1          ; Its raster line.

        .segment "VARS"
is_ntsc:      .res 1
ntsc_phase:   .res 1
top_mode:     .res 1            ; VIC_CONTROL_X at the top of the screen.
first_split:  .res 1            ; Raster lines where the mode flips; TICK_LINE for none.
second_split: .res 1
next_split:   .res 1
sound_due:    .res 1            ; 1 if the tick has left its sound to the split.
split_vector: .res 2            ; The first split's interrupt.
scrolling:    .res 1            ; Not 0 while play/scroll.s has the screen.
sx_late_frames: .res 1          ; Counts the ticks that came before the game was ready for them.
sprite_x:     .res 8            ; These go to the VIC-II in the lower border.
sprite_y:     .res 8
sprite_shape: .res 8
sprite_colour: .res 8
sprite_x_high: .res 1
sprites_on:   .res 1
sprites_multi: .res 1
sprites_large: .res 1
sprites_busy: .res 1            ; Not 0 while they are being placed, so that the VIC-II keeps the last ones.
ball_flying:  .res 1            ; Not 0 if they have been given a ball in flight since the last tick.

        .data
sx_sprite_mask: .byte $FF

        .code

; Sets `is_ntsc` by the last raster line, which is 311 on PAL, and 261 or 262 on NTSC. Interrupts must be off.
.proc find_standard
:       bit VIC_CONTROL_Y       ; The lines from 256 on must be seen from their start.
        bmi :-
:       bit VIC_CONTROL_Y
        bpl :-
:       txa
        ldx VIC_RASTER
        bit VIC_CONTROL_Y
        bmi :-
        ldx #0
        cmp #<280
        bcs :+
        inx
:       stx is_ntsc
        rts
.endproc

.proc start_video
        lda #BLACK
        sta VIC_BORDER
        sta VIC_SPRITES_BEHIND
        sta VIC_SPRITE_SHARED
        sta ticks
        set_byte VIC_SPRITE_SHARED+1, WHITE
        jsr find_standard
        set_byte CIA2_A, 0      ; The VIC-II sees $C000 to $FFFF.
        set_word NMI_VECTOR, ignore_restore
        jmp clear_page
.endproc

.proc start_interrupts
        sei
        set_word IRQ_VECTOR, tick_interrupt
        set_byte VIC_RASTER, TICK_LINE
        sta next_interrupt
        lda #1
        sta VIC_IRQ
        sta VIC_IRQ_MASK
        cli
        rts
.endproc

; The page must be all in one mode, since there are no splits from here on.
.proc stop_interrupts
        sei
        jsr silence
        lda #0
        sta VIC_IRQ_MASK
        sta VIC_SPRITES_ON
        set_byte VIC_IRQ, $0F
        lda top_mode
        jmp show_bitmap_mode
.endproc

; About 80 cycles. The VIC-II shows a stray pixel as the mode flips, so it is made to show black meanwhile.
split_interrupt:
        sta saved_a
        set_byte VIC_CONTROL_Y, BLACKED_OUT
        lda VIC_CONTROL_X
        eor #HIRES ^ MULTICOLOUR
        sta VIC_CONTROL_X
        set_byte VIC_CONTROL_Y, BITMAP_ON
after_split:
        lda speaking
        lsr a
        bcc :+
        set_byte CIA2_NMI, $81
:       lda next_split
        sta VIC_RASTER
        sta next_interrupt
        cmp #TICK_LINE
        bne :+
        set_word IRQ_VECTOR, tick_interrupt
:       set_byte next_split, TICK_LINE
        set_byte VIC_IRQ, 1
        lsr sound_due
        bcc :+
        txa
        pha
        jsr update_sound
        pla
        tax
:       lda saved_a
ignore_restore:
        rti

; About 450 cycles, and up to 900 more for sound, or 3,400 with a PSID. Unlike a split, it may come while the I/O
; chips are banked out.
.proc tick_interrupt
        sta saved_a
        lda BANKS
        sta saved_banks
        set_byte BANKS, RAM_AND_IO
        txa
        pha
        lda sprites_busy
        jne splits
    .repeat 8, n
        lda sprite_x+n
        sta VIC_SPRITE_XY+2*n
        lda sprite_y+n
        sta VIC_SPRITE_XY+2*n+1
        lda sprite_shape+n
        sta SPRITE_SHAPES+n
        lda sprite_colour+n
        sta VIC_SPRITE_COLOUR+n
    .endrepeat
        lda sprite_x_high
        sta VIC_SPRITE_X_HIGH
        lda sprites_on
        and sx_sprite_mask
        sta VIC_SPRITES_ON
        lda sprites_multi
        sta VIC_SPRITES_MULTI
        lda sprites_large
        sta VIC_SPRITES_WIDE
        sta VIC_SPRITES_TALL
        lda scrolling
        beq :+
        jsr scroll_tick
:       lda ball_flying
        beq splits
::sx_shown:
        nop

splits: set_byte VIC_MEMORY, BITMAP_MEMORY
        set_byte VIC_CONTROL_Y, BITMAP_ON
        lda top_mode
        sta VIC_CONTROL_X
        lda second_split
        sta next_split
        lda first_split
        sta VIC_RASTER
        sta next_interrupt
        cmp #TICK_LINE
        beq :+
        jsr arm_split

:       jsr count_tick
        pla
        tax
        bcc :+
        lda in_background
        jne resume_game
:       set_byte VIC_IRQ, 1
        lda saved_banks
        sta BANKS
        lda saved_a
        rti
.endproc

        .rodata                 ; There is room here.

; As SEI, but not just before the tick, which start_interrupts would then drop.
.proc hold_interrupts
:       lda VIC_RASTER
        cmp #TICK_LINE - 4
        bcs :-
        sei
        rts
.endproc

; The split under the status line has no line to spare. So during speech an earlier interrupt holds the NMI off
; until after_split, which is less than the time of a sample.
.proc arm_split
        lda speaking
        lsr a
        bcc unguarded
        lda first_split
        cmp #STATUS_SPLIT
        bne unguarded
        set_byte VIC_RASTER, STATUS_SPLIT - 2
        set_word IRQ_VECTOR, guard
        rts
guard:  sta saved_a
        set_byte VIC_RASTER, STATUS_SPLIT
        set_byte VIC_IRQ, 1
        jsr unguarded
        set_byte CIA2_NMI, 1
        lda saved_a
        rti
unguarded:
        copy_word IRQ_VECTOR, split_vector
        rts
.endproc

        .code

; The part of a video frame's interrupt that keeps time. Sets the carry if this frame has a tick. Keeps Y.
.proc count_tick
        lda is_ntsc
        beq tick
        clc
        lda ntsc_phase
        adc #NTSC_RATE
        sta ntsc_phase
        bcc done
tick:   inc ticks
        lda scrolling           ; On NTSC a step of the view and a slow tune may not both fit before the split.
        and is_ntsc
        sta sound_due
        bne :+
        jsr update_sound
:       sec
done:   rts
.endproc

; Waits for the next of the 50 ticks a second, which comes as the lower border starts. A test does not wait.
; Keeps X and Y.
.proc wait_tick
        inc time
        set_byte sprites_busy, 0
        lda pilot
        cmp #Pilot::test
        beq done
        lda ticks
        beq wait
        inc sx_late_frames
wait:   jsr run_background
        lda ticks
        beq wait
done:   set_byte ball_flying, 0
        ; Falls through.
.endproc

; Forgets the ticks that passed during work that is meant to take several. Keeps X and Y.
.proc forget_ticks
        set_byte ticks, 0
        rts
.endproc

; Sets the top of the screen to mode A, and flips the mode at lines X and Y.
.proc set_splits
        php
        sei
        sta top_mode
        stx first_split
        sty second_split
        plp
        rts
.endproc

; Clears the page unless it is all text.
.proc clear_splits
        lda first_split
        cmp #TICK_LINE
        bne clear_page
        lda top_mode
        cmp #HIRES
        bne clear_page
        rts
.endproc

; Makes the screen an empty page of text. Takes three frames.
.proc clear_page
        jsr blank_page
        lda #$FF
        ldx #0
bits:
    .repeat 32, page
        sta BITMAP+page*250,x
    .endrepeat
        inx
        cpx #250
        jne bits
        rts
.endproc

; The same in a fifth of the time, for a page that is to have no splits: it only hides the bits.
.proc blank_page
        set_byte page_lost, 1
        jsr hold_interrupts
        set_word split_vector, split_interrupt
        ldx #TICK_LINE
        stx first_split
        stx second_split
        stx next_split
        set_byte top_mode, HIRES
        set_byte VIC_CONTROL_Y, BLACKED_OUT
        set_byte scrolling, 0
        jsr start_interrupts
        lda #0
        sta sprites_on
        sta sprites_busy
        sta VIC_SPRITES_ON
        sta VIC_BACKGROUND
        tax
:
    .repeat 4, page
        sta SCREEN+page*250,x
        sta COLOURS+page*250,x
    .endrepeat
        inx
        cpx #250
        bne :-
        ; Falls through.
.endproc

.proc show_text_mode
        lda #HIRES
::show_bitmap_mode:             ; The one in A.
        sta VIC_CONTROL_X
        set_byte VIC_MEMORY, BITMAP_MEMORY
        set_byte VIC_CONTROL_Y, BITMAP_ON
        rts
.endproc
