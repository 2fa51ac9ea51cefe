; The scorecard, and the sums that the ending needs too.

CARD_HOLES = 9                  ; To a line of the card; a page has two.

        .segment "PLAYVARS"
card_hole:  .res 1              ; The first hole of the line being drawn.
card_row:   .res 1
card_cell:  .res 1
card_player: .res 1
total_par:  .res 2

        .segment "PLAYCODE"
player_inks: .byte PINK, CYAN, LIGHT_GREEN, YELLOW

; Prints the number of player X.
.proc put_player_number
        txa
        clc
        adc #'1'
        jmp put_char
.endproc

; Sets `total` to player X's strokes and `total_par` to the par, from `first_hole` up to `hole`. Keeps X.
.proc add_up
        ldy first_hole
        ; Falls through.
.endproc

; The same from hole Y.
.proc add_up_from
        lda #0
        sta total
        sta total+1
        sta total_par
        sta total_par+1
next:   jsr score_of
        add_a total
        jsr par_of
        add_a total_par
        iny
        cpy hole
        bne next
        rts
.endproc

; Returns player X's strokes on hole Y. Keeps X and Y.
.proc score_of
        txa
        clc
        adc #>card
        sta fetch+2
fetch:  lda card,y
        rts
.endproc

; Prints a line for each player from row Y down: their total, and how it stands to par.
.proc draw_totals
        sty card_row
        ldx #0
line:   stx card_player
        jsr add_up
        lda player_inks,x
        sta ink
        ldx #7
        ldy card_row
        jsr move_to
        print_on CURRENT_INK, "PLAYER "
        ldx card_player
        jsr put_player_number
        set_byte ink, WHITE
        copy_word number, total
        ldx #5
        jsr put_number
        jsr put_space
        jsr put_space

        sec
        lda total
        sbc total_par
        sta number
        lda total+1
        sbc total_par+1
        sta number+1
        bcc under
        ora number
        bne over
        print_on LIGHT_GREY, "LEVEL PAR"
        jmp next
over:   set_byte ink, LIGHT_GREY
        ldx #0
        jsr put_number
        print_on CURRENT_INK, " OVER PAR"
        jmp next
under:  lda number
        eor #$FF
        sta number
        lda number+1
        eor #$FF
        sta number+1
        increment number
        set_byte ink, LIGHT_GREEN
        ldx #0
        jsr put_number
        print_on CURRENT_INK, " UNDER PAR"
next:   inc card_row
        ldx card_player
        inx
        cpx players
        jne line
        rts
.endproc

; Draws the page of the card that holds the hole just played, which is the one before `hole`.
.proc draw_scorecard
        jsr clear_page
        ldx #2
banner: txa
        tay
        lda scene+Scene::banner
        and #$F0
        jsr paint_row
        dex
        bpl banner
        set_word string, scene+Scene::planet_name
        ldy #1
        lda scene+Scene::banner
        jsr put_centred
        print_centred 3, YELLOW, "SCORECARD"

        lda first_hole
page:   sta card_hole
        clc
        adc #2 * CARD_HOLES
        bcs :+
        cmp hole
        bcc page
:       lda end_hole
        sec
        sbc card_hole
        ldy #8                  ; One line alone goes in the middle.
        cmp #CARD_HOLES + 1
        bcc last
        ldy #5
        jsr draw_card_line
        clc
        lda card_hole
        adc #CARD_HOLES
        sta card_hole
        ldy #12
last:   jsr draw_card_line
        ldy #19
        jmp draw_totals
.endproc

; Draws the holes from `card_hole` on, from row Y down.
.proc draw_card_line
        sty card_row
        lda scene+Scene::band
        sta ink
        and #$F0
        jsr paint_row
        jsr start_row
        print_on CURRENT_INK, "HOLE"
        set_word cell_value, hole_number
        jsr draw_cells
        jsr start_row
        print_on LABEL, "PAR "
        set_word cell_value, par_of
        jsr draw_cells

        inc card_row
        set_word cell_value, strokes_taken
        ldx #0
line:   stx card_player
        lda player_inks,x
        sta ink
        jsr start_row
        lda #'P'
        jsr put_char
        ldx card_player
        jsr put_player_number
        jsr put_space
        jsr put_space
        jsr draw_cells
        ldx card_player
        inx
        cpx players
        bne line
        rts

start_row:
        ldx #0
        ldy card_row
        inc card_row
        jmp move_to

; Prints what `cell_value` returns for each hole Y of the line, until that is 0.
draw_cells:
        set_byte card_cell, 0
cell:   clc
        lda card_cell
        adc card_hole
        cmp end_hole
        beq done
        tay
cell_value = * + 1
        jsr $FFFF
        beq done
        ldx #4
        jsr put_byte
        inc card_cell
        lda card_cell
        cmp #CARD_HOLES
        bne cell
done:   rts

hole_number:
        iny
        tya
        sec
        sbc planet_first
        rts

strokes_taken:
        cpy hole
        bcs unplayed
        jsr par_of
        sta temp
        ldx card_player
        jsr score_of
        ldx #WHITE
        cmp temp
        beq :+
        ldx #LIGHT_GREEN
        bcc :+
        ldx #PINK
:       stx ink
        tax
        rts
unplayed:
        lda #0
        rts
.endproc
