; Movers that have a length. Twins: AxisOffset and surfaceVelocity in core/terrain/bodies.hpp.

        .segment "SXBSS"

capsule:        .res 1
along:          .res 1          ; Half pixels past the end of its axis, and away from it; 255 at most.
across:         .res 1
turning:        .res 1          ; Like `surface`.

        .segment "SXCODE"

; Sets sx_mover_angle for capsule X at the clock `when`. Keeps X; clobbers A and Y. 130 cycles.
.proc capsule_angle
        lda mover_rate,x
        set_factor
        ldy when + 1
        byte_product sx_mover_angle + 1
        ldy when
        byte_product scratch
        clc
        adc sx_mover_angle + 1
        ldy mover_rate,x        ; It was taken as 256 too much if it is negative.
        bpl :+
        sec
        sbc when
:       tay
        clc
        lda scratch
        adc mover_start_lo,x
        sta sx_mover_angle
        tya
        adc mover_start_hi,x
        and #3
        sta sx_mover_angle + 1
        rts
.endproc

; (Y A) = sum / 256, rounded, as a magnitude. Its sign is left in `side`. Carry is set.
.macro half_pixels side
        lda #PLUS
        jsr unsign_sum
        sta side
        asl sum + LOW
        lda sum + HIGH
        adc #0
        tax
        lda sum + WHOLE
        adc #0
        tay
        txa
        sec
.endmacro

; Sets `along`, `across`, side_x and side_y for the pixel (off_x, off_y) and capsule X.
; Keeps X; clobbers A, Y, `normal` and the operands. 850 cycles.
.proc capsule_offset
        stx capsule
        lda mover_angle_lo,x
        sta normal
        lda mover_angle_hi,x
        sta normal + 1
        ldx #SPEED_Y
axis:   lda off_x,x
        and #$80
        ora #1
        sta operand_kind,x
        lda off_x,x
        fold
        sec
        rol a
        sta operand_lo,x
        lda #0
        sta operand_hi,x
        dex
        bpl axis
        .assert SPEED_X = 0 && SPEED_Y = 1, error, "they are in the order of off_x and off_y"

        jsr approach_speed
        half_pixels side_x
        ldx capsule
        sbc mover_length,x
        bcs :+
        dey
        bpl :+
        lda #0
        tay
:       cpy #0
        beq :+
        lda #255
:       sta along
        lda side_x
        eor #$80
        sta side_x
        jsr find_slip
        half_pixels side_y
        cpy #0
        beq :+
        lda #255
:       sta across
        ldx capsule
        rts
.endproc

; A = the distance of (off_x, off_y) from capsule X, 255 at most. Keeps X; clobbers as capsule_offset does.
.proc capsule_distance
        jsr capsule_offset
        lda along
        ldy across
        jsr add_squares
        bcs far
        cmp #>(256 * 8)
        bcs far
        .repeat 3
        lsr a
        ror scratch
        .endrepeat
        lda scratch
        rts
far:    lda #255
        rts
.endproc

; (A scratch) = A * A + Y * Y, with the 17th bit in carry. Keeps X; clobbers Y and term. 120 cycles.
.proc add_squares
        sty scratch + 1
        tay
        set_factor
        byte_product term + LOW
        sta term + HIGH
        lda scratch + 1
        tay
        set_factor
        byte_product scratch
        tay
        clc
        lda scratch
        adc term + LOW
        sta scratch
        tya
        adc term + HIGH
        rts
.endproc

; The same as disc_normal for capsule X. Keeps X.
.proc capsule_normal
        jsr capsule_offset
        lda along
        ldy across
        jsr coarse_normal
        clc
        lda normal
        adc mover_angle_lo,x
        sta normal
        lda normal + 1
        adc mover_angle_hi,x
        sta normal + 1
        jmp as_bumper
.endproc

; Sets `turning` to the speed that mover X has by its turning at the offset Y, with the signs of Y and A.
; Keeps X; clobbers A and Y.
.proc turning_speed
        sty scratch
        eor scratch
        and #$80
        sta turning
        lda mover_spin,x
        beq done
        set_factor
        tya
        fold
        sec
        rol a
        tay
        byte_product scratch
        asl scratch
        adc turning
        sta turning
done:   rts
.endproc

; Adds `turning` to A, which is of the same form. Clobbers Y.
.proc add_turning
        tay
        and #$7F
        sta scratch
        tya
        eor turning
        asl a                   ; Carry is set if their signs differ.
        lda turning
        and #$7F
        bcs differ
        sty scratch
        adc scratch
        rts
differ: cmp scratch
        bcs larger
        sta scratch
        tya
        sec
        sbc scratch
        rts
larger: lda turning
        sbc scratch
        rts
.endproc

; Notes whether this frame may meet capsule X, and whether it may have run into the ball. Keeps X; clobbers A and Y.
.proc aim_capsule
        jsr take_spot
        jsr spot_offsets
        bcs far
        .repeat 2, I
        lda off_x + I
        fold
        cmp mover_box,x
        bcs far
        .endrepeat
        jsr capsule_offset
        ; A substep goes under 1.5 px, and there are at most two for each whole or part pixel of the speed.
        lda sx_vx + WHOLE
        ora sx_vy + WHOLE
        sta scratch
        asl a
        adc scratch
        adc #3 + 3
        sta scratch
        lda along
        cmp across
        bcs :+
        lda across
:       lsr a
        sec
        sbc mover_range,x
        bcs :+
        inc pressing
        inc mover_pressing,x
        bne close
:       cmp scratch
        bcs far
close:  lda #$40
        sta near
        sta near_capsules
        sta mover_near,x
far:    rts
.endproc
