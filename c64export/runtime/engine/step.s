; One frame of the physics, around the sweep. Twin: Frame in core/engine/frame.hpp.

        .segment "SXCODE"

; Carries a frame's change of WHOLE, which is at most 21, into PAGE and SIGN.
.macro carry_page position, start
        .local back, done
        lda position + WHOLE
        cmp start
        bmi back
        bcs done
        inc position + PAGE
        bne done
        asl position + SIGN
        beq done
back:   bcc done
        lda position + PAGE
        dec position + PAGE
        tay
        bne done
        lda #$80
        sta position + SIGN
done:
.endmacro

.macro drop_minus_zero speed
        .local done
        lda speed + LOW
        ora speed + HIGH
        ora speed + WHOLE
        bne done
        sta speed + SIGN
done:
.endmacro

; Clobbers A and X.
.macro tick_clock
        .local done
        inc sx_clock
        bne done
        ldx sx_clock + 1
        inx
        txa
        and #3
        sta sx_clock + 1
done:
.endmacro

; Advances a moving ball by one frame. Returns sx_status in A, with Z set while it is SX_MOVING.
; Clobbers X and Y. The manual gives its cycles.
sx_step:
sx_frame_begin:
        inc frames
        bne :+
        inc frames + 1
:       tick_clock
        jsr enter_frame
        lda extras
        beq plain
        jsr rich_frame
        jmp swept
plain:  jsr accelerate
        jsr sweep
swept:
        carry_page sx_x, start_x
        carry_page sx_y, start_y
        jsr flip_negatives
        drop_minus_zero sx_vx
        drop_minus_zero sx_vy
        lda frames + 1
        cmp #>TIMEOUT_FRAMES
        bne sx_frame_end
        lda frames
        eor #<TIMEOUT_FRAMES
        ora sx_status
        bne sx_frame_end
        lda #SX_TIMEOUT
        sta sx_status
sx_frame_end:
        lda sx_status
        rts

; The same for a hole that has more than plain ground.
.proc rich_frame
        jsr apply_fields
        jsr accelerate
        lda sx_mover_count
        beq :+
        jsr move_movers
        lda sx_status
        bne done
:       jsr find_pegs
        jsr find_triggers
        jsr find_gates
        jmp sweep
done:   rts
.endproc

; Turns a negative position from sign and magnitude into two's complement, or back.
; Clobbers A and X. 18 cycles; 70 above the picture.
.proc flip_negatives
        bit sx_x + SIGN
        bpl :+
        ldx #ALONG_X
        jsr flip
:       bit sx_y + SIGN
        bmi :+
        rts
:       ldx #ALONG_Y
flip:   sec
        .repeat 4, I
        lda #0
        sbc sx_x + LOW - I,x
        sta sx_x + LOW - I,x
        .endrepeat
        rts
.endproc

; Readies the position for the sweep. Clobbers A and X. 130 cycles.
enter_frame:
        jsr flip_negatives
        lda #0
        sta sx_impact
        sta near

; Finds the position's column and row.
.proc locate
        lda sx_x + PAGE
        sta scratch
        load_ax sx_x + WHOLE
        stx start_x
        and #$F8
        sta cell_x
        .repeat 3
        lsr scratch
        ror a
        .endrepeat
        adc #1                  ; The bits shifted out were 0.
        sta column
        load_ax sx_y + WHOLE
        stx start_y
        and #$F8
        sta cell_y
        lsr a
        lsr a
        lsr a
        bit sx_y + SIGN
        bmi above
        adc #2
        sta row
        rts

        ; Every row above 0 is like row 0, so the count may stop at -16.
above:  ldx sx_y + PAGE
        inx
        bne far
        cmp #32 - 2 - 16
        bcs :+
far:    lda #32 - 2 - 16
        sec
:       sbc #32 - 2
        sta row
        rts
.endproc

; speed += the two bytes at `pull`, whose sign is in A.
.macro add_pull speed, pull
        .local against, done
        eor speed + SIGN
        bmi against
        clc
        lda speed + LOW
        adc pull
        sta speed + LOW
        lda speed + HIGH
        adc pull + 1
        sta speed + HIGH
        bcc done
        inc speed + WHOLE
        bcs done
against:
        sec
        lda speed + LOW
        sbc pull
        sta speed + LOW
        lda speed + HIGH
        sbc pull + 1
        sta speed + HIGH
        bcs done
        dec speed + WHOLE
        bpl done
        negate speed
        lda speed + SIGN
        eor #$80
        sta speed + SIGN
done:
.endmacro

.macro clamp_part speed
        .local done
        lda speed + HIGH
        cmp #>MAX_SPEED
        lda speed + WHOLE
        sbc #^MAX_SPEED
        bcc done
        lda #^MAX_SPEED
        sta speed + WHOLE
        lda #>MAX_SPEED
        sta speed + HIGH
        lda #<MAX_SPEED
        sta speed + LOW
done:
.endmacro

; Adds wind and gravity to the velocity, and takes `fraction` of it as drag. Clobbers A, X and Y.
; 110 cycles; up to 900 with drag.
.proc accelerate
        lda wind_sign
        add_pull sx_vx, wind
        lda #0
        add_pull sx_vy, gravity
        lda fraction
        ora fraction + 1
        beq clamp_speed
        ldx #sx_vx
        jsr multiply_full
        subtract sx_vx, term, sx_vx
        ldx #sx_vy
        jsr multiply_full
        subtract sx_vy, term, sx_vy
.endproc                        ; Runs on into clamp_speed.

; Holds each part of the velocity to MAX_SPEED. Clobbers A. 32 cycles.
.proc clamp_speed
        clamp_part sx_vx
        clamp_part sx_vy
        rts
.endproc
