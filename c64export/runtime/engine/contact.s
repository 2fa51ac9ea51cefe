; Impulses. Twins: core/engine/contact.hpp, and Frame::push and contact in frame.hpp.

        .segment "SXBSS"

slide = *                       ; The speed along the surface: before friction, then after.
slide_sign:     .res 1
soft:           .res 4          ; Bit 7: too slow to bounce.

        .segment "SXCODE"

; sum += scale(operand, factor), with the term's sign turned by bit 7 of `turn`.
.macro accumulate turn, operand, factor
        lda turn
        ldx #operand
        ldy #factor
        jsr add_scaled
.endmacro

.macro clear_sum
        lda #0
        sta sum + WHOLE
        sta sum + HIGH
        sta sum + LOW
.endmacro

PLUS  = 0
MINUS = $80

; Makes the ball's velocity the operands SPEED_X and SPEED_Y. Clobbers A and Y. 70 cycles.
.proc load_velocity
        lda sx_vx + SIGN
        load_operand SPEED_X, sx_vx
        lda sx_vy + SIGN
        load_operand SPEED_Y, sx_vy
        rts
.endproc

; Makes `normal` the factors COSINE and SINE. Then sum = scale(SPEED_Y, SINE) - scale(SPEED_X, COSINE).
; Carry is set if that is above 0. Clobbers A, X and Y. 450 cycles.
.proc approach_speed
        ; In an even quarter the low byte is the angle from the x axis, and in an odd one from the y axis.
        lda normal + 1
        and #3
        tay
        lda cosine_signs,y
        sta factor_sign + COSINE
        lda sine_signs,y
        sta factor_sign + SINE
        ldx rising,y
        ldy normal
        lda normal_sines,y
        sta factor_part,x
        cpy #FIRST_WHOLE_SINE
        lda #0
        rol a
        sta factor_whole,x
        txa
        eor #COSINE ^ SINE
        tax
        cpy #256 - FIRST_WHOLE_SINE + 1
        lda #0
        rol a
        eor #1
        sta factor_whole,x
        tya
        eor #$FF
        tay
        lda normal_sines + 1,y
        sta factor_part,x

        clear_sum
        accumulate #PLUS, SPEED_Y, SINE
        accumulate #MINUS, SPEED_X, COSINE
        clc
        lda sum + WHOLE
        bmi done
        ora sum + HIGH
        ora sum + LOW
        cmp #1
done:   rts

cosine_signs:   .byte PLUS, MINUS, MINUS, PLUS
sine_signs:     .byte PLUS, PLUS, MINUS, MINUS
rising:         .byte SINE, COSINE, SINE, COSINE
.endproc

; Makes sum a magnitude. Returns A, with bit 7 turned if sum was negative. Clobbers Y. 12 or 42 cycles.
.proc unsign_sum
        bit sum + WHOLE
        bpl done
        eor #$80
        tay
        negate sum
        tya
done:   rts
.endproc

; Adds the bounce of material X to the approach speed in sum. Clobbers A, X and Y. 230 cycles.
.proc add_bounce
        lda sum + HIGH
        sta scratch
        lda sum + WHOLE
        cmp #32
        bcc :+
        lda #31
:       .repeat 3
        asl scratch
        rol a
        .endrepeat
        cmp sx_impact
        bcc :+
        sta sx_impact
:       lda #PLUS
        load_operand IMPULSE, sum
        txa
        clc
        adc #RESTITUTIONS
        tay
        lda #PLUS
        ldx #IMPULSE
        jmp add_scaled
.endproc

; speed's magnitude goes into sum, so each term is turned by speed's sign too.
.macro push_part speed, impulse_factor, grip_factor, impulse_turn
        .local store
        copy speed, sum
        lda speed + SIGN
        .ifnblank impulse_turn
        eor #impulse_turn
        .endif
        ldx #IMPULSE
        ldy #impulse_factor
        jsr add_scaled
        lda operand_hi + GRIP
        ora operand_lo + GRIP
        beq store
        lda speed + SIGN
        eor #MINUS
        ldx #GRIP
        ldy #grip_factor
        jsr add_scaled
store:  lda speed + SIGN
        jsr unsign_sum
        sta speed + SIGN
        copy sum, speed
.endmacro

; Adds the operand IMPULSE out of the surface, and GRIP against its tangent:
;   vx += IMPULSE * cos - GRIP * sin        vy -= IMPULSE * sin + GRIP * cos
; Clobbers A, X and Y. 900 cycles.
.proc push
        inc contacts
        push_part sx_vx, COSINE, SINE
        push_part sx_vy, SINE, COSINE, MINUS
        jmp clamp_speed
.endproc

; The ball, back at its last free place, meets `material` at the approach speed in sum.
; Goes on with the sweep, unless the ball comes to rest. Up to 2,000 cycles.
.proc contact
        ldx material
        lda sum + HIGH
        cmp soft_limit_lo,x
        lda sum + WHOLE
        sbc soft_limit_hi,x
        lda #$80
        bcc :+
        jsr add_bounce
        lda #0
:       sta soft
        lda #PLUS
        load_operand IMPULSE, sum

        clear_sum
        accumulate #PLUS, SPEED_X, SINE
        accumulate #PLUS, SPEED_Y, COSINE
        lda #PLUS
        jsr unsign_sum
        sta slide_sign
        copy sum, slide

        ; Friction is at most 4 times 57 px a frame, so sum holds it without a sign.
        lda material
        clc
        adc #FRICTIONS
        tay
        clear_sum
        ldx #IMPULSE
        jsr add_scaled
        subtract slide, sum, slide
        bcs sliding
        add slide, sum, sum
        lda #0
        sta slide + WHOLE
        sta slide + HIGH
        sta slide + LOW
sliding:
        lda slide_sign
        load_operand GRIP, sum
        jsr push

        bit soft
        bpl bounced
        jsr settle
        lda sx_status
        beq retry
        rts
bounced:
        lda rest_signs
        and #STALL_COUNT
        sta rest_signs
retry:  jmp find_step_and_retry
.endproc
