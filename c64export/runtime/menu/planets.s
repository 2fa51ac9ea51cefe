; The choice of planet, and of how many play.

        .export sx_planet := planet, sx_players := players, planet_page, game_title, load_planet

PICTURE_ROW  = 2                ; Twin: pack/pages.cpp.
PICTURE_ROWS = 12
NAME_ROW     = 15
RECORDS_ROW  = 19
START_ROW    = 22
HELP_ROW     = 23
MEDALS       = 3
WIPE_COLUMNS = 2

.struct Page                    ; Of a planet.
        picture     .word
        lines       .word       ; Its blurb and its figures.
        lock_lines  .word       ; What it takes to open it.
        lock_score  .word       ; The planet before needs a best score under this, if it is not 0...
        lock_coins  .word       ; ...and the whole game so many coins.
        medals      .word ::MEDALS      ; A score under one of these wins it, from gold down.
        coins       .word
        name        .res 20
        speech      .word       ; Its line, or 0.
.endstruct

        landmark sx_choosing

        .segment "VARS"
on_tour:     .res 1             ; 1 while each planet leads to the next, with the same players.

        .segment "MENUVARS"
planet_page: .tag Page
locked:      .res 1             ; The help is on the page while this is 0.

        .segment "MENUS"
game_title:  .res 41

.define MEDAL_NAMES gold_medal, silver_medal, bronze_medal
medal_names_low:  .lobytes MEDAL_NAMES
medal_names_high: .hibytes MEDAL_NAMES
medal_inks:   .byte YELLOW, LIGHT_GREY, ORANGE
gold_medal:   .byte COIN, " GOLD", 0
silver_medal: .byte COIN, " SILVER", 0
bronze_medal: .byte COIN, " BRONZE", 0

.proc start_tour
        set_byte planet, 0
        set_byte on_tour, 1
        bne planet_screen       ; Always.
.endproc

.proc choose_planet
        set_byte on_tour, 0
        ; Falls through.
.endproc

.proc planet_screen
        ldx #$FF
        txs
        lda planet_count
        jeq open_explore
        lda pilot
        cmp #Pilot::demo
        bne :+
        set_byte planet, 0
:       set_byte pilot, Pilot::player
        lda title_cue
        jsr play_music
        jsr load_scores_once
        lda scores_new          ; Of a round that was given up.
        beq :+
        jsr save_scores
:       jsr clear_page
        jsr load_orrery

show:   jsr load_planet
        lda page_lost           ; Otherwise what all planets share is still there.
        beq :+
        sta locked
        set_word string, game_title
        ldy #0
        lda #LABEL
        jsr put_centred
:       jsr name_planet
        jsr describe_planet
        jsr offer_start
        jsr start_orrery
        lda planet_page+Page::speech
        ldx planet_page+Page::speech+1
        jsr say_line
        set_byte end_column, WIPE_COLUMNS
        jsr draw_globe
        jmp drawn
offer:  jsr offer_start
drawn:  set_word idle_time, CHOICE_TICKS
wiped:  set_byte end_column, 40
        jsr forget_ticks
wait:   lda screen_column       ; The picture comes a little at a time, so the controls answer meanwhile.
        cmp #40
        beq whole
        jsr read_input
        bne chosen
        clc
        lda screen_column
        adc #WIPE_COLUMNS
        sta end_column
        jsr draw_picture::column
        jmp wiped
whole:  jsr next_input
        jsr sx_choosing
        bne chosen
        count_down idle_time
        bne wait
leave:  jmp to_title

chosen: ldx #SOUND_CLICK
        stx effect_request
        cmp #PAUSE
        bcs leave
        cmp #FIRE
        bcs start
        and #LEFT | RIGHT
        bne turn
        lda on_tour
        beq :+
        lda planet
        bne wait
:       ldx players
        lda pressed
        and #UP
        beq :+
        dex
        dex
:       txa
        and #MAX_PLAYERS - 1
        tax
        inx
        stx players
        bne offer               ; Always.

turn:   ldx #0
        stx on_tour
        and #RIGHT
        bne right
        ldx planet
        bne :+
        ldx planet_count
:       dex
        stx planet
        jmp show
right:  jsr next_planet
        jmp show

start:  lda locked
        beq :+
        set_byte effect_request, SOUND_LOST
        jmp wait
:       jsr end_orrery
        jsr find_holes
        ldx first_hole
        jmp start_round_at
.endproc

.proc next_planet
        inc planet
        lda planet
        cmp planet_count
        bcc :+
        set_byte planet, 0
:       rts
.endproc

.proc load_planet
        ldy planet
        iny
        cpy picture_in
        beq done
        dey
        lda planet_items
        ldx planet_items+1
        jmp load_nth_item
