; What the exporter writes into the boot file about the project. Twin: pack/boot_file.cpp.

        .import __MAIN_LAST__, __HIGH_START__, __HIGH_SIZE__, __PLAYCODE_RUN__
        .export play_code := __PLAYCODE_RUN__
        .export packed_play, tail_pages
        .export program_end := __MAIN_LAST__
        .export arena_end := __HIGH_START__
        .export catalogue_tables, arena, key_length, hole_count, planet_count, pack_count, disk_count
        .export start_hole, self_play, stroke_limit, game_id, game_title, game_author, font
        .export golfer_colours, own_multicolour

.struct Planet
        name    .res 20         ; The texts end with 0.
        gravity .res 6
        wind    .res 5
        pack    .byte           ; The pack that holds its picture.
.endstruct

.struct Pack
        disk     .byte          ; From 1; 0 if the pack is part of the boot file.
        address  .word
        size     .word
        checksum .word          ; Of its index.
        entries  .byte
.endstruct

; The start of a hole's V entry. Offsets count from its first byte. Twin: pack/hole_entries.cpp.
.struct Scene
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
        wind          .res 5
        name          .res 33
.endstruct

HAS_ROUTE = $80                 ; In hole_pars.

.enum Pilot                     ; Who plays.
        player
        watch
        test
        demo
.endenum

        .zeropage
tables:                         ; Pointers, copied from catalogue_tables. Holes and planets count from 0.
hole_packs:    .res 2
hole_pars:     .res 2
planet_firsts: .res 2           ; Each planet's first hole, and then the number of holes.
planets:       .res 2
packs:         .res 2
key:           .res 2
TABLES_SIZE = * - tables

pilot:   .res 1                 ; A Pilot.

source:  .res 2                 ; Scratch pointers and numbers, for any routine outside the interrupt.
target:  .res 2
count:   .res 2
temp:    .res 2

        .data
catalogue_tables: .res TABLES_SIZE
arena:           .res 2
packed_play:     .res 2         ; Where the packed play code lies once the tail has moved.
tail_pages:      .res 1         ; Of the file from play_code on; 0 if the play code is not packed.
key_length:      .res 1
hole_count:      .res 1
planet_count:    .res 1
pack_count:      .res 1
disk_count:      .res 1         ; 0 for a single file.
start_hole:      .res 1         ; From 1; 0 for the title.
self_play:       .res 1         ; A Pilot.
stroke_limit:    .res 1
game_id:         .res 2         ; Tells this project's scores from another's.
golfer_colours:  .res 2         ; For each player.
own_multicolour: .res 1         ; The golfer's and the flag's bits of VIC_SPRITES_MULTI.
game_title:      .res 41
game_author:     .res 41
font:            .res 67 * 8    ; From the space on.
