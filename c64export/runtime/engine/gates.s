; Doors, bridges and breakable shapes. Twins: Gate in core/terrain/baked_hole.hpp, and Mask::gateAt.

FRAME_CELLS = (MAX_SUBSTEPS + 7) / 8

        .segment "SXBSS"

near_gates:     .res 1
gate_list:      .res MAX_GATES  ; Those that this frame may meet, the last first.
gate_turn:      .res 1
gate_from:      .res 2          ; Low bytes of x and y.
gate_probe:     .res 2

        .segment "SXCODE"

; Goes to `far` unless A is within a frame's reach of gate X along one axis.
.macro near_gate first, count, far
        clc
        adc #FRAME_CELLS
        sec
        sbc first,x
        sta scratch
        lda count,x
        clc
        adc #2 * FRAME_CELLS - 1
        cmp scratch
        bcc far
.endmacro

; Lists the gates within this frame's reach. Clobbers A, X and Y. 25 cycles, and up to 90 a gate.
.proc find_gates
        lda #0
        sta near_gates
        ldx gate_count
next:   dex
        bpl :+
        rts
:       lda column
        near_gate gate_column, gate_columns, next
        lda row
        bpl :+
        lda #0
:       near_gate gate_row, gate_rows, next
        txa
        ldy near_gates
        sta gate_list,y
        inc near_gates
        lda near
        ora #$20
        sta near
        bne next
.endproc

; Tries the sweep's place against the near gates, and goes on to the ground if it meets none.
.proc try_gates
        lda near_gates
        beq ground
        jsr find_free_place
        lda at_x + WHOLE
        ldy at_y + WHOLE
        jsr gate_at
        bcs hit
ground: jmp try_ground

hit:    lda gate_breaks_lo,x
        sta breaking
        lda gate_breaks_hi,x
        sta breaking + 1
        jsr ball_in_gate
        lda scratch
        sta cell
        lda scratch + 1
        sta cell + 1
        lda sx_x + WHOLE
        and #7
        tax
        jsr read_surface
        jsr find_cell
        ldx material
        jmp meet_ground
.endproc

; Carry is set if a near gate stops the ball from getting where it is from the pixel whose low bytes are (A, Y).
; Then X is the first that does. Clobbers A, X and Y. 45 cycles a gate, and 100 to 400 more if it is there.
.proc gate_at
        sta gate_from
        sty gate_from + 1
        lda near_gates
        sta gate_turn
next:   clc
        dec gate_turn
        bmi done
        ldy gate_turn
        ldx gate_list,y
        lda sx_switches
        and gate_switches,x
        cmp gate_needs,x
        bne next
        .repeat 2, I
        lda sx_broken + I
        and gate_breaks_lo + MAX_GATES * I,x
        bne next
        .endrepeat
        jsr ball_in_gate
        beq next
        lda gate_from
        ldy gate_from + 1
        jsr in_gate
        bne next
        sec
done:   rts
.endproc

; Y = `index`, for the cell that holds the low byte in A. It is the cell at `origin`, or one next to it.
.macro find_index origin, index
        .local back, done
        ldy index
        and #$F8
        cmp origin
        beq done
        bmi back
        iny
        iny
back:   dey
done:
.endmacro

; (`to`) = image + the word at (pointer),Y. Clobbers A and Y.
.macro follow_offset to
        clc
        lda (pointer),y
        adc image
        pha
        iny
        lda (pointer),y
        adc image + 1
        sta to + 1
        pla
        sta to
.endmacro

; The same as in_gate for the ball's pixel.
ball_in_gate:
        lda sx_x + WHOLE
        ldy sx_y + WHOLE

; Z is clear if gate X is solid in the pixel whose low bytes are (A, Y). Then `scratch` points at its cell, and Y
; is its row in that. Keeps X; clobbers A and `pointer`.
.proc in_gate
        sta gate_probe
        sty gate_probe + 1
        find_index cell_x, column
        tya
        sec
        sbc gate_column,x
        cmp gate_columns,x
        bcs outside
        sta scratch
        lda gate_probe + 1
        find_index cell_y, row
        tya
        bpl :+
        lda #0
:       sec
        sbc gate_row,x
        cmp gate_rows,x
        bcc inside
outside:
        lda #0
        rts

inside: asl a
        pha
        clc
        lda gate_cells_lo,x
        adc image
        sta pointer
        lda gate_cells_hi,x
        adc image + 1
        asl scratch
        adc #0
        sta pointer + 1
        ldy scratch
        follow_offset pointer
        pla
        tay
        follow_offset scratch
        lda gate_probe
        and #7
        tay
        lda bits,y
        pha
        lda gate_probe + 1
        and #7
        tay
        pla
        and (scratch),y
        rts
.endproc