done:   rts
.endproc

.proc clear_help
        ldy #HELP_ROW
        jsr clear_row
        ldy #HELP_ROW + 1
        jmp clear_row
.endproc

; Clears the page between the picture and the help, and prints the loaded planet's name there.
.proc name_planet
        ldx #PICTURE_ROW + PICTURE_ROWS
:       txa
        tay
        jsr clear_row
        inx
        cpx #HELP_ROW
        bne :-
        set_word string, planet_page+Page::name
        ldy #NAME_ROW
        lda #YELLOW
        jmp put_centred
.endproc

.proc draw_planet
        jsr name_planet
        ; Falls through.
.endproc

.proc draw_globe
        lda #HIRES
        ldx #FIRST_LINE + PICTURE_ROW * 8 - 4
        ldy #FIRST_LINE + (PICTURE_ROW + PICTURE_ROWS) * 8 + 2
        jsr set_splits
        copy_word picture, planet_page+Page::picture
        lda #0
        ldx #PICTURE_ROW
        tay
        jmp draw_picture
.endproc

.proc describe_planet
        copy_word string, planet_page+Page::lines
        jsr put_lines
        ldx planet
        ldy #RECORDS_ROW
        jsr draw_table

        ldx #1
        ldy #RECORDS_ROW + 1
        jsr move_to
        lda planet
        jsr best_of
        beq :+
        jsr find_medal
        bcc :+
        jsr put_string
:       jsr find_holes
        lda planet_page+Page::coins
        ora planet_page+Page::coins+1
        beq :+
        print 14, RECORDS_ROW + 1, LABEL, "COINS "
        lda #hole_coins
        jsr count_bits
        jsr put_white
        print_on GREY, "/"
        copy_word number, planet_page+Page::coins
        ldx #0
        jsr put_number
:       lda #hole_aces
        jsr count_bits
        lda number
        beq done
        print 31, RECORDS_ROW + 1, LABEL, "ACES "
        jmp put_white
done:   rts
.endproc

; Sets `number` to the bits that are set from `first_hole` up to `end_hole`, in the table whose pointer is at A.
.proc count_bits
        sta fetch+1
        set_word number, 0
        ldy first_hole
fetch:  lda (hole_coins),y
shift:  lsr a
        bcc :+
        increment number
:       tax
        bne shift
        iny
        cpy end_hole
        bne fetch
        rts
.endproc

; Sets the carry if the score in `number` wins a medal, and then `string` and `ink` to its name.
.proc find_medal
        ldx #0
        ldy #0
next:   lda number
        cmp planet_page+Page::medals,y
        lda number+1
        sbc planet_page+Page::medals+1,y
        bcc won
        iny
        iny
        inx
        cpx #MEDALS
        bne next
        clc
        rts
won:    lda medal_names_low,x
        sta string
        lda medal_names_high,x
        sta string+1
        lda medal_inks,x
        sta ink
        sec
        rts
.endproc

; Sets `locked`, and says how to start or how to open the planet.
.proc offer_start
        lda planet_page+Page::lock_score
        ora planet_page+Page::lock_score+1
        beq coins
        ldx planet
        dex
        txa
        jsr best_of
        beq shut
        lda number
        cmp planet_page+Page::lock_score
        lda number+1
        sbc planet_page+Page::lock_score+1
        bcs shut
coins:  set_byte first_hole, 0
        lda hole_count
        sta end_hole
        lda #hole_coins
        jsr count_bits
        lda number
        cmp planet_page+Page::lock_coins
        lda number+1
        sbc planet_page+Page::lock_coins+1
        bcs open
shut:   set_byte locked, 1
        jsr clear_help
        copy_word string, planet_page+Page::lock_lines
        jmp put_lines

open:   print 1, START_ROW, LABEL, ARROW_UP, ARROW_DOWN, " PLAYERS "
        lda players
        jsr put_value
        print 26, START_ROW, YELLOW, "FIRE: TEE OFF"
        lda on_tour
        beq :+
        print 16, START_ROW, LIGHT_GREEN, "ON TOUR"
:       lsr locked
        bcc done
        jsr clear_help
        print 1, HELP_ROW, GREY, "IN PLAY:   ", ARROW_LEFT, ARROW_RIGHT, " AIM  ", ARROW_UP, ARROW_DOWN, " POWER  FIRE HITS"
        print 1, HELP_ROW + 1, GREY, "HOLD FIRE: ", ARROW_LEFT, ARROW_RIGHT, " LOOK AHEAD    ", ARROW_DOWN, " PAUSE"
done:   rts
.endproc

; Prints `number` in white.
.proc put_white
        set_byte ink, WHITE
        ldx #0
        jmp put_number
.endproc
