; The bounce off a peg or mover. Twin: Frame::bump in core/engine/frame.hpp.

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
.macro load_relative operand, speed, speeds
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

; Bounces off `body`, without friction, and goes on with the sweep. (A, Y) is its centre, less CENTRE.
; Up to 1,700 cycles.
.proc bump
        inc touches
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

:       jsr go_back
        load_relative SPEED_X, sx_vx, mover_vx
        load_relative SPEED_Y, sx_vy, mover_vy
        jsr approach_speed
        bcc retry
        ldx #BUMPER_MATERIAL
        jsr add_bounce
        lda #0
        sta last_surface + 1
        sta operand_lo + GRIP
        sta operand_hi + GRIP
        load_operand IMPULSE, sum
        jsr push
retry:  jmp find_step_and_retry
.endproc
