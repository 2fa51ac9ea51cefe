; From a cell's sources to its mask and runs. It has the variables of shell.s.

; Has every source near `row` make its offers.
.proc make_offers
        txa
        asl a
        asl a
        asl a
        sta cell_top
        ldx source_count
next:   dex
        bmi offer_cup
        lda cell_top
        cmp source_tos,x
        bcs next
        ora #7
        cmp source_froms,x
        bcc next
        stx source_now
        ldy source_edges,x
        lda source_sides,x
        sta side
        ldx stuffs,y
        lda surfaces,x
        sta stuff_bits
        bit side
        bmi wall
        jsr offer_edge
        jmp :+
wall:   jsr offer_wall
:       ldx source_now
        bpl next                ; Always.

offer_cup:
        lda cup
        tax
        sec
        sbc base
        cmp #EDGES_IN_COLUMN
        bcs done
        lda lefts,x
        sbc #CUP_SIZE / 2 - 1   ; The carry is clear.
        sbc cell_top
        cmp #8
        bcs done
        ora #2 * 8
        tay
        set_byte rank, CUP_RANK
        set_word surface, $8000 | CUP_MATERIAL << 10 | 256
:       jsr offer
        tya
        clc
        adc #8
        tay
        cpy #6 * 8
        bcc :-
done:   rts
.endproc

.proc offer_wall
        set_byte rank, WALL_RANK
        set_byte surface, 0
        lda side
        and #2                  ; The high byte of the normal.
        tay
        ora stuff_bits
        sta surface+1
        lda columns,y
        tay
        ldx source_now
next:   tya
        and #7
        ora cell_top
        cmp source_froms,x
        bcc :+
        cmp source_tos,x
        bcs :+
        jsr offer
:       iny
        tya
        and #7
        bne next
        rts

columns: .byte 1 * 8, 0, 6 * 8
.endproc

; Returns in A the first corner that does not count where edge X meets the same edge of the next column.
; Twin: cornerLimit. Keeps Y.
.proc corner_limit
        cpx #(COLUMN_COUNT - 1) * EDGES_IN_COLUMN
        bcs none
        lda rights,x
        cmp lefts+EDGES_IN_COLUMN,x
        bne all
        asl a
        sec
        sbc lefts,x
        cmp rights+EDGES_IN_COLUMN,x
        beq none
        lda #FIRST_LOW_CORNER
        rts
all:    lda #7
        rts
none:   lda #1
        rts
.endproc

; Sets `surface` from the brush's normal A + 256 X. Keeps Y.
.proc reflect
        sta surface
        txa
        ldx x_flip
        beq :+
        jsr negate
        eor #>512
:       ldx y_flip
        beq :+
        jsr negate
:       and #3
        ora stuff_bits
        sta surface+1
        rts

negate: sta temp+1
        sec
        lda #0
        sbc surface
        sta surface
        lda #0
        sbc temp+1
        rts
.endproc

; Makes the offers of edge Y, whose column is on `side`.
.proc offer_edge
        tya
        ldx side
        sec
        sbc find_sources::side_edges,x
        tax
        jsr corner_limit
        sta corner_limits+1
        txa
        sec
        sbc #EDGES_IN_COLUMN
        tax
        jsr corner_limit
        sta corner_limits

        tya
        lsr a
        lda #0
        bcc :+
        lda #$FF
:       sta y_flip
        sec
        lda rights,y
        sbc lefts,y
        ldx y_flip
        bcs :+
        eor #$FF
        adc #1                  ; The carry is clear.
        pha
        txa
        eor #$FF
        tax
        pla
:       pha
        txa
        and #7 * 8
        sta x_flip
        bne mirrored
        lda #2
        sec
        sbc side
        sta side
        lda lefts,y
        bcs :+                  ; Always.
mirrored:
        lda rights,y
:       sec
        sbc cell_top
        sta y_origin
        pla
        tay
        lda fall_brushes,y
        tay
        sta temp
        asl a
        adc temp
        adc side
        pha
        ldx #0
        txa
        sec
        sbc brush_tilts,y
        bcc :+
        inx
