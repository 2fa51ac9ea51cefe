; The surface of a peg or mover. Twins: distanceFrom and normalAt in core/terrain/bodies.hpp, and Frame::relativeTo.

        .segment "SXBSS"

off_x:          .res 1          ; A pixel, from a body's centre; signed.
off_y:          .res 1
side_x:         .res 1          ; Bit 7: a normal points to the left.
side_y:         .res 1          ; Bit 7: it points up.
surface:        .res 1          ; A part of a surface's velocity, like mover_vx.

        .segment "SXCODE"

; Counts the pixels of the signed A away from a corner. Twin: fold. N must be A's.
.macro fold
        .local done
        bpl done
        eor #$FF
done:
.endmacro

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

; Makes speed less the surface's, which is in A, an operand.
.macro relative_part operand, speed
        .local same, done
        sta surface
        .repeat 4
        asl a
        .endrepeat
        sta term + HIGH
        lda surface
        and_lsr $70
        lsr a
        lsr a
        lsr a
        sta term + WHOLE
        lda #0
        sta term + LOW
        lda surface
        eor speed + SIGN
        bpl same
        add speed, term, sum
        jmp done
same:   subtract speed, term, sum
done:   lda speed + SIGN
        jsr unsign_sum
        load_operand operand, sum
.endmacro

; Makes the ball's velocity, as mover `body` sees it at (off_x, off_y), the operands SPEED_X and SPEED_Y.
; Clobbers A, X and Y. 350 cycles; 550 if it turns.
.proc load_relative
        ldx body
        lda mover_rate,x
        ldy off_y
        jsr turning_speed
        lda mover_vx,x
        jsr add_turning
        relative_part SPEED_X, sx_vx
        lda mover_rate,x
        eor #$80
        ldy off_x
        jsr turning_speed
        lda mover_vy,x
        jsr add_turning
        relative_part SPEED_Y, sx_vy
        rts
.endproc

; The same as ball_offsets for mover X.
mover_offsets:
        lda mover_x,x
        ldy mover_y,x

; Sets off_x and off_y for the ball, from a near centre which, less CENTRE, is (A, Y). Clobbers A.
.proc ball_offsets
        .repeat 2, I
        .if I
        tya
        .endif
        eor #$FF
        sec
        adc sx_x + ALONG_Y * I + WHOLE
        sec
        sbc #CENTRE
        sta off_x + I
        .endrepeat
        rts
.endproc

; A = the distance of (off_x, off_y) from mover X, 255 at most. Carry is clear if the mover covers it.
; Keeps X; clobbers Y. 55 cycles for a disc; 1,000 for a capsule.
.proc mover_distance
        lda mover_length,x
        beq disc
        jsr capsule_distance
        jmp compare
disc:   lda off_x
        clc
        adc #CENTRE
        bmi far
        tay
        lda distances,y
        sta scratch
        lda off_y
        clc
        adc #CENTRE
        bmi far
        tay
        lda distances,y
        clc
        adc scratch
        bcc compare
far:    lda #255
compare:
        cmp mover_reach,x
        rts
.endproc

; The same as disc_normal for mover X. Keeps X.
mover_normal:
        lda mover_length,x
        beq disc_normal
        jmp capsule_normal

; Sets `normal` and `material` for the pixel (off_x, off_y) of a disc. Clobbers A and Y. 170 cycles.
.proc disc_normal
        lda off_x
        sta side_x
        fold
        sta scratch
        lda off_y
        sta side_y
        fold
        sta scratch + 1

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
        plp
        jsr unfold_normal
.endproc                        ; Runs on into as_bumper.

; Makes `normal` a bumper's surface. Clobbers A.
.proc as_bumper
        lda normal + 1
        and #3
        ora #$80 | BUMPER_MATERIAL << 2
        sta normal + 1
        lda #BUMPER_MATERIAL
        sta material
        rts
.endproc

; Sets `normal` towards (A, Y), which are magnitudes, on the sides side_x and side_y. Twins: coarseNormal and
; mirrored. Keeps X; clobbers A and Y. 250 cycles.
.proc coarse_normal
        sty scratch
        cmp scratch
        php
        bcc :+
        sta scratch
        tya
:       ldy scratch             ; The larger; A is the smaller.
        beq divided
        ldy #1                  ; Its bit marks the end of the quotient, A * 128 / scratch.
        sty scratch + 1
        bne first
next:   asl a
        bcs take
first:  cmp scratch
        bcc :+
take:   sbc scratch
        sec
:       rol scratch + 1
        bcc next
        ldy scratch + 1
divided:
        lda arc_tangents,y
        plp
.endproc                        ; Runs on into unfold_normal.

; Sets `normal` from the angle A off the x axis or, if carry is clear, the y axis; on the sides side_x and
; side_y. Its bits above the tenth are left as they fall. Clobbers A.
.proc unfold_normal
        sta normal
        lda #0
        sta normal + 1
        bcs :+
        reflect 256
:       bit side_x
        bpl :+
        reflect 512
:       bit side_y
        bmi :+
        reflect 0
:       rts
.endproc

; Sets outwards for x and y from `normal`. Twin: diagonalOf. Clobbers A and Y.
.proc find_outwards
        lda normal + 1
        and #3
        tay
        lda across,y
        sta outwards
        lda down,y
        sta outwards + 1
        rts

across: .lobytes 1, -1, -1, 1
down:   .lobytes -1, -1, 1, 1
.endproc
