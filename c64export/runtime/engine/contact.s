; Impulses. Twins: core/engine/contact.hpp, and Frame::push and contact in frame.hpp.

        .segment "SXBSS"

slide = *                       ; The speed along the surface: before friction, then after.
slide_sign:     .res 1
soft:           .res 4          ; Bit 7: too slow to bounce.
rebound = * - WHOLE
                .res 3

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

; sum = scale(SPEED_X, SINE) + scale(SPEED_Y, COSINE). Follows approach_speed. Clobbers A, X and Y. 330 cycles.
.proc find_slip
        clear_sum
        accumulate #PLUS, SPEED_X, SINE
        lda #PLUS
        ldx #SPEED_Y
        ldy #COSINE
        jmp add_scaled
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

; Adds the rebound off `material` to the approach speed in sum, unless the contact is soft, and makes that
; the operand IMPULSE. Clobbers A, X and Y. 70 cycles if soft; else 400.
.proc find_impulse
        ldx material
        lda sum + HIGH
        cmp soft_limit_lo,x
        lda sum + WHOLE
        sbc soft_limit_hi,x
        bcs add_bounce
        lda #$80
loaded: sta soft
        lda #PLUS
        load_operand IMPULSE, sum
        rts
.endproc

; The same for a contact that is never soft.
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
        copy sum, rebound       ; The approach, for now.
        clear_sum
        lda material
        clc
        adc #RESTITUTIONS
        tay
        lda #PLUS
        ldx #IMPULSE
        jsr add_scaled
        ldx frames + 1
        lda sum + HIGH
        cmp rebound_limit_lo,x
        lda sum + WHOLE
        sbc rebound_limit_hi,x
        bcc :+
        lda rebound_limit_hi,x
        sta sum + WHOLE
        lda rebound_limit_lo,x
        sta sum + HIGH
        lda #0
        sta sum + LOW
:       clc
        .repeat 3, I
        lda sum + LOW - I
        tax
        adc rebound + LOW - I
        sta sum + LOW - I
        stx rebound + LOW - I
        .endrepeat
        lda #0
        jmp find_impulse::loaded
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

; The same as push, without friction.
push_smoothly:
        lda #0
        sta operand_lo + GRIP
        sta operand_hi + GRIP

; Adds the operand IMPULSE out of the surface, and GRIP against its tangent:
;   vx += IMPULSE * cos - GRIP * sin        vy -= IMPULSE * sin + GRIP * cos
; Clobbers A, X and Y. 900 cycles.
.proc push
        inc contacts
        push_part sx_vx, COSINE, SINE
        push_part sx_vy, SINE, COSINE, MINUS
        jmp clamp_speed
.endproc

; Twin: frictionAt. Carry is set if the friction is raised, and then Y is its factor. Clobbers A and X.
.proc tire
        ldx material
        lda factor_whole + FRICTIONS,x
        cmp #>TIRED_FRICTION
        bcs own
        .assert <TIRED_FRICTION = 0, error, "only the high bytes are compared"
        lda frames + 1
        cmp #>SPENT_FROM
        bcs raised
        lda sx_vy + WHOLE
        ora sx_vy + HIGH
        ora sx_vy + LOW
        beq :+
        bit sx_vy + SIGN
        bmi raised
:       jsr grips
        bcs own
raised: ldy #TIRED
        sec
        rts
own:    clc
        rts
.endproc

; The ball, back at its last free place, meets `material` at the approach speed in sum.
; Goes on with the sweep, unless the ball comes to rest. Up to 2,000 cycles.
.proc contact
        lda extras
        beq plain
        jsr find_lively_slip
        jmp slipping
plain:  jsr find_impulse
        jsr find_slip
slipping:
        lda #PLUS
        jsr unsign_sum
        sta slide_sign
        copy sum, slide

        ; Friction is at most 4 times 57 px a frame, so sum holds it without a sign.
        lda frames + 1
        cmp #>TIRED_FROM
        bcc fresh
        jsr tire
        bcs rub
fresh:  lda material
        adc #FRICTIONS          ; Carry is clear.
        tay
rub:    clear_sum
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
        lda lively
        beq :+
        jsr add_kick
        jmp whole
:       bit soft
        bmi whole
        lda slide + WHOLE
        ora slide + HIGH
        ora slide + LOW
        bne whole
        ldx material
        lda factor_part + RESTITUTIONS,x
        cmp #DULL_RESTITUTION
        lda factor_whole + RESTITUTIONS,x
        sbc #0
        bcs whole

        ; A dull bounce that friction stops from sliding is its rebound and nothing else.
        jsr halt
        load_operand IMPULSE, rebound
        jsr push_smoothly
        jmp bounced

whole:  lda slide_sign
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
