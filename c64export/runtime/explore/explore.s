; Explore: the ways in and out, which are resident, and its overlay. Twin: explore/items.cpp.

        .export explore_items, explore_cue, explore_galaxy, explore_index, explore_hole, open_explore
        .export sx_explore_galaxy := explore_galaxy, sx_explore_index := explore_index

        landmark sx_charting
        landmark sx_key_typed

        .data
explore_items:  .res 2          ; The overlay, and then each galaxy's pars.
explore_cue:    .res 1
explore_galaxy: .res 1          ; From 0.
explore_index:  .res 1
explore_hole:   .res 1          ; The game boots into this one, from 1; or 0.

        .segment "MENUS"
.proc open_explore
        jsr load_scores_once
        jmp to_explore
.endproc

        .segment "PLAYCODE"

; Saves if there is anything to save, and goes back to the chart if A is not 0, and else to the title.
.proc save_explored
        pha
        lda scores_unsaved
        beq :+
        lda #0                  ; The file of scores may be made where the tune is.
        jsr play_music
        jsr need_menus
        jsr save_scores
:       pla
        jeq to_title
        ; Falls through.
.endproc

.proc to_explore
        jsr clear_page
        lda explore_cue
        jsr play_music
        lda explore_items
        ldx explore_items+1
        jsr load_item
        jmp enter_explore
.endproc

.scope explore
galaxy := ::explore_galaxy
index  := ::explore_index
spare  := ::card                ; A round here has only nine holes.
        .include "explore/builder.s"
        .include "explore/keys.s"
        .include "explore/round.s"
        .include "explore/chart.s"
        .include "explore/facts.s"
        .include "explore/globe.s"
        .include "explore/find.s"
.endscope

enter_explore      := explore::enter
explore_chart      := explore::chart_screen
build_explore_hole := explore::load_hole
end_explore_round  := explore::round_over

        .export explore_seed := explore::first_seed, explore_syllables := explore::syllables
        .export explore_power_step := explore::power_step, explore_room := explore::room
        .export explore_marks := explore::marks_at, explore_inks := explore::sprite_inks
        .export explore_route := explore::first_route
        .export build_explore_hole, explore_hole_built := explore::load_hole::built
