; Where the movers are. Twins: moverAt in core/engine/step.cpp, and Frame::placeMovers in frame.hpp.
;
; Each frame picks out the ones within its reach. After that the low bytes of places are enough.

FRAME_REACH = MAX_SUBSTEPS              ; px that the sweep may try, either way.
MOVER_REACH = FRAME_REACH + 23          ; With the largest disc.
CENTRE      = CENTRE_BIAS                ; The index of offset 0 in `distances`.

        .segment "SXBSS"

mover_x:        .res MAX_MOVERS         ; Low bytes, less CENTRE, like peg_x.
mover_y:        .res MAX_MOVERS
mover_vx:       .res MAX_MOVERS + 1     ; Sign in bit 7, and 16ths of a px/frame. The last is a peg's: 0.
mover_vy:       .res MAX_MOVERS + 1
body:           .res 1                  ; Index into those two.

        .segment "SXCODE"

; Adds what a mover has travelled since its knot to the word `place`. The factor is 16 times the frames,
; so the product's high byte is whole pixels: Whole precision.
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

; Sets sx_mover_x and sx_mover_y to where mover X is at sx_clock. Keeps X; clobbers A and Y.
; 130 to 290 cycles.
.proc sx_mover_at
        txa
        asl a
        tay
        lda mover_knots,y
        sta pointer
        lda mover_knots + 1,y
        sta pointer + 1
        lda sx_clock + 1
        sta scratch
        lda sx_clock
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
        lda sx_clock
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

; Goes to `far` unless the ball is within MOVER_REACH of `place`. Else points the operand of mover X's test
; at the distances that this frame can meet, and leaves the distance now in A.
.macro aim_test position, place, low_bytes, operand, far
        .local ahead, within
        lda place
        sec
        sbc #CENTRE
        sta low_bytes,x
        lda position + WHOLE
        sec
        sbc place
        tay
        lda position + PAGE
        sbc place + 1
        beq ahead
        cmp #$FF
        bne far
        cpy #<-MOVER_REACH
        bcs within
        bcc far
ahead:  cpy #MOVER_REACH
        bcs far
within: tya
        clc
        adc #CENTRE - FRAME_REACH
        sta scratch
        ldy test_offsets,x
        clc
        adc #<distances
        sta operand,y
        lda #>distances
        adc #0
        sta operand + 1,y
        ldy scratch
        lda distances + FRAME_REACH,y
.endmacro

; Sets up a test for each mover that the ball may enter in this frame, and notes the ones that it has left.
; Clobbers A, X and Y. 12 cycles, and up to 470 a mover.
.proc place_movers
        ldx sx_mover_count
        bne :+
        rts
:       lda start_x
        sec
        sbc #FRAME_REACH
        sta test_bias_x
        lda start_y
        sec
        sbc #FRAME_REACH
        sta test_bias_y
        dex
next:   jsr sx_mover_at
        aim_test sx_x, sx_mover_x, mover_x, mover_tests + TEST_X, far
        sta scratch + 1
        jmp along_y

far:    lda #0                  ; No distance is under that.
outside:
        ldy test_offsets,x
        sta mover_tests + TEST_REACH,y
        lda bits,x
        eor #$FF
        and inside_movers
        sta inside_movers
done:   dex
        bpl next
        rts

along_y:
        aim_test sx_y, sx_mover_y, mover_y, mover_tests + TEST_Y, far
        clc
        adc scratch + 1
        bcs test
        cmp mover_reach,x
        bcs test
        lda bits,x
        and inside_movers
        beq test
        jsr stop_testing
        jmp done
test:   lda #$40
        sta near
        ldy mover_reach,x
        iny                     ; The test adds its carry.
        tya
        jmp outside
.endproc

; Leaves mover X out of the rest of this frame. Clobbers A and Y. 17 cycles.
.proc stop_testing
        ldy test_offsets,x
        lda #0
        sta mover_tests + TEST_REACH,y
        rts
.endproc