:       jsr reflect
        copy_word face, surface
        pla
        tay
        lda brush_parts+1,y
        sta last_offer
        ldx brush_parts,y

next:   lda offer_ys,x
        eor y_flip
        clc
        adc y_origin
        cmp #8
        bcs skip
        sta temp
        lda offer_xs,x
        and #7 * 8
        eor x_flip
        ora temp
        tay
        lda offer_ranks,x
        sta rank
        lda offer_xs,x
        and #7
        bne corner
        copy_word surface, face
make:   jsr offer
skip:   inx
        cpx last_offer
        bne next
        rts

corner: cpy #4 * 8
        bcs :+
        cmp corner_limits
        bcs skip
        bcc :++                 ; Always.
:       cmp corner_limits+1
        bcs skip
:       stx temp
        tax
        lda corner_normals_lo,x
        pha
        lda corner_normals_hi,x
        tax
        pla
        jsr reflect
        ldx temp
        jmp make
.endproc

; Gives pixel Y `surface` if `rank` is lower than its own, or the same and the surface is. Keeps X and Y.
.proc offer
        lda surface
        cmp lows,y
        lda surface+1
        sbc highs,y
        lda rank
        sbc ranks,y
        bcs done
        lda rank
        sta ranks,y
        lda surface
        sta lows,y
        lda surface+1
        sta highs,y
done:   rts
.endproc

.macro  put_hashed
        sta (free),y
        iny
        clc
        adc hash
        sta hash
.endmacro

; Turns the offers into a cell, if there are any, and clears them. Twins: cellAt and storeColumn.
.proc store_cell
runs := from
hash := to
size := rank
        lda #0
        sta runs
        sta hash
        sta surface+1
        ldx #7
:       sta masks,x
        dex
        bpl :-
        set_byte temp, 1        ; The pixel's bit of the mask.
        ldy #0
scan:
    .repeat 8, n
        lda ranks+n,y
        bmi :+
        ldx #n
        jsr offered
:
    .endrepeat
        tya
        clc
        adc #8
        tay
        asl temp
        bcc scan
        ldy #0
        ldx runs
        bne write
        rts

; Takes in pixel Y + X. Keeps Y.
offered:
        lda temp
        ora masks,x
        sta masks,x
        stx temp+1
        tya
        ora temp+1
        tax
        set_byte {ranks,x}, UNOFFERED
        lda lows,x
        cmp surface
        bne :+
        lda highs,x
        cmp surface+1
        bne :+
        rts
:       lda lows,x
        sta surface
        lda highs,x
        sta surface+1
        txa
        ldx runs
        inc runs
        sta run_ends-1,x
        lda surface
        sta run_lows,x
        lda surface+1
        sta run_highs,x
        rts

write:  set_byte {run_ends-1,x}, 64
:       lda masks,y
        put_hashed
        cpy #8
        bne :-
        clc
        lda free
        adc #10
        sta (free),y
        iny
        lda free+1
        adc #<-(>image)
        sta (free),y
        iny
        lda runs
        sec
        rol a
        put_hashed
        lda #0
part:   tax
        clc
        adc runs
        sta temp
:       lda run_ends,x
        put_hashed
        inx
        cpx temp
        bne :-
        txa
        and #<-MOST_RUNS
        clc
        adc #MOST_RUNS
        cmp #3 * MOST_RUNS
        bne part
        sty size

        lda hash
        and #KNOWN_CELLS - 1
        tax
        lda known_lo,x
        sta source
        lda known_hi,x
        sta source+1
        beq new
compare:
        dey
        bmi list
        cpy #9
        bne :+
        ldy #7
:       lda (source),y
        cmp (free),y
        beq compare
new:    lda free
        sta known_lo,x
        lda free+1
        sta known_hi,x
        ldy size
        jsr use_room
list:   ldy row
        lda known_lo,x
        sta list_lo,y
        lda known_hi,x
        sta list_hi,y
        cpy first_row
        bcs :+
        sty first_row
:       iny
        cpy end_row
        bcc :+
        sty end_row
:       rts
.endproc

single_bits: .byte 1, 2, 4, 8, 16, 32, 64, 128
