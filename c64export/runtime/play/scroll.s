; Scrolls a wide hole in multicolour character mode, below a status line that stays a bitmap. Twin: art/tiles.cpp.
;
; The characters are drawn into whichever of two screens is not shown. Colour memory has no second, so it is changed
; in the lower border, and only where two colours meet. Both jobs are done by code that is written for the hole, where
; the bitmap would be.

.struct Tiles
        columns       .byte
        colours       .res 3    ; The sky's, and the two that all cells share.
        map           .word     ; Row by row.
        letters       .word
        letter_pages  .byte
        borders       .word
        before        .word     ; For each column from -40 on, how many borders lie before it or at it.
        first_colours .res 25   ; Each row's, at its left end.
.endstruct

.struct Border                  ; Where a row's colour changes, from left to right. A column of 0 ends them.
        column        .byte
        row_and_left  .byte     ; 8 * row + the colour on its left.
        right         .byte
.endstruct

SECOND_SCREEN = $E400
LETTERS       = $E800
REDRAW_CODE   = $F000           ; A page for each screen.
RIGHTWARD     = $F200           ; Five bytes for each border, which give its cell the colour that is coming...
LEFTWARD      = $F700           ; ...as the view moves one column that way.
BORDERS_BEFORE = $FC00
BY_CHARACTER  = $1B             ; A value of VIC_CONTROL_Y.
NARROW        = MULTICOLOUR & ~HIRES    ; Of VIC_CONTROL_X: 38 columns, which hide the edges while they move.
CELL_IS_MULTICOLOUR = $08

LDA_IMMEDIATE = $A9
LDA_INDEXED_X = $BD
STA_INDEXED_X = $9D
STA_INDEXED_Y = $99
RTS_OPCODE    = $60

        .zeropage
colour_exit: .res 2             ; The interrupt's.

        .segment "PLAYVARS"
tiles:       .tag Tiles
narrow:      .res 1             ; Not 0 for 38 columns.
drawn_columns: .res 2           ; The first column in each screen.
front:       .res 1             ; The screen that is shown...
next_front:  .res 1             ; ...and what the interrupt is to show, once `sprites_busy` is 0.
next_control_x: .res 1
wanted_step: .res 1
colour_step: .res 1             ; 40 more than the column that colour memory shows first.

        .segment "PLAYCODE"

screen_pages:  .byte >SCREEN, >SECOND_SCREEN
screen_memory: .byte ((SCREEN & $3FFF) >> 6) | ((LETTERS & $3FFF) >> 10)
               .byte ((SECOND_SCREEN & $3FFF) >> 6) | ((LETTERS & $3FFF) >> 10)

; The split under the status line. Its last raster line is black in either mode: see art/tiles.cpp.
.proc scroll_split
        sta saved_a
        set_byte VIC_CONTROL_Y, BLACKED_OUT
::below_control_x = * + 1
        set_byte VIC_CONTROL_X, MULTICOLOUR
::below_memory = * + 1
        set_byte VIC_MEMORY, 0
::below_control_y = * + 1
        set_byte VIC_CONTROL_Y, BLACKED_OUT
        jmp after_split
.endproc

; The tick's part, when it has given the VIC-II the sprites. Up to 2,400 cycles. Keeps Y.
.proc scroll_tick
        ldx #7
:       lda sprite_shape,x
        sta SECOND_SCREEN+SPRITE_SHAPES-SCREEN,x
        dex
        bpl :-
        lda next_control_x
        sta below_control_x
        ldx next_front
        stx front
        lda screen_memory,x
        sta below_memory
        tya
        pha
        jsr step_colours
        pla
        tay
        rts
.endproc

; Brings colour memory to `wanted_step`, a column at a time: 170 cycles, and 7 for each border in view.
.proc step_colours
        ldy colour_step
        cpy wanted_step
        bne :+
        rts
:       lda #>RIGHTWARD
        bcc right
        dey
        sty colour_step
        lda #>LEFTWARD
        bne step                ; Always.
right:  inc colour_step
step:   sta page
        lda BORDERS_BEFORE,y
        jsr find_code
        sta run+1
        stx run+2
        lda BORDERS_BEFORE+40,y
        jsr find_code
        sta colour_exit
        stx colour_exit+1
        tya
        eor #$FF
        tax
        ldy #0
        set_byte {(colour_exit),y}, RTS_OPCODE
run:    jsr $FFFF
        set_byte {(colour_exit),y}, LDA_IMMEDIATE
        bne step_colours        ; Always.

; Returns the address of border A's code in A and X.
find_code:
        sta colour_exit
page = * + 1
        ldx #0
        asl a
        bcc :+
        inx
        inx
:       asl a
        bcc :+
        inx
        clc
:       adc colour_exit
        bcc :+
        inx
:       rts
.endproc

; Has the next tick show `sx_view`. `sprites_busy` must be set. 9,000 cycles if it has to draw a screen, and then it
; sets the carry.
.proc scroll_to_view
        sec
        lda #0
        sbc sx_view
        and #7
        ora #NARROW
        ldx narrow
        bne :+
        ora #MULTICOLOUR
