; Bakes the plan's edges into the image's cells. Twin: core/explore/shell.cpp.
;
; A column's sources are its own edges, its neighbours', and the walls that those make. Each cell that one comes near
; gets the offers of them all, and each pixel keeps the nearest.

ROW_COUNT    = PICTURE_BOTTOM / 8
MOST_SOURCES = 3 * 4 + 2 * 6
MOST_RUNS    = 64
IS_WALL      = $80              ; In source_sides.
UNOFFERED    = $FF

; The picture is drawn later, so these may lie where it will end. Each lies just before the one listed above it.
.macro  work name, size
name    := room + HOLE_BUDGET - worked - (size)
worked  .set worked + size
.endmacro

worked  .set 0
        work masks, 8
        work source_tos, MOST_SOURCES           ; The height before which it ends...
        work source_froms, MOST_SOURCES         ; ...and that where it begins.
        work source_sides, MOST_SOURCES         ; 0 for the column on the left, 1 for its own, 2 for that on the right.
        work source_edges, MOST_SOURCES
        work list_hi, ROW_COUNT
        work list_lo, ROW_COUNT
        work near, ROW_COUNT
        work known_hi, KNOWN_CELLS
        work known_lo, KNOWN_CELLS
        work run_highs, MOST_RUNS
        work run_lows, MOST_RUNS
        work run_ends, MOST_RUNS
        work before_runs, 1                     ; Takes the end of the run before the first.
        work highs, 64
        work lows, 64
        work ranks, 64                          ; By x * 8 + y.

borrowed .set SHARED
        borrow free, 2          ; The first byte of `room` that is not in use.
WITH_FREE = borrowed
        borrow base             ; The column's first edge.
        borrow row
        borrow cell_top
        borrow source_count
        borrow source_now
        borrow side
        borrow from
        borrow to
        borrow x_flip
        borrow y_flip
        borrow y_origin
        borrow last_offer
        borrow corner_limits, 2
        borrow face, 2
        borrow surface, 2
        borrow rank
        borrow first_row
        borrow end_row
        borrow stuff_bits

.proc bake_shell
        lda tee
        ldx #0
        ldy #<(-3 - PICTURE_TOP)
        jsr over_middle
        lda cup
        ldx #cup_pixel - tee_pixel
        ldy #<(CUP_SIZE / 2 - PICTURE_TOP)
        jsr over_middle
        lda #CUP_SIZE
        jsr lower_cup

        set_word free, room
        ldx #63
        .assert KNOWN_CELLS = 64, error, "one loop clears the pixels and the known cells"
:       set_byte {ranks,x}, UNOFFERED
        set_byte {known_hi,x}, 0
        dex
        bpl :-
        sta column
:       jsr find_sources
        jsr store_column
        inc column
        lda column
        cmp #COLUMN_COUNT
        bne :-
        lda #<-CUP_SIZE
        ; Falls through.
.endproc

; Lowers the cup's edge by A.
.proc lower_cup
        ldx cup
        clc
        adc lefts,x
        sta lefts,x
        sta rights,x
        rts
.endproc

; Sets the pixel at `tee_pixel` + X to the middle of edge A, moved down by Y.
.proc over_middle
        sty temp
        tay
        clc
        lda lefts,y
        adc temp
        sta tee_pixel+2,x
        tya
        ldy #<-1
        sec
:       iny
        sbc #EDGES_IN_COLUMN
        bcs :-
        tya
        sec
        rol a
        asl a
        asl a
        sta tee_pixel,x
        lda #0
        rol a
        sta tee_pixel+1,x
        rts
.endproc

; Lists the sources of `column`, and marks the rows near them.
.proc find_sources
        lda column
        jsr edges_of
        sty base
        lda #0
        sta source_count
        ldx #ROW_COUNT - 1
:       sta near,x
        dex
        bpl :-
        ldx #2
next:   stx side
        clc
        lda base
        adc side_edges,x
        cmp #COLUMN_COUNT * EDGES_IN_COLUMN
        bcs skip
        sta source_now
        ldx #FLOOR_TOP
