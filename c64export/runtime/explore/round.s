; A planet's nine holes as a round of the play code. Twin of the pars: packPlanet in core/explore/proof.cpp.

; Eight pages, with a byte of each planet in each. Explore has no movers.
PACKED_PARS = MOVER_SPRITES

.enum Mark
        unknown
        visited
        beaten
.endenum

        .segment "EXPLOREVARS"
galaxy_in:      .res 1          ; Whose pars are at PACKED_PARS.
packed_pars:    .res 8
pars:           .res HOLES_ON_PLANET
attempts:       .res HOLES_ON_PLANET

        .segment "EXPLORE"

; The exporter writes these.
marks_at:       .res 2          ; In the scores: a page of bits for the planets visited, and one for those beaten.
sprite_inks:    .res 16         ; For each colour of the sky: the ball's times 16, and the flag's.
aim_inks:       .res 16         ; Likewise the aim's two.
first_route:    .res 3          ; Scene::route and route_length, for the hole that the game boots into.

; They stand in for the coins and the aces of the game's own holes, and are such that none is ever new.
all_coins:      .res HOLES_ON_PLANET, $FF
all_aces:       .res HOLES_ON_PLANET, 1
own_tables:     .addr pars, 0, all_coins, all_aces
        .assert * - own_tables = TABLES_SIZE, error, "the catalogue has other tables"

.proc enter
        set_byte galaxy_in, $FF
        set_byte sought, 0
        sta key_down
        ldx #TABLES_SIZE - 1
:       lda own_tables,x
        sta tables,x
        dex
        bpl :-
        lda explore_hole
        jeq chart_screen
        jsr need_galaxy
        jsr planet_from_seed
        jsr unpack_pars
        ldx explore_hole
        set_byte explore_hole, 0
        dex
        jmp start_round
.endproc

leave_explore:
        jsr wait_for_release
        lda #0
        beq leave               ; Always.
save_and_return:
        lda #1
.proc leave
        ldx #$FF
        txs
        ldx #TABLES_SIZE - 1
:       ldy catalogue_tables,x
        sty tables,x
        dex
        bpl :-
        inx
        stx overlay_in
        jmp save_explored
.endproc

; The page must be all text.
.proc need_galaxy
        ldy galaxy
        cpy galaxy_in
        beq done
        sty galaxy_in
        iny
        lda explore_items
        ldx explore_items+1
        jmp load_nth_item
done:   rts
.endproc

; Sets `pars` and `attempts` for planet `index`. Returns with the carry set if it was proved.
.proc unpack_pars
        jsr stop_line
        lda index
        sta source
        set_byte source+1, >PACKED_PARS
        set_byte BANKS, ALL_RAM
        ldx #0
        ldy #0
:       lda (source),y
        sta packed_pars,x
        inc source+1
        inx
        cpx #8
        bne :-
        set_byte BANKS, RAM_AND_IO
next:   lda packed_pars
        and #3
        clc
        adc #LEAST_PAR
        sta pars,y
        lda packed_pars
        lsr a
        lsr a
        and #ATTEMPT_COUNT - 1
        sta attempts,y
        set_byte temp, 7
shift:  ldx #7
:       ror packed_pars,x
        dex
        bpl :-
        dec temp
        bne shift
        iny
        cpy #HOLES_ON_PLANET
        bne next
        lsr packed_pars
        rts
.endproc

.proc tee_off
        jsr planet_from_seed
        jsr unpack_pars
        ldx #0
        bcs start_round
        set_byte effect_request, SOUND_LOST
        print 0, PROMPT_ROW, PINK, " THIS EXPORT HAS ONLY ONE PLANET'S HOLES"
        jsr linger
        jmp chart_prompt
.endproc

; Starts at hole X.
.proc start_round
        stx hole
        stx first_hole
        txa
        ora pilot
        sta practice
        set_byte planet_first, 0
        set_byte end_hole, HOLES_ON_PLANET
        lda pilot
        bne :+
        lda #Mark::visited
        jsr give_mark
:       jsr clear_page
        set_word string, name
        ldy #11
        lda #WHITE
        jsr put_centred
        jsr bake_constants
        jsr ::load_hole
        jmp play_hole
.endproc

; Gives the planet Mark A, unless it has as good a one.
.proc give_mark
        sta count
        lda index
        jsr mark_of
        cmp count
        bcs done
        lsr count
        bcs :+
        inc target+1
:       lda (target),y
        ora temp
        sta (target),y
        set_byte scores_unsaved, 1
done:   rts
.endproc

; Builds `hole`, and makes its Scene.
.proc load_hole
        ldy hole
        ldx attempts,y
        tya
        jsr build_hole
built:  ldx #.sizeof(Scene) - 1
        lda #0
:       sta scene,x
        dex
        bpl :-
        inc scene+Scene::screens
        set_byte scene+Scene::image+1, >image
        copy_word scene+Scene::picture, picture_at
        copy_word scene+Scene::changes, changes_at
        copy_word scene+Scene::cup_x, cup_pixel
        lda cup_pixel+2
        sta scene+Scene::cup_y
        lda peg_bits
        sta scene+Scene::peg_bits
        set_byte scene+Scene::banner, BLUE << 4 | WHITE
        set_byte scene+Scene::band, DARK_GREY << 4 | WHITE
        ldx colours+SKY
        lda sprite_inks,x
        sta scene+Scene::flag_colour
        jsr high_half
        sta scene+Scene::ball_colour
        lda aim_inks,x
        sta scene+Scene::aim_colours+1
        jsr high_half
        sta scene+Scene::aim_colours

        ldx #NAME_LENGTH
:       lda name,x
        sta scene+Scene::name,x
        sta scene+Scene::planet_name,x
        dex
        bpl :-
        ldx #2
:       lda first_route,x
        sta scene+Scene::route,x
        set_byte {first_route,x}, 0
        dex
        bpl :-

        ldx #3
        lda coin_count
        sta scene+Scene::coins
        ldy wind_shown
        bne windy
        tay
        bne done                ; The coins take the place of the wind's label.
:       lda calm,x
        sta scene+Scene::wind,x
        dex
        bpl :-
done:   rts

windy:  jsr wind_arrow
        sta scene+Scene::wind
        lda wind_sign
        asl a
        rol scene+Scene::wind_left
        tya
        adc #5                  ; Rounds to tenths. The ROL cleared the carry.
        sta number
        set_byte number+1, 0
        jsr to_digits
        lda digits+2
        sta scene+Scene::wind+1
        set_byte scene+Scene::wind+2, '.'
        lda digits+3
        sta scene+Scene::wind+3
        rts

calm:   .byte "NONE"
.endproc

; The last scorecard is on the screen. A whole round in par or better beats the planet.
.proc round_over
        lda practice
        beq :+
        print_centred PROMPT_ROW, GREY, "PRACTICE BEATS NO PLANET"
        jmp wait
:       ldx players
next:   dex
        bmi missed
        jsr add_up
        lda total_par
        cmp total
        lda total_par+1
        sbc total+1
        bcc next
        lda #Mark::beaten
        jsr give_mark
        print_centred PROMPT_ROW, YELLOW, "YOU HAVE BEATEN THE PLANET!"
        jmp wait
missed: print_centred PROMPT_ROW, GREY, "MAKE PAR TO BEAT THE PLANET"
wait:   jsr wait_for_answer
        jmp chart_screen
.endproc
