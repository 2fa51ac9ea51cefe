; The title, its demonstration, and the pages that the exporter lays out: the menu, the credits and the ending.

        .export title_colours, title_has_text, title_parts, page_items, work_area, game_author
        .export show_page, choose_planet, start_tour, to_title

TITLE_TICKS  = 500              ; Left alone this long, the title starts a demonstration...
CHOICE_TICKS = 1500             ; ...and a choice goes back to the title.
TITLE_ROWS   = 21               ; The built-in title's picture; a user's own may fill the screen.
MENU_PAGE    = 0                ; Twin: pack/pages.hpp.

.struct Choice                  ; A page is its lines, the number of its choices, and these.
        column   .byte          ; Of the arrow.
        row      .byte
        routine  .word          ; It is jumped to, with the argument in A.
        argument .byte
.endstruct

        landmark sx_title

        .segment "VARS"
demo_hole:   .res 1             ; The next to try.

        .segment "MENUVARS"
idle_time:   .res 2
choices:     .res 2
choice_count: .res 1
choice:      .res 1

        .segment "MENUS"
title_colours:  .res 2          ; Where the title leaves its screen memory, its colours and its background.
title_has_text: .res 1
title_parts:    .res 1          ; Its items.
page_items:     .res 2
work_area:      .res 2          ; Room for a page or a file of scores.
game_author:    .res 41

.proc title_screen
        set_byte pilot, Pilot::player
        jsr clear_page
        jsr loading_is_quick
        bne :+
        jsr need_play
:       jsr load_scores_once
again:  ldy #0
part:   sty choice
        set_byte page_lost, 0
        lda title_item
        ldx title_item+1
        jsr load_nth_item
        lda choice
        beq :+
        lda page_lost
        bne again
:       ldy choice
        iny
        cpy title_parts
        bne part
        jsr show_title
        set_byte tune_request, TUNE_TITLE
        lda play_in
        bne :+
        lda #<load_play
        ldx #>load_play
        jsr start_background
:       jsr forget_ticks

idle:   set_word idle_time, TITLE_TICKS
wait:   jsr next_input
        jsr sx_title
        and #FIRE
        jne choose_planet
        lda pressed
        and #DIRECTIONS
        jne show_menu
        count_down idle_time
        bne wait
        jsr need_play
        jsr find_demonstration
        bcc idle
        set_byte pilot, Pilot::demo
        set_byte players, 1
        ldx hole
        jmp start_round_at
.endproc

; The background's work under the title. If it fails, need_play says why.
.proc load_play
        copy_word item, play_item
        jsr fetch_item
        bne :+
        jsr place_item
:       jmp end_background
.endproc

; The title's bits are in the bitmap already. This gives them their colours.
.proc show_title
        ldx #TICK_LINE
        lda title_has_text
        beq :+
        ldx #FIRST_LINE + TITLE_ROWS * 8 + 2
:       lda #MULTICOLOUR
        ldy #TICK_LINE
        jsr set_splits
        copy_word source, title_colours
        lda #>SCREEN
        jsr copy_cells
        lda #>COLOURS
        jsr copy_cells
        lda (source),y
        sta VIC_BACKGROUND
        lda title_has_text
        beq done
        set_word string, game_author
        ldy #TITLE_ROWS + 1
        lda #LIGHT_GREY
        jsr put_centred
        print 4, 24, YELLOW, "PRESS FIRE OR SPACE"
        print 29, 24, LABEL, ARROW_DOWN, " MENU"
done:   rts

copy_cells:
        sta target+1
        set_byte target, 0
        ldx #4
quarter:
        ldy #250
:       dey
        lda (source),y
        sta (target),y
        tya
        bne :-
        add_byte source, 250
        add_byte target, 250
        dex
        bne quarter
        rts
.endproc

; Sets `hole` to the next that has a route and needs no other disk, and sets the carry if there is one.
.proc find_demonstration
        lda hole_count
        sta idle_time
try:    ldy demo_hole
        sty hole
        iny
        cpy hole_count
        bcc :+
        ldy #0
:       sty demo_hole
        ldy hole
        lda (hole_pars),y
        bpl next
        lda disk_count
        beq found
        jsr choose_hole_item
        jsr find_disk
        cmp disk_in_drive
        beq found
next:   dec idle_time
        bne try
        clc
        rts
found:  sec
        rts
.endproc

.proc show_menu
        jsr need_play
        lda #MENU_PAGE
        ; Falls through.
.endproc

; Shows page A and lets the player choose from it. One without choices goes on to the menu.
.proc show_page
        jsr draw_page
        lda choice_count
        bne :+
        jsr wait_for_answer
        jmp show_menu
:       jsr forget_ticks
        jsr wait_for_release
        ldx #0
mark:   stx choice
        lda #ARROW_RIGHT
        jsr mark_choice
        set_word idle_time, CHOICE_TICKS
wait:   jsr next_input
        jsr sx_waiting
        bne moved
        count_down idle_time
        bne wait
leave:  jmp to_title

moved:  cmp #PAUSE
        bcs leave
        cmp #FIRE
        bcs chosen
        set_byte effect_request, SOUND_CLICK
        lda #' '
        jsr mark_choice
        ldx choice
        lda pressed
        and #UP | LEFT
        beq down
        txa
        bne :+
        ldx choice_count
:       dex
        bpl mark                ; Always.
down:   inx
        cpx choice_count
        bcc mark
        ldx #0
        beq mark                ; Always.

chosen: jsr find_choice
        ldy #Choice::routine
        lda (source),y
        sta target
        iny
        lda (source),y
        sta target+1
        iny
        lda (source),y
        jmp (target)
.endproc

.proc draw_page
        pha
        jsr clear_page
        pla
        tay
        lda page_items
        ldx page_items+1
        jsr load_nth_item
        copy_word string, work_area
        jsr put_lines
        iny
        lda (string),y
        sta choice_count
        copy_word choices, string
        add_byte choices, 2
        rts
.endproc

; Points `source` at the Choice.
.proc find_choice
        copy_word source, choices
        ldx choice
        beq done
:       add_byte source, .sizeof(Choice)
        dex
        bne :-
done:   rts
.endproc

; Prints A beside the choice.
.proc mark_choice
        pha
        jsr find_choice
        ldy #Choice::column
        lda (source),y
        tax
        iny
        lda (source),y
        tay
        jsr move_to
        set_byte ink, YELLOW
        pla
        jmp put_char
.endproc

; Prints the lines at `string`: each a column, a row, an ink and a text. Leaves it at the column of $FF that ends them,
; and Y at 0.
.proc put_lines
next:   ldy #0
        lda (string),y
        bmi done
        jsr put_line
        increment string
        jmp next
done:   rts
.endproc