:       stx row
        jsr add_edge
        ldx row
        dex
        bne :-
        lda side
        cmp #1
        beq skip
        jsr add_walls
skip:   ldx side
        dex
        bpl next
        rts

side_edges: .byte <-EDGES_IN_COLUMN, 0, EDGES_IN_COLUMN
.endproc

; Adds edge X of the column whose first is `source_now`.
.proc add_edge
        txa
        clc
        adc source_now
        tay
        lda stuffs,y
        cmp #STUFF_NONE
        beq done
        lda lefts,y
        ldx rights,y
        stx temp
        ldx side
        dex
        beq own
        bpl :+
        lda temp
:       sec
        sbc #5                  ; A neighbour reaches this far from its near end.
        sta from
        adc #10 - 1             ; The carry is set.
        bne reach               ; Always.
own:    cmp temp
        bcc :+
        ldx temp
        sta temp
        txa
:       sec
        sbc #3
        sta from
        lda temp
        adc #3 - 1              ; The carry is set.
reach:  sta to
        lda side
        jmp add_source
done:   rts
.endproc

; Returns in A the height of edge Y where it meets the other column; it is the neighbour's if the carry is set.
; Keeps X and Y.
.proc height_at_join
        lda side
        bcs :+
        eor #2
:       and #2
        beq :+
        lda lefts,y
        rts
:       lda rights,y
        rts
.endproc

; Adds a wall wherever a layer of the neighbour is beside air. Twin: offerWalls.
.proc add_walls
air_edge := row
        ldx base                ; Mostly every edge runs on, and there is none.
        cpx source_now
        bcc :+
        ldx source_now
:       ldy #FLOOR_TOP
:       inx
        lda rights,x
        cmp lefts+EDGES_IN_COLUMN,x
        bne broken
        dey
        bne :-
        rts

broken: set_byte x_flip, 3
layer:  ldy base
        iny
        jsr beside
        ldy air_edge
        iny
        iny
        jsr beside
        inc source_now
        inc source_now
        dec x_flip
        bne layer
        rts

beside: sty air_edge
        clc
        jsr height_at_join
        sta from
        iny
        clc
        jsr height_at_join
        sta to
        ldy source_now
        iny
        sec
        jsr height_at_join
        cmp to
        bcs :+
        sta to
:       dey
        sec
        jsr height_at_join
        cmp from
        bcc :+
        sta from
:       lda from
        cmp to
        bcs add_edge::done
        lda side
        ora #IS_WALL
        ; Falls through.
.endproc

; Adds edge Y, with side A, between `from` and `to`.
.proc add_source
        ldx source_count
        inc source_count
        sta source_sides,x
        tya
        sta source_edges,x
        lda to
        sta source_tos,x
        lda from
        sta source_froms,x
        lsr a
        lsr a
        lsr a
        tax
        lda from
        and #<~7
mark:   inc near,x
        inx
        clc
        adc #8
        cmp to
        bcc mark
        rts
.endproc

; Bakes the column's cells, and lists them.
.proc store_column
        set_byte first_row, ROW_COUNT
        ldx base
        ldy stuffs+FLOOR_TOP,x
        cpy #STUFF_NONE
        beq :+
        lda #0
:       sta end_row
        ldx #0
next:   stx row
        set_byte {list_lo,x}, <free_cell
        set_byte {list_hi,x}, >free_cell
        lda near,x
        beq :+
        jsr make_offers
        jsr store_cell
:       ldx row
        inx
        cpx #ROW_COUNT
        bne next

        ldx column
        lda free
        sta lists_lo+1,x
        sec
        lda free+1
        sbc #>image
        sta lists_hi+1,x
        lda first_row
        sta tops+1,x
        lda end_row
        sbc first_row           ; The carry is still set.
        sta counts+1,x
        ldx first_row
        ldy #0
list:   cpx end_row
        beq use_room
        lda list_lo,x
        sta (free),y
        iny
        sec
        lda list_hi,x
        sbc #>image
        sta (free),y
        iny
        inx
        bne list                ; Always.
.endproc

; Moves `free` on by Y. Keeps X.
.proc use_room
        tya
        add_a free
        rts
.endproc
