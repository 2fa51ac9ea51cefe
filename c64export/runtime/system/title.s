; The title, and its demonstration. It needs only the core, so the rest is loaded behind it.

        .export title_split, title_parts, title_moves, work_area

TITLE_TICKS  = 500              ; Left alone this long, the title starts a demonstration.
GLINT_COLUMNS = 24

        landmark sx_title

        .segment "VARS"
idle_time:   .res 2
title_part:  .res 1
title_ball:  .res 2             ; Its y, in 256ths of a px...
title_rise:  .res 2             ; ...and what that gains in a tick.
demo_hole:   .res 1             ; The next to try.

        .data
title_split: .res 1             ; The raster line from which the title is text.
title_moves: .res 1             ; Not 0 for the built-in one, across which a ball flies.
title_parts: .res 1             ; Its items.
work_area:   .res 2             ; Room for its colours, a page or a file of scores.

        .code

.proc to_title
        ldx #$FF
        txs
        set_byte pilot, Pilot::player
        jsr clear_page
        lda title_cue
        jsr drop_other_cue
        jsr loading_is_quick
        bne again
        jsr need_menus
        lda title_cue
        jsr play_music
again:  ldy #0
part:   sty title_part
        set_byte page_lost, 0
        lda title_item
        ldx title_item+1
        jsr load_nth_item
        ldy title_part
        beq :+
        lda page_lost
        bne again
:       iny
        cpy title_parts
        bne part
        jsr show_title
        lda #<load_the_rest
        ldx #>load_the_rest
        jsr start_background
        jsr forget_ticks

idle:   set_word idle_time, TITLE_TICKS
wait:   jsr move_title
        jsr next_input
        jsr sx_title
        and #FIRE | DIRECTIONS
        bne leave
        count_down idle_time
        bne wait
        jsr need_play
        jsr find_demonstration
        bcc idle
        set_byte pilot, Pilot::demo
        set_byte players, 1
        ldx hole
        jmp start_round_at

leave:  pha
        set_byte effect_request, SOUND_CLICK
        set_byte sprites_on, 0
        jsr need_menus
        pla
        and #FIRE
        jne choose_planet
        jmp show_menu
.endproc

        .rodata                 ; The core has no room.

; Runs a glint along the words that say how to start, unless a picture covers them. Twin: titleLines in pack/pages.cpp.
.proc move_title
        lda title_split
        cmp #TICK_LINE
        bcs :+
        lda time
        lsr a
        and #$3F
        cmp #GLINT_COLUMNS
        bcs :+
        tax
        set_byte {SCREEN+24*40,x}, YELLOW
        set_byte {SCREEN+24*40+3,x}, WHITE
:       jmp fly_title_ball
.endproc

        .code

; Takes the ball along the dots of the built-in title, from the golfer to the flag. Twin: drawTitle in art/screens.cpp.
.proc fly_title_ball
        lda time
        and #$7F
        bne :+
        set_word title_ball, (FIRST_LINE - 1 - CENTRE_Y + 130) << 8 | $80
        set_word title_rise, -518
        lda title_moves
        sta sprites_on
        lda #0
:       cmp #98
        bcc :+
        set_byte sprites_on, 0
        rts
:       adc #(24 - CENTRE_X) / 2 + 41
        asl a
        sta sprite_x
        lda #0
        sta sprites_multi
        sta sprites_large
        rol a
        sta sprite_x_high
        add_words title_ball, title_ball, title_rise
        sta sprite_y
        add_byte title_rise, 12
        set_byte sprite_shape, SHAPE_BALL
        set_byte sprite_colour, WHITE
        rts
.endproc

; The background's work under the title. If any of it fails, need_play or need_menus says why.
.proc load_the_rest
        ldy title_cue
        cpy cue_in
        beq :+
        lda cue_items
        ldx cue_items+1
        jsr choose_item
        jsr try_item
:       lda title_line
        ldx title_line+1
        jsr say_line
:       lda speaking
        bne :-
        lda play_in
        bne :+
        lda play_item
        ldx play_item+1
        jsr try
:       lda overlay_in
        cmp #Overlay::menus
        beq done
        lda menus_item
        ldx menus_item+1
        jsr try
done:   jmp end_background

try:    sta item
        stx item+1
try_item:
        jsr fetch_item
        bne done
        jsr place_item
        bne done
        rts
.endproc

; The title's bits are in the bitmap already, and its screen memory, its colours and its background in the work area.
.proc show_title
        ldx title_split
        lda #MULTICOLOUR
        ldy #TICK_LINE
        jsr set_splits
        copy_word source, work_area
        lda #>SCREEN
        jsr copy_cells
        lda #>COLOURS
        jsr copy_cells
        lda (source),y
        sta VIC_BACKGROUND
        rts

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

        .segment "PLAYCODE"

; Sets `hole` to the next that has a route and needs no other disk, and sets the carry if there is one.
.proc find_demonstration
        lda hole_count
        beq none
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
none:   clc
        rts
found:  sec
        rts
.endproc
