; Draws the plan's layers over the backdrop. It has the variables of picture.s.

; Ends the shared cells, and draws every layer of every column.
.proc draw_ground
        copy_word source, picture_at
        ldy #3
        lda cell_count
        sta (source),y
        ldx cup
        set_byte {stuffs,x}, STUFF_CUP
        set_byte column, 0
        sta edge
next:   lda column
        jsr find_map
        jsr draw_layer
        jsr draw_layer
        jsr draw_layer
        inc column
        lda column
        cmp #COLUMN_COUNT
        bne next
        rts
.endproc

; Puts the heights of edge Y at the column's four pixels at `pixel_tops` + X. Returns the higher end in A and the
; lower in X.
.proc cross_column
        sec
        lda rights,y
        sbc lefts,y
        sta temp
        clc
        adc #128 + 4            ; Eighths of a pixel, from 16 px above the left end.
next:   pha
        lsr a
        lsr a
        lsr a
        clc
        adc lefts,y
        sec
        sbc #16
        sta pixel_tops,x
        pla
        clc
        adc temp
        clc
        adc temp
        inx
        pha
        txa
        and #3
        cmp #1
        pla
        bcs next
        lda lefts,y
        ldx rights,y
        bit temp
        bpl :+
        tax
        lda rights,y
:       rts
.endproc

; Draws the layer whose top is `edge`, and steps that on to the next. Twin: countPicture in core/explore/shell.cpp.
.proc draw_layer
        ldy edge
        inc edge
        inc edge
        ldx stuffs,y
        cpx #STUFF_NONE
        jeq done
        stx texture
        lda crust_depths,x
        sta depth
        ldx #0
        jsr cross_column
        and #<~7
        bne :+
        lda #PICTURE_TOP
:       sta line
        txa
        clc
        adc depth
        sta plain_from
        iny
        ldx #4
        jsr cross_column
        and #<~7
        sta plain_to
        stx line_end
        lda plain_from          ; A lake is deeper between its shores.
        ldx stuffs-1-EDGES_IN_COLUMN,y
        cpx #STUFF_HAZARD
        bne :+
        ldx stuffs-1+EDGES_IN_COLUMN,y
        cpx #STUFF_HAZARD
        bne :+
        adc #8 - 1              ; The CPX set the carry.
:       clc
        adc #8
        sta lake_bed

cell:   lda line
        ldx texture
        cpx #STUFF_HAZARD
        bne :+
        cmp lake_bed
        bcc :+
        ldx #STUFF_GROUND
        stx texture
:       lsr a
        lsr a
        lsr a
        tay
        and #1
        lsr column
        php
        rol a
        plp
        rol column
        ldx texture
        cpx #STUFF_SAND
        bcs :+
        adc quadruples,x
:       clc
        adc #Tile::bodies
        ldx line
        cpx plain_from
        bcc mixed
        cpx plain_to
        bcs mixed
        sta (map_column),y
        txa
        adc #8                  ; The carry is clear.
        sta line
        bne :+                  ; Always.
mixed:  jsr draw_cell
:       lda line
        cmp line_end
        bcc cell
done:   rts

quadruples: .byte 0, 4, 8
.endproc

; Draws a single cell at row Y, where the body is shared cell A, and moves `line` past it.
.proc draw_cell
        tax
        lda (map_column),y
        cmp #Tile::bodies
        bcc :+
        lda #Tile::sky          ; A mark of a field, whose colours the ground needs.
:       pha
        set_byte {(map_column),y}, 0
        txa
        jsr find_cell
        copy_word target, source
        pla
        jsr find_cell
        lda texture
        asl a
        asl a
        asl a
        sta temp

row:    lda line
        and #7
        tay
        lda (source),y
        sta air_bits
        lda #BODY
        ldx texture
        cpx #STUFF_SAND
        bcs :+
        lda (target),y
:       sta body_bits
        set_byte bits, 0
        ldx #3
pixel:  lda line
        cmp pixel_bottoms,x
        bcs air
        sec
        sbc pixel_tops,x
        bcc air
        cmp depth
        bcs body
        ora temp
        tay
        lda textures,y
        bcc paint               ; Always.
body:   lda body_bits
        bcs paint               ; Always.
air:    lda air_bits
paint:  and pixel_masks,x
        ora bits
        sta bits
        dex
        bpl pixel
        lda line
        inc line
        and #7
        tay
        lda bits
        sta (free),y
        cpy #7
        bne row

        ldx texture
        lda colours,x
        cpx #STUFF_SAND
        bcc colour
        cpx #STUFF_CUP
        bcc :+
        lda #BLACK << 4
:
    .repeat 4
        lsr a
    .endrepeat
        sta temp
        lda colours+STUFF_GROUND
        and #$F0
        ora temp
colour: pha
        ldy #9
        lda (source),y
        tax
        pla
        jmp end_cell
.endproc
