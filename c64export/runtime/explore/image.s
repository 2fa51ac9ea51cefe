; The part of the hole image that stays in its place; docs/engine-6502.md gives the layout. Every section is there
; on every hole, if only with a count of 0.

        .segment "EXPLORE"

.macro  section number, block
        .byte number
        .word block - image
.endmacro

.macro  offsets first, second, third, fourth
    .ifnblank first
        .word first - image
        offsets second, third, fourth
    .endif
.endmacro

image:
        .assert <image = 0, lderror, "offsets differ from addresses in the high byte alone"
gravity:        .res 2
wind:           .res 2
wind_sign:      .res 1
drag:           .res 2
power_step:     .res 2          ; The exporter writes it.
up_normal:      .res 2
pit_speed:      .res 1
still_frames:   .res 1
tee_pixel:      .res 4
cup_pixel:      .res 4
                .word 320
                .byte 0         ; Movers.
peg_count:      .res 1
                .byte IMAGE_VERSION
        section 1, materials_block
        section 2, ground_block
        section 3, discs_block
        section 4, pegs_block
        section 6, lively_block
        section 7, zone_count
        section 8, well_count
        section 9, trigger_count
        .byte 0

; The runs of the rows with the fan, and then of those without.
fan_runs:       .word 0
                .byte 0
                .word 0
                .byte 1
calm_runs:      .word $FFFF
                .byte 0
        .assert * - image <= 256, error, "the high bytes of the runs' offsets are all 0"

STAGES = ::TIMEOUT_FRAMES / 256 + 1
materials_block:
rebound_limits: .res 2 * STAGES
endings:        .res CUP_MATERIAL
                .byte OUTCOME_HOLED, OUTCOME_OUT
soft_limits:    .res 2 * ::MATERIAL_SLOTS
grip_froms:     .res 2 * ::MATERIAL_SLOTS
grip_counts:    .res 2 * ::MATERIAL_SLOTS
                .res 2
slot_restitutions: .res ::MATERIAL_SLOTS
slot_frictions: .res ::MATERIAL_SLOTS
                .byte <TIRED_FRICTION
                .res 2 + 2 * ::MATERIAL_SLOTS
                .byte >TIRED_FRICTION

ground_block:
        offsets tops, counts, lists_lo, lists_hi
        offsets free_cell, out_cell
tops:           .res COLUMN_COUNT + 2
counts:         .res COLUMN_COUNT + 2
lists_lo:       .res COLUMN_COUNT + 2
lists_hi:       .res COLUMN_COUNT + 2
out_cell:       .res 8, $FF
        offsets * + 2
                .byte 2, 64, 0, $80 | OUT_MATERIAL << 2

discs_block:
        offsets disc_normals

pegs_block:
peg_xs:         .res ::MAX_PEGS
peg_ys:         .res ::MAX_PEGS
                .res ::MAX_PEGS, PEG_REACH
        offsets pegs_across, zeros, pegs_down, zeros
        offsets peg_columns, zeros, peg_rows, zeros

lively_block:
belts:          .res 2 * ::MATERIAL_SLOTS
kicks:          .res 2 * ::MATERIAL_SLOTS

zone_count:     .res 1
                .res 3 * ::MAX_ZONES
                .res ::MAX_ZONES, $80
fan_force:      .res 4 * ::MAX_ZONES
        offsets zone_rows, zeros

well_count:     .res 1
well_pixel:     .res 4 * ::MAX_WELLS
                .res ::MAX_WELLS, BLACK_HOLE_RADIUS
                .res ::MAX_WELLS, <(BLACK_HOLE_RADIUS * BLACK_HOLE_RADIUS)
                .res ::MAX_WELLS, >(BLACK_HOLE_RADIUS * BLACK_HOLE_RADIUS)
                .res ::MAX_WELLS, $80
well_push:      .res 2 * ::MAX_WELLS

trigger_count:  .res 1
trigger_pixels: .res 4 * ::MAX_TRIGGERS
trigger_reaches: .res ::MAX_TRIGGERS
trigger_kinds:  .res ::MAX_TRIGGERS
trigger_values: .res ::MAX_TRIGGERS
exits:          .res 8          ; The engine copies more of them, and never reads those.

; The larger tables lie in `spare`, which add_things clears.
zone_rows   := spare + SPARE_FROM
zeros       := spare + 256 + SPARE_FROM
free_cell   := zeros
peg_rows    := spare + 2 * 256 + SPARE_FROM
peg_columns := spare + 3 * 256 + SPARE_FROM
pegs_across := peg_columns + 128 + 1    ; A peg marks the bands on either side of its own too.
pegs_down   := pegs_across + 12
