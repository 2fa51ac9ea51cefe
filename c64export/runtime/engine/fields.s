; Zones and wells. Twin: applyFields in core/engine/fields.hpp.

        .segment "SXBSS"

field:          .res 1          ; The zone or well in hand.
zones_left:     .res 1

        .segment "SXCODE"

; Adds the fields at the ball's pixel to its velocity, and sets `fraction` to the drag and `driven`.
; Clobbers A, X and Y. 70 cycles; 150 with zones, and 250 for each that it is in; 40 a well, and 1,300 in one.
.proc apply_fields
        jsr use_drag
        lda #0
        sta driven
        sta sx_events
        sta breaking
        sta breaking + 1
        lda frames + 1
        cmp #>CALM_FROM
        bcs done
        lda zone_count
        beq :+
        jsr apply_zones
:       ldx #0
        beq test
next:   stx field
        jsr apply_well
        ldx field
        inx
test:   cpx well_count
        bne next
        lda sx_events
        and #SX_FORCE
        sta driven
done:   rts
.endproc

; Each row, from y = -1, has a list of runs: the x before which it ends, and its zones.
.proc apply_zones
        ldy #0
        bit sx_y + SIGN
        bmi :+
        ldy sx_y + WHOLE
        iny
:       clc
::zone_rows_lo_operand = * + 1
        lda $FFFF,y
        adc image
        sta pointer
::zone_rows_hi_operand = * + 1
        lda $FFFF,y
        adc image + 1
        sta pointer + 1
run:    ldy #0
        lda sx_x + WHOLE
        cmp (pointer),y
        iny
        lda sx_x + PAGE
        sbc (pointer),y
        bcc found
        lda pointer
        adc #3 - 1              ; Carry is set.
        sta pointer
        bcc run
        inc pointer + 1
        bcs run
found:  iny
        lda (pointer),y
        sta zones_left
        ldy #<-1
next:   iny
        lsr zones_left
        bcs inside
        bne next
        rts

inside: lda zone_drag_lo,y
        ora zone_drag_hi,y
        beq force
        note SX_DRAG
        clc
        lda fraction
        adc zone_drag_lo,y
        sta fraction
        lda fraction + 1
        adc zone_drag_hi,y
        bcc :+
        lda #$FF
        sta fraction
:       sta fraction + 1
force:  sty field
        ldx #ALONG_X
        jsr add_force
        tya
        clc
        adc #zone_y_sign - zone_x_sign
        tay
        ldx #ALONG_Y
        jsr add_force
        ldy field
        bpl next
.endproc

; Adds zone_x_sign, _lo and _hi at Y to the speed along axis X. Clobbers A.
.proc add_force
        lda zone_x_lo,y
        ora zone_x_hi,y
        beq done
        note SX_FORCE
        lda zone_x_sign,y
        eor sx_vx + SIGN,x
        bmi against
        clc
        lda sx_vx + LOW,x
        adc zone_x_lo,y
        sta sx_vx + LOW,x
        lda sx_vx + HIGH,x
        adc zone_x_hi,y
        sta sx_vx + HIGH,x
        bcc done
        inc sx_vx + WHOLE,x
done:   rts

against:
        sec
        lda sx_vx + LOW,x
        sbc zone_x_lo,y
        sta sx_vx + LOW,x
        lda sx_vx + HIGH,x
        sbc zone_x_hi,y
        sta sx_vx + HIGH,x
        bcs done
        dec sx_vx + WHOLE,x
        bpl done
        sec
        .repeat 3, I
        lda #0
        sbc sx_vx + LOW - I,x
        sta sx_vx + LOW - I,x
        .endrepeat
        lda zone_x_sign,y
        sta sx_vx + SIGN,x
        rts
.endproc

; Pulls the ball if it is in well X.
.proc apply_well
        .repeat 2, I
        lda sx_x + ALONG_Y * I + WHOLE
        sec
        sbc well_x_lo + 2 * MAX_WELLS * I,x
        tay
        lda sx_x + ALONG_Y * I + PAGE
        sbc well_x_hi + 2 * MAX_WELLS * I,x
        sta side_x + I
        beq :+
        cmp #$FF
        bne outside
:       tya
        eor side_x + I
        cmp well_radius,x
        bcs outside
        sta along + I
        .endrepeat
        tay
        lda along
        jsr add_squares
        bcs outside
        ldy scratch
        pha
        tya
        cmp well_square_lo,x
        pla
        sbc well_square_hi,x
        bcc inside
outside:
        rts

inside: note SX_FORCE | SX_WELL
        lda well_push_sign,x
        sta operand_kind + IMPULSE
        lda well_push_lo,x
        sta operand_lo + IMPULSE
        lda well_push_hi,x
        sta operand_hi + IMPULSE
        lda along
        ldy across
        jsr coarse_normal
        jsr approach_speed      ; For its factors.
        jmp push_smoothly
.endproc
