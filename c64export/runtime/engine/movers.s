; Where the movers are. Twins: poseAt in core/terrain/bodies.hpp, and Frame::moveMovers.
;
; Each frame picks out the ones within its reach. After that the low bytes of places are enough.

FRAME_REACH = MAX_SUBSTEPS              ; px that the sweep may try, either way.
MOVER_REACH = FRAME_REACH + 23          ; With the largest disc.
CENTRE      = CENTRE_BIAS                ; The index of offset 0 in `distances`.

        .segment "SXBSS"

mover_x:        .res MAX_MOVERS         ; Low bytes, less CENTRE, like peg_x.
mover_y:        .res MAX_MOVERS
mover_x_hi:     .res MAX_MOVERS
mover_y_hi:     .res MAX_MOVERS
mover_angle_lo: .res MAX_MOVERS
mover_angle_hi: .res MAX_MOVERS
mover_vx:       .res MAX_MOVERS         ; Sign in bit 7, and 16ths of a px/frame.
mover_vy:       .res MAX_MOVERS
body:           .res 1                  ; The peg or mover that the ball meets.
when:           .res 2                  ; The clock for pose_at.
pressing:       .res 1                  ; Not 0 if a mover may have run into the ball.
mover_pressing: .res MAX_MOVERS         ; The same for each.

        .segment "SXCODE"

; Adds what a mover has travelled since its knot to the word `place`. The factor is 16 times the frames,
; so the product's high byte is whole pixels.
.macro travel place, speeds
        .local back, done
        lda speeds,x
        and #$7F
        tay
        byte_product scratch
        asl scratch             ; Carry rounds it.
        ldy speeds,x
        bmi back
        adc place
        sta place
        bcc done
        inc place + 1
        bcs done
back:   adc #0
        eor #$FF
        sec
        adc place
        sta place
        bcs done
        dec place + 1
done:
.endmacro

; Sets sx_mover_x, sx_mover_y and sx_mover_angle to where mover X is at sx_clock. Keeps X; clobbers A and Y.
; 130 to 290 cycles.
sx_mover_at:
        lda sx_clock
        sta when
        lda sx_clock + 1
        sta when + 1

; The same at the clock `when`.
.proc pose_at
        lda mover_length,x
        beq :+
        jsr capsule_angle
:
        txa
        asl a
        tay
        lda mover_knots,y
        sta pointer
        lda mover_knots + 1,y
        sta pointer + 1
        lda when + 1
        sta scratch
        lda when
        ldy mover_shift,x
        beq shifted
:       lsr scratch
        ror a
        dey
        bne :-
shifted:
        asl a
        tay
        lda (pointer),y
        sta sx_mover_x
        iny
        lda (pointer),y
        sta sx_mover_y
        inc pointer + 1
        lda (pointer),y
        sta sx_mover_y + 1
        dey
        lda (pointer),y
        sta sx_mover_x + 1
        inc pointer + 1
        lda (pointer),y
        sta mover_vx,x
        iny
        lda (pointer),y
        sta mover_vy,x

        ldy mover_shift,x
        lda when
        and knot_masks,y
        beq done
        .repeat 4
        asl a
        .endrepeat
        set_factor
        travel sx_mover_x, mover_vx
        travel sx_mover_y, mover_vy
done:   rts

knot_masks:     .byte 0, 1, 3, 7
.endproc

.macro store_centre place, low, high
        sec
        lda place
        sbc #CENTRE
        sta low,x
        lda place + 1
        sbc #0
        sta high,x
.endmacro

; Notes where mover X is at sx_clock. Keeps X; clobbers A and Y.
fetch_mover:
        jsr sx_mover_at
keep_mover:
        store_centre sx_mover_x, mover_x, mover_x_hi
        store_centre sx_mover_y, mover_y, mover_y_hi
        lda sx_mover_angle
        sta mover_angle_lo,x
        lda sx_mover_angle + 1
        sta mover_angle_hi,x
        rts

; Goes to `far` unless the ball is within MOVER_REACH of mover X along this axis. Else points the operand of
; its test at the distances that this frame can meet, and leaves in A the pixels between ball and centre.
.macro aim_test position, low, high, operand, far
        .local ahead
        lda position + WHOLE
        sec
        sbc low,x
        tay
        lda position + PAGE
        sbc high,x
        bne far
        tya
        sec
        sbc #CENTRE - MOVER_REACH
        cmp #2 * MOVER_REACH
        bcs far
        adc #CENTRE - MOVER_REACH - FRAME_REACH
        sty scratch
        ldy test_offsets,x
        adc #<distances
        sta operand,y
        lda #>distances
        adc #0
        sta operand + 1,y
        lda scratch
        sbc #CENTRE - 1         ; Carry is clear.
        bpl ahead
        eor #$FF
ahead:
.endmacro

; Takes the movers to sx_clock, with the ball if it is in their way. There is at least one.
; Clobbers A, X and Y.
move_movers:
        jsr place_movers
        lda pressing
        bne :+
        rts
:       jsr walk_movers
        jsr place_spot

; Sets up a test for each mover that the ball may enter in this frame. Clobbers A, X and Y.
; Up to 520 cycles a mover.
.proc place_movers
        lda #0
        sta pressing
        sta near_capsules
        lda start_x
        sec
        sbc #FRAME_REACH
        sta test_bias_x
        lda start_y
        sec
        sbc #FRAME_REACH
        sta test_bias_y
        ldx sx_mover_count
        dex
next:   jsr fetch_mover
        lda #0
        sta mover_near,x
        sta mover_pressing,x
        lda mover_length,x
        beq disc
        jsr aim_capsule
        jmp far
disc:   aim_test sx_x, mover_x, mover_x_hi, mover_tests + TEST_X, far
        sta scratch + 1
        bpl along_y

far:    lda #0                  ; No distance is under that.
aimed:  ldy test_offsets,x
        sta mover_tests + TEST_REACH,y
        dex
        bpl next
        rts

along_y:
        aim_test sx_y, mover_y, mover_y_hi, mover_tests + TEST_Y, far
        cmp mover_range,x
        bcs :+
        lda scratch + 1
        cmp mover_range,x
        bcs :+
        inc pressing
        inc mover_pressing,x
:       lda #$40
        sta near
        sta mover_near,x
        ldy mover_reach,x
        iny                     ; The test adds its carry.
        tya
        bne aimed
.endproc

; Carry is set if a mover is within a pixel of the ball. Clobbers A, X, Y and `normal`.
.proc leans_on_mover
        ldx #MAX_MOVERS - 1
next:   lda mover_near,x
        beq apart
        jsr mover_offsets
        lda mover_length,x
        bne capsule
        lda off_x               ; A disc's table of normals ends at its edge, and only the signs matter.
        sta side_x
        lda off_y
        sta side_y
        lda #128
        jsr unfold_normal
        jmp faced
capsule:
        jsr capsule_normal
faced:  jsr find_outwards
        .repeat 2, I
        lda off_x + I
        sec
        sbc outwards + I
        sta off_x + I
        .endrepeat
        jsr mover_distance
        bcs apart
        sec
        rts
apart:  dex
        bpl next
        clc
        rts
.endproc
