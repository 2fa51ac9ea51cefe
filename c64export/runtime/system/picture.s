; Draws pictures. Twin: encodePicture in art/picture.cpp.

.struct Picture
        columns    .byte
        rows       .byte
        background .byte
        shared     .byte        ; How many shared cells follow the map.
.endstruct

CELL_SIZE = 10                  ; Eight bytes of bits, then the screen's byte and the colour's.

        .zeropage
picture:      .res 2
map:          .res 2            ; The column being drawn.
single:       .res 2            ; The next cell that is used only once.
cell_colour:  .res 2

        .segment "VARS"
shared_cells: .res 2            ; One cell before the first.
picture_rows: .res 1
top_row:      .res 1
skipped_rows: .res 1
end_row:      .res 1            ; The picture's first row that is not drawn.
screen_column: .res 1

        .rodata
bit_masks:    .byte 1, 2, 4, 8, 16, 32, 64, 128

        .code

; Draws 40 columns of `picture` from column A on, leaving out its first Y rows, with the first row that is
; drawn on screen row X. It goes from left to right, at about 220 cycles a cell.
.proc draw_picture
        pha
        stx top_row
        sty skipped_rows
        ldy #Picture::background
        lda (picture),y
        sta VIC_BACKGROUND
        ldy #Picture::rows
        lda (picture),y
        sta picture_rows
        lda #25
        sec
        sbc top_row
        clc
        adc skipped_rows
        cmp picture_rows
        bcc :+
        lda picture_rows
:       sta end_row

        copy_word map, picture
        add_byte map, .sizeof(Picture)
        copy_word single, map
        ldy #Picture::columns
        lda (picture),y
        tax
:       lda picture_rows
        add_a single
        dex
        bne :-
        copy_word shared_cells, single
        add_constant shared_cells, -CELL_SIZE
        ldy #Picture::shared
        lda (picture),y
        beq :+
        jsr find_shared
        copy_word single, source
        add_byte single, CELL_SIZE

:       pla
        tax
        beq start
:       ldy picture_rows
        jsr pass_singles
        lda picture_rows
        add_a map
        dex
        bne :-

start:  stx screen_column
column: ldy skipped_rows
        jsr pass_singles
        ldx screen_column
        ldy top_row
        jsr move_to
        jsr draw_column
        lda picture_rows
        add_a map
        inc screen_column
        lda screen_column
::end_column = * + 1            ; Whoever lowers it can go on at `column`, and must put it back.
        cmp #40
        bne column
        rts
.endproc

; Moves `single` past the cells of the column's first Y rows. Keeps X.
.proc pass_singles
next:   dey
        bmi done
        lda (map),y
        bne next
        add_byte single, CELL_SIZE
        jmp next
done:   rts
.endproc

; Points `source` at shared cell A. Keeps X.
.proc find_shared
        sta temp
        ldy #0
        sty source+1
        asl a
        rol source+1
        asl a
        rol source+1
        adc temp                ; The ROL left the carry clear.
        bcc :+
        inc source+1
:       asl a
        rol source+1
        adc shared_cells
        sta source
        lda source+1
        adc shared_cells+1
        sta source+1
        rts
.endproc

; Draws the column at `map` from the cursor downwards.
.proc draw_column
        ; Y is 8 and 9 when the two colour bytes are stored, so their pointers start that much early.
        sec
        lda cell_screen
        sbc #9
        sta cell_colour
        lda cell_screen+1
        sbc #<(>SCREEN - >COLOURS)
        sta cell_colour+1
        add_constant cell_screen, -8
        set_byte temp, 0        ; The shared cell that `source` points at.
        ldx skipped_rows

cell:   txa
        tay
        lda (map),y
        beq own
        cmp temp
        beq copy
        jsr find_shared
copy:   ldy #0
    .repeat 8
        lda (source),y
        sta (cell_bits),y
        iny
    .endrepeat
        lda (source),y
        sta (cell_screen),y
        iny
        lda (source),y
        sta (cell_colour),y
        add_constant cell_bits, 320
        add_byte cell_screen, 40
        add_byte cell_colour, 40
        inx
        cpx end_row
        bne cell
        beq below               ; Always.

own:    sta temp
        copy_word source, single
        add_byte single, CELL_SIZE
        jmp copy

hidden: txa
        tay
        inx
        lda (map),y
        bne below
        add_byte single, CELL_SIZE
below:  cpx picture_rows
        bne hidden
        rts
.endproc
