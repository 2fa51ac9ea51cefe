; The collision mask and the normal table, and what a solid pixel does to the sweep.
; Twins: encodeHole in c64export/pack/hole_image.cpp, and Frame::tryGround and blocked in core/engine/frame.hpp.

        .segment "SXCODE"

; The ball is in the cell that it was in or the next, so a difference's sign tells which.
.macro follow position, origin, index
        .local back, done
        lda position + WHOLE
        and #$F8
        cmp origin
        beq done
        sta origin
        bmi back
        inc index
        jmp done
back:   dec index
done:
.endmacro

; Points `cell` at the cell that the ball has moved into. Clobbers A and Y. 60 to 130 cycles.
follow_cell:
        follow sx_x, cell_x, column
        follow sx_y, cell_y, row

; Points `cell` at the cell in `column` and `row`.
find_cell:
        ldy column
        lda row
        bpl :+
        lda #0
:       sec
        sbc (tops),y
        bcc in_sky
counts_operand = * + 1
        cmp $FFFF,y
        bcs out_of_reach
        asl a                   ; Under 64, so no carry.
        tax
lists_lo_operand = * + 1
        lda $FFFF,y
        adc image
        sta pointer
lists_hi_operand = * + 1
        lda $FFFF,y
        adc image + 1           ; An address does not carry.
        sta pointer + 1
        txa
        tay
        lda (pointer),y
        adc image
        sta cell
        iny
        lda (pointer),y
        adc image + 1
        sta cell + 1
        rts

in_sky: lda free_cell
        ldy free_cell + 1
        bcc :+
out_of_reach:
        lda out_cell
        ldy out_cell + 1
:       sta cell
        sty cell + 1
        rts

; Unpacks `normal` for the pixel (X, Y) of the cell. Returns its material in X and `material`.
; Clobbers A and Y. 115 cycles, and 10 for each run passed.
.proc read_surface
        sty scratch
        stx scratch + 1
        ldy #8
        clc
        lda (cell),y
        adc image
        sta pointer
        iny
        lda (cell),y
        adc image + 1
        sta pointer + 1
        ldy #0
        lda (pointer),y         ; The number of runs * 2, + 1 if they go down the columns.
        lsr a
        sta material
        bcc by_rows
        lda eights,x
        ora scratch
        bpl scan
by_rows:
        ldx scratch
        lda eights,x
        ora scratch + 1
scan:   iny
        cmp (pointer),y         ; Where this run ends.
        bcs scan
        tya
        adc material            ; A list is under 256 bytes, so neither sum carries.
        tay
        adc material
        tax
        lda (pointer),y
        sta normal
        txa
        tay
        lda (pointer),y
        sta normal + 1
        and_lsr $3C
        lsr a
        sta material
        tax
        rts

eights: .byte 0, 8, 16, 24, 32, 40, 48, 56
.endproc

; The sweep has met the solid pixel (X, Y) of the cell.
touch_ground:
        jsr read_surface

; It has met `normal` and the material X.
.proc meet_ground
        lda ending,x
        beq blocked
        sta sx_status
        rts
.endproc

; The ground, or the mover `body`, blocks the sweep with `material` and `normal`.
.proc blocked
        jsr find_free_place
        lda touches
        cmp #MAX_TOUCHES
        bne :+
        jmp wedge
:       inc touches
        lda normal
        ldx normal + 1
        cmp last_surface
        bne other
        cpx last_surface + 1
        beq snap
other:  sta last_surface
        stx last_surface + 1
        lda material
        cmp #BUMPER_MATERIAL
        bne still
        jsr load_relative
        jmp :+
still:  jsr load_velocity
:       jsr approach_speed
        bcc snap
        jsr go_back
        lda contacts
        cmp #MAX_CONTACTS
        beq spent
        jmp contact
spent:  rts
.endproc

; Takes the place being tried out of its pixel, along the normal's larger axis, and tries it again.
; 70 to 100 cycles.
.proc snap
        lda normal + 1
        and #3
        tay
        lda at_y + WHOLE
        cmp sx_y + WHOLE
        bpl by_normal
        lda normal              ; It drops into the next row.
        .assert LANDS_FROM < 256 && LANDS_TO >= 256 && LANDS_TO < 511, error, "one end in each quarter"
        cpy #1
        bcc rightwards
        bne by_normal
        cmp #<(LANDS_TO + 1)
        bcc quarter
        bcs by_normal
rightwards:
        cmp #LANDS_FROM
        bcc by_normal
        iny
        bne quarter
by_normal:
        bit normal
        bpl quarter
        iny
quarter:                        ; Y: right, up, left, down, right.
        ldx axes,y
        lda sx_x + WHOLE,x
        clc
        adc ways,y
        sta scratch
        sec
        sbc at_x + WHOLE,x
        clc
        adc #1
        cmp #3
        bcs too_far
        lda scratch
        sta sx_x + WHOLE,x
        lda clearances,y
        sta sx_x + HIGH,x
        lda #0
        sta sx_x + LOW,x
        jmp try_place

        ; That would be two pixels in one substep, so the other axis gives way.
too_far:
        txa
        eor #ALONG_X ^ ALONG_Y
        tax
        .repeat 3, I
        lda at_x + WHOLE + I,x
        sta sx_x + WHOLE + I,x
        .endrepeat
        jmp try_place

NEAR_SIDE = >SNAP_CLEARANCE
FAR_SIDE  = 256 - NEAR_SIDE
axes:           .byte ALONG_X, ALONG_Y, ALONG_X, ALONG_Y, ALONG_X
ways:           .byte 1, <-1, <-1, 1, 1
clearances:     .byte NEAR_SIDE, FAR_SIDE, FAR_SIDE, NEAR_SIDE, NEAR_SIDE
.endproc

; The pixels block the ball where the normals say that they should not. Ends the frame. Up to 300 cycles.
.proc wedge
        jsr go_back
        lda left
        cmp first_left
        bne done
        ldx #ALONG_X
        jsr creep
        sta scratch + 1
        ldx #ALONG_Y
        jsr creep
        ora scratch + 1
        bne done
        jsr move_anchor
        jmp stall
done:   rts
.endproc

; Takes a step along axis X if it stays in the pixel, and else halves the speed.
; Returns A = 0 if the ball got nowhere. Clobbers Y. 55 cycles.
.proc creep
        clc
        lda sx_x + LOW,x
        adc step_x + LOW,x
        sta scratch
        lda sx_x + HIGH,x
        adc step_x + HIGH,x
        tay
        lda step_x + WHOLE,x
        adc #0
        bne halve
        sty sx_x + HIGH,x
        lda scratch
        sta sx_x + LOW,x
        lda step_x + HIGH,x
        eor step_x + WHOLE,x
        rts

halve:  lsr sx_vx + WHOLE,x
        ror sx_vx + HIGH,x
        ror sx_vx + LOW,x
        lda #0
        rts
.endproc
