; What the exporter writes into the program about the project. Twin: pack/contents.cpp.

        .export catalogue_tables, hole_count, planet_count, disk_count, start_hole, start_film, self_play, stroke_limit
        .export font, golfer_colours, own_multicolour, menus_item, play_item, title_item, planet_items, hole_items
        .export overlay_in, picture_in, play_in

MAX_PLAYERS = 4

; A hole as the play code sees it. Twin: pack/hole_item.cpp.
.struct Scene
        image         .word     ; Its physics.
        screens       .byte
        ball_colour   .byte
        flag_colour   .byte
        cup_x         .word
        cup_y         .byte
        wind_left     .byte     ; 1 if the flag flies to the left.
        picture       .word
        route         .word     ; Four bytes a stroke: angle, power and clock.
        route_length  .byte
        mover_colours .res 8    ; Each one's, and then those that they flash in.
        mover_multi   .byte     ; The movers' bits of VIC_SPRITES_MULTI...
        mover_large   .byte     ; ...and of VIC_SPRITES_WIDE and VIC_SPRITES_TALL.
        changes       .word
        first_phase   .byte     ; 0 if nothing in the picture is animated.
        peg_bits      .word     ; The bits of sx_broken that are pegs.
        capsules      .word 4   ; For each mover, its Drawn; 0 for a disc.
        capsule_turns .byte     ; The movers up to the last capsule.
        coins         .byte
        leaves_room   .byte     ; Not 0 if the next hole can be fetched while this one is in use.
        banner        .byte     ; The scorecard's colours, each times 16 plus that of the letters on it.
        band          .byte
        wind          .res 6
        name          .res 33
        planet_name   .res 20
        tiles         .word     ; For a hole that scrolls, in place of the picture; else 0.
        hint          .word     ; Lines that end in 0, and then an empty one; or 0.
        aim_colours   .res 2    ; It blinks in the second.
.endstruct

HAS_ROUTE = $80                 ; In hole_pars.

.enum Pilot                     ; Who plays.
        player
        watch
        test
        demo
.endenum

.enum Overlay
        none
        menus
        explore
.endenum

        .zeropage
tables:                         ; Pointers, copied from catalogue_tables. Holes and planets count from 0.
hole_pars:     .res 2
planet_firsts: .res 2           ; Each planet's first hole, and then the number of holes.
hole_coins:    .res 2           ; For each hole, a bit for every coin that has ever been taken...
hole_aces:     .res 2           ; ...and 1 if it has been done in one. These two are part of the scores.
TABLES_SIZE = * - tables

pilot:   .res 1                 ; A Pilot.

source:  .res 2                 ; Scratch pointers and numbers, for any routine outside the interrupt and the
target:  .res 2                 ; background.
count:   .res 2
temp:    .res 2

        .data
catalogue_tables: .res TABLES_SIZE
hole_count:      .res 1
planet_count:    .res 1
disk_count:      .res 1         ; 0 for a single file or a cartridge.
start_hole:      .res 1         ; From 1; 0 for the title.
start_film:      .res 1         ; Its item, or 0.
self_play:       .res 1         ; A Pilot.
stroke_limit:    .res 1
golfer_colours:  .res MAX_PLAYERS
own_multicolour: .res 1         ; The golfer's and the flag's bits of VIC_SPRITES_MULTI.
menus_item:      .res 2         ; The numbers of items...
play_item:       .res 2
title_item:      .res 2
planet_items:    .res 2         ; ...and of the first of a kind.
hole_items:      .res 2

; What is in memory. An item sets these itself, for what it brings and for what it runs over.
overlay_in:      .res 1         ; An Overlay.
picture_in:      .res 1         ; The planet whose page it is, from 1; or 0.
play_in:         .res 1         ; 1 for the engine and the play code; 2 once they have been started.

font:            .res 67 * 8    ; From the space on.