:       sta next_control_x
        and #7
        clc
        adc sx_view
        sta temp
        lda sx_view+1
        adc #0
        jsr to_column
        tay
        clc
        adc #40
        sta wanted_step
        lda front
        tax
        eor #1
        sta temp
        tya
        cmp drawn_columns,x
        beq keep
        ldx temp
        cmp drawn_columns,x
        beq keep
        sta drawn_columns,x
        stx next_front
        clc
        adc #39
        pha
        txa
        ora #>REDRAW_CODE
        sta draw+2
        pla
        tax
        ldy #39
draw:   jsr REDRAW_CODE
        sec
        rts
keep:   stx next_front
        clc
        rts
.endproc

; Returns in A an eighth of the word that has its high byte in A and its low one in `temp`.
.proc to_column
    .repeat 3
        lsr a
        ror temp
    .endrepeat
        lda temp
        rts
.endproc

; Blacks out all below the status line, and takes that part over.
.proc start_tiles
        set_byte below_control_y, BLACKED_OUT
        set_byte sprites_busy, 1
        sei
        set_word split_vector, scroll_split
        inc scrolling
        cli
        copy_word source, scene+Scene::tiles
        ldy #.sizeof(Tiles) - 1
:       lda (source),y
        sta tiles,y
        dey
        bpl :-
        ldx #2
:       lda tiles+Tiles::colours,x
        sta VIC_BACKGROUND,x
        dex
        bpl :-
        copy_word source, tiles+Tiles::before
        set_word target, BORDERS_BEFORE
        ldx #1
        jsr copy_pages
        copy_word source, tiles+Tiles::letters
        set_byte target+1, >LETTERS
        ldx tiles+Tiles::letter_pages
copy_pages:
        ldy #0
:       lda (source),y
        sta (target),y
        iny
        bne :-
        inc source+1
        inc target+1
        dex
        bne :-
        rts
.endproc

; Shows the hole at `sx_view`, moved down by `view_drop`. It takes about five frames.
.proc draw_tiles
        set_byte below_control_y, BLACKED_OUT
        sta sprites_busy
        ldx #1
:       set_byte {drawn_columns,x}, $FF
        jsr write_redraw
        dex
        bpl :-
        lda #>RIGHTWARD
        ldx #Border::right
        jsr write_borders
        lda #>LEFTWARD
        ldx #Border::row_and_left
        jsr write_borders

        ldx #24
row:    txa
        jsr find_row_cells
        bcs next
        lda tiles+Tiles::first_colours,x
        ora #CELL_IS_MULTICOLOUR
        ldy #39
:       sta (count),y
        dey
        bpl :-
next:   dex
        bpl row
        set_byte colour_step, 0
        jsr scroll_to_view
        jsr step_colours
        jsr forget_ticks
        jsr wait_tick
        set_byte below_control_y, BY_CHARACTER
        rts
.endproc

; Points `count` at the colour memory that shows the hole's row A, or sets the carry if none does. Keeps X.
.proc find_row_cells
        ldy view_drop
        beq :+
        clc
        adc #STATUS_ROWS
:       tay
        sec
        sbc #STATUS_ROWS
        cmp #25 - STATUS_ROWS
        bcs done
        lda row_low,y
        sta count
        lda row_high,y
        ora #>COLOURS
        sta count+1
done:   rts
.endproc

; Adds A to the code at `target`. Keeps X and Y.
.proc emit
        stx temp+1
        ldx #0
        sta (target,x)
        increment target
        ldx temp+1
        rts
.endproc

; Writes the code that copies 40 columns of the map, the last of which is X, to screen X. Keeps X.
.proc write_redraw
        stx temp
        txa
        ora #>REDRAW_CODE
        sta target+1
        sta again+2
        set_byte target, 0
        copy_word source, tiles+Tiles::map
        ldx #0
row:    txa
        jsr find_row_cells
        bcs next
        lda #LDA_INDEXED_X
        jsr emit
        lda source
        jsr emit
        lda source+1
        jsr emit
        lda #STA_INDEXED_Y
        jsr emit
        lda count
        jsr emit
        lda count+1
        and #3
        ldy temp
        ora screen_pages,y
        jsr emit
next:   lda tiles+Tiles::columns
        add_a source
        inx
        cpx #25
        bne row
        ldy #end - loop
:       lda loop,y
        sta (target),y
        dey
        bpl :-
        ldx temp
        rts

loop:   dex
        dey
        bmi end
again:  jmp REDRAW_CODE
end:    rts
.endproc

; Writes the code for the borders at page A, with the colour that is in their byte X. It is run with 255 less the
; step in X, so each stores to the cell just left of its border.
.proc write_borders
        sta target+1
        set_byte target, 0
        copy_word source, tiles+Tiles::borders
next:   lda #LDA_IMMEDIATE
        jsr emit
        txa
        tay
        lda (source),y
        and #7
        ora #CELL_IS_MULTICOLOUR
        jsr emit
        ldy #Border::row_and_left
        lda (source),y
        lsr a
        lsr a
        lsr a
        jsr find_row_cells
        lda #STA_INDEXED_X
        bcc :+
        set_byte count+1, >COLOURS
        lda #LDA_INDEXED_X      ; A row that is not shown keeps its place, and does nothing.
:       jsr emit
        ldy #Border::column
        lda (source),y
        beq done
        add_a count
        add_constant count, 39 - 255
        lda count
        jsr emit
        lda count+1
        jsr emit
        add_byte source, .sizeof(Border)
        jmp next
done:   rts
.endproc
