; The pages that the exporter lays out: the menu, the credits and the ending.

        .export page_items
        .export show_page, choose_planet, start_tour, to_title

CHOICE_TICKS = 1500             ; Left alone this long, a choice goes back to the title.
MENU_PAGE    = 0                ; Twin: pack/pages.hpp.

.struct Choice                  ; A page is its lines, the number of its choices, and these.
        column   .byte          ; Of the arrow.
        row      .byte
        routine  .word          ; It is jumped to, with the argument in A.
        argument .byte
.endstruct

        .segment "MENUVARS"
choices:     .res 2
choice_count: .res 1
choice:      .res 1

        .segment "MENUS"
page_items:     .res 2

.proc show_menu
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
