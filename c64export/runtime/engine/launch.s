; The start and the end of a stroke. Twins: launch in core/engine/step.cpp, and nextLie in play.cpp.

        .segment "SXCODE"

; Hits the ball from sx_lie with sx_angle and sx_power, at sx_clock. Clobbers A, X and Y. Up to 4,000 cycles,
; and those of sx_covered for each frame that it waits.
.proc sx_launch
        jsr wait_for_movers
        lda #0
        ldx #sx_clock - sx_ball - 1
:       sta sx_ball,x
        dex
        bpl :-
        sta anchor_x
        sta anchor_y
        sta first_stall
        sta rest_signs
        ldx #2
:       lda sx_lie + 4,x
        sta sx_broken,x
        dex
        bpl :-
        lda sx_lie + 7
        sta sx_coins

        lda power_step
        sta sx_vx + LOW
        lda power_step + 1
        sta sx_vx + HIGH
        lda sx_power
        ldx #sx_vx
        jsr times_number
        lda term + HIGH
        sta sx_vx + WHOLE
        lda term + LOW
        sta sx_vx + HIGH
        lda scratch
        sta sx_vx + LOW
        copy sx_vx, sx_vy
        lda sx_angle
        clc
        adc #64
        jsr times_sine
        lda sx_angle
        eor #$80                ; y is down.
        ldx #sx_vy
        jsr times_sine
        jsr use_drag

        lda #$80
        sta sx_x + HIGH
        sta sx_y + HIGH
        lda sx_lie
        sta sx_x + WHOLE
        lda sx_lie + 1
        sta sx_x + PAGE
        lda sx_lie + 2
        sta sx_y + WHOLE
        lda sx_lie + 3
        sta sx_y + PAGE
        and #$80
        sta sx_y + SIGN
        jmp flip_negatives
.endproc

; Twin: firstClearClock. If the lie is never clear, the clock comes round to where it was.
.proc wait_for_movers
        lda #0
        sta frames
        sta frames + 1
next:   jsr sx_covered
        bcc done
        tick_clock
        inc frames
        bne next
        inc frames + 1
        lda frames + 1
        cmp #4
        bne next
done:   rts
.endproc

; Multiplies the number at X, which is positive, by the sine of shot angle A. Clobbers A and Y.
.proc times_sine
        pha
        and #$7F
        cmp #64
        beq signed
        bcc :+
        eor #$7F
        adc #0                  ; Carry is set.
:       tay
        lda shot_sines_lo,y
        sta fraction
        lda shot_sines_hi,y
        sta fraction + 1
        jsr multiply_full
        .repeat 3, I
        lda term + WHOLE + I
        sta WHOLE + I,x
        .endrepeat
signed: lda WHOLE,x
        ora HIGH,x
        ora LOW,x
        tay
        pla
        cpy #0
        beq done
        and #$80
        sta SIGN,x
done:   rts
.endproc

; A frame's only product with a 16-bit fraction is drag's. Clobbers A.
.proc use_drag
        lda drag
        sta fraction
        lda drag + 1
        sta fraction + 1
        rts
.endproc

; Moves sx_lie to the ball, unless the stroke was a penalty. The hole keeps its state. Clobbers A and X.
.proc sx_next_lie
        ldx #2
:       lda sx_broken,x
        sta sx_lie + 4,x
        dex
        bpl :-
        lda sx_coins
        sta sx_lie + 7
        lda sx_status
        cmp #SX_HAZARD
        bcs done
        jsr flip_negatives
        lda sx_x + WHOLE
        sta sx_lie
        lda sx_x + PAGE
        sta sx_lie + 1
        lda sx_y + WHOLE
        sta sx_lie + 2
        lda sx_y + PAGE
        sta sx_lie + 3
        jmp flip_negatives
done:   rts
.endproc
