; Taking over the machine, and the ways into the menus and the play code, which may have to be loaded first.

        .export start_game
        .import __VARS_SIZE__, __PLAYVARS_RUN__, __PLAYVARS_SIZE__

        .segment "VARS"
players:     .res 1
planet:      .res 1

        .code

; The core is in place, and so is the back end of the storage. Interrupts are off.
.proc start_game
        ldx #$FF
        txs
        set_byte BANKS, RAM_AND_IO
        set_byte CIA1_IRQ, $7F
        lda CIA1_IRQ
        ldx #<(__SXZP_RUN__ - 2)
        lda #0
:       sta BANKS,x
        dex
        bne :-
        set_word target, __VARS_RUN__
        set_word count, __VARS_SIZE__
        jsr clear_bytes
        ldx #TABLES_SIZE - 1
:       lda catalogue_tables,x
        sta tables,x
        dex
        bpl :-
        lda disk_count
        beq :+
        jsr start_kernal
:       jsr silence
        jsr start_video

        set_byte players, 1
        lda self_play
        sta pilot
        jsr boot_film
        lda explore_hole
        beq :+
        jsr need_play
        jmp to_explore
:       ldx start_hole
        jeq to_title
        jsr need_play
        ldx start_hole
        dex
        jmp start_round_at
.endproc

; Clears `count` bytes from `target` on.
.proc clear_bytes
        ldy #0
next:   tya
        sta (target),y
        increment target
        count_down count
        bne next
        rts
.endproc

; Returns with Z set during a round of Explore, and on its chart. Keeps X and Y.
.proc is_exploring
        lda overlay_in
        cmp #Overlay::explore
        rts
.endproc

.proc to_planets
        jsr is_exploring
        jeq explore_chart
        ldx #$FF
        txs
        lda title_cue
        jsr play_music
        jsr need_menus
        jmp planet_screen
.endproc

; The menus use the play code too.
.proc need_menus
        jsr need_play
        lda overlay_in
        cmp #Overlay::menus
        beq done
        jsr clear_splits
        lda menus_item
        ldx menus_item+1
        jmp load_item
done:   rts
.endproc

; Returns once the engine and the play code are in and ready.
.proc need_play
        jsr join_background
        lda play_in
        bne :+
        lda play_item
        ldx play_item+1
        jsr load_item
:       lda play_in
        cmp #2
        beq done
        inc play_in
        set_word target, __PLAYVARS_RUN__
        set_word count, __PLAYVARS_SIZE__
        jsr clear_bytes
        jmp sx_init
done:   rts
.endproc
