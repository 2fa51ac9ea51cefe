; The surface of a peg or mover. Twins: normalAt in core/terrain/bodies.hpp, and Frame::relativeTo.

        .segment "SXCODE"

; normal = the word `whole` - normal. Its bits above the tenth are left as they fall.
.macro reflect whole
        sec
        lda #<whole
        sbc normal
        sta normal
        lda #>whole
        sbc normal + 1
        sta normal + 1
.endmacro

; Makes speed less the body's an operand.
.macro relative_part operand, speed, speeds
        .local same, done
        ldx body
        lda speeds,x
        .repeat 4
        asl a
        .endrepeat
        sta term + HIGH
        lda speeds,x
        and_lsr $70
        lsr a
        lsr a
        lsr a
        sta term + WHOLE
        lda #0
        sta term + LOW
        lda speeds,x
        eor speed + SIGN
        bpl same
        add speed, term, sum
        jmp done
same:   subtract speed, term, sum
done:   lda speed + SIGN
        jsr unsign_sum
        load_operand operand, sum
.endmacro

; Makes the ball's velocity, as mover `body` sees it, the operands SPEED_X and SPEED_Y. Clobbers A, X and Y.
; 300 cycles.
.proc load_relative
        relative_part SPEED_X, sx_vx, mover_vx
        relative_part SPEED_Y, sx_vy, mover_vy
        rts
.endproc

; The same as disc_normal for mover X, which becomes `body`.
mover_normal:
        stx body
        lda mover_x,x
        ldy mover_y,x

; Sets `normal` and `material` for the ball's pixel on the disc whose centre, less CENTRE, is (A, Y).
; Clobbers A, Y and pointer. 170 cycles.
.proc disc_normal
        eor #$FF
        sec
        adc sx_x + WHOLE
        sec
        sbc #CENTRE
        sta pointer             ; The offset along x.
        bpl :+
        eor #$FF
:       sta scratch
        tya
        eor #$FF
        sec
        adc sx_y + WHOLE
        sec
        sbc #CENTRE
        sta pointer + 1
        bpl :+
        eor #$FF
:       sta scratch + 1

        ; The table has an eighth of a turn, by the larger offset's triangular number and the smaller offset.
        ldy scratch
        cpy scratch + 1
        php
        bcs :+
        tay
        lda scratch
:       clc
        adc distances + CENTRE,y
        tay
::disc_normals_operand = * + 1
        lda $FFFF,y
        sta normal
        lda #0
        sta normal + 1
        plp
        bcs :+
        reflect 256
:       bit pointer
        bpl :+
        reflect 512
:       bit pointer + 1
        bmi :+
        reflect 0

:       lda normal + 1
        and #3
        ora #$80 | BUMPER_MATERIAL << 2
        sta normal + 1
        lda #BUMPER_MATERIAL
        sta material
        rts
.endproc
