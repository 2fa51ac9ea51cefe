; Takes up a hole image. Twin: encodeHole in c64export/pack/hole_image.cpp.
;
; The image starts with its constants and a list of its sections. A section is a block that is copied to here,
; and then the offsets of its tables, which stay in the image.

        .segment "SXBSS"

; Words are low byte first.
constants:
gravity:        .res 2          ; 65536ths of a px/frame^2
wind:           .res 2
wind_sign:      .res 1
drag:           .res 2          ; 65536ths
power_step:     .res 2          ; 65536ths of a px/frame
up_normal:      .res 2
pit_speed:      .res 1
still_frames:   .res 1
tee:            .res 4
                .res 6          ; The cup and the width, for the game.
sx_mover_count: .res 1
peg_count:      .res 1
        .assert * - constants = IMAGE_VERSION_AT, error, "the version follows the constants"

materials_block:
STAGES = TIMEOUT_FRAMES / 256 + 1
rebound_limit_lo: .res STAGES   ; By the high byte of `frames`.
rebound_limit_hi: .res STAGES
ending:         .res MATERIAL_SLOTS
soft_limit_lo:  .res MATERIAL_SLOTS
soft_limit_hi:  .res MATERIAL_SLOTS
grip_from_lo:   .res MATERIAL_SLOTS
grip_from_hi:   .res MATERIAL_SLOTS
grip_count_lo:  .res MATERIAL_SLOTS
grip_count_hi:  .res MATERIAL_SLOTS

; The factors of add_scaled, in 256ths. The first two change with each normal.
COSINE       = 0
SINE         = 1
RESTITUTIONS = 2
FRICTIONS    = RESTITUTIONS + MATERIAL_SLOTS
TIRED        = FRICTIONS + MATERIAL_SLOTS
FACTORS      = TIRED + 1
factor_part:    .res FACTORS
factor_whole:   .res FACTORS

ground_block:
discs_block:
pegs_block:
peg_x:          .res MAX_PEGS   ; Low bytes, less CENTRE.
peg_y:          .res MAX_PEGS
peg_reach:      .res MAX_PEGS

movers_block:
mover_reach:    .res MAX_MOVERS
mover_shift:    .res MAX_MOVERS
mover_range:    .res MAX_MOVERS ; px from its centre within which it may have run into the ball.
mover_hazard:   .res MAX_MOVERS
mover_length:   .res MAX_MOVERS ; px; 0 for a disc. The rest are for capsules, whose range counts from their axis.
mover_box:      .res MAX_MOVERS ; px from its centre, along either axis, within which a frame may meet it.
mover_start_lo: .res MAX_MOVERS ; Its angle at clock 0.
mover_start_hi: .res MAX_MOVERS
mover_rate:     .res MAX_MOVERS ; Signed.
mover_spin:     .res MAX_MOVERS

lively_block:
belt_lo:        .res MATERIAL_SLOTS     ; Signed 256ths of a px/frame.
belt_hi:        .res MATERIAL_SLOTS
kick_lo:        .res MATERIAL_SLOTS
kick_hi:        .res MATERIAL_SLOTS

zones_block:
zone_count:     .res 1
zone_x_sign:    .res MAX_ZONES
zone_x_lo:      .res MAX_ZONES
zone_x_hi:      .res MAX_ZONES
zone_y_sign:    .res MAX_ZONES
zone_y_lo:      .res MAX_ZONES
zone_y_hi:      .res MAX_ZONES
zone_drag_lo:   .res MAX_ZONES
zone_drag_hi:   .res MAX_ZONES

wells_block:
well_count:     .res 1
well_x_lo:      .res MAX_WELLS
well_x_hi:      .res MAX_WELLS
well_y_lo:      .res MAX_WELLS
well_y_hi:      .res MAX_WELLS
well_radius:    .res MAX_WELLS
well_square_lo: .res MAX_WELLS
well_square_hi: .res MAX_WELLS
well_push_sign: .res MAX_WELLS
well_push_lo:   .res MAX_WELLS
well_push_hi:   .res MAX_WELLS

triggers_block:
trigger_count:  .res 1
trigger_x_lo:   .res MAX_TRIGGERS       ; Less CENTRE.
trigger_x_hi:   .res MAX_TRIGGERS
trigger_y_lo:   .res MAX_TRIGGERS
trigger_y_hi:   .res MAX_TRIGGERS
trigger_reach:  .res MAX_TRIGGERS
trigger_kind:   .res MAX_TRIGGERS       ; SETS_SWITCH, SETS_COIN or SWALLOWS; else 4 times the number of an exit.
trigger_value:  .res MAX_TRIGGERS       ; The bit that it sets; or a quarter turn less a portal's turn, in eighths.
exits:          .res 4 * 2 * MAX_PORTALS

gates_block:
gate_count:     .res 1
gate_switches:  .res MAX_GATES          ; The switches that it heeds, and those of them that must be set.
gate_needs:     .res MAX_GATES
gate_breaks_lo: .res MAX_GATES
gate_breaks_hi: .res MAX_GATES
gate_column:    .res MAX_GATES
gate_row:       .res MAX_GATES
gate_columns:   .res MAX_GATES
gate_rows:      .res MAX_GATES
gate_cells_lo:  .res MAX_GATES          ; The offset of a list, by column, of the offsets of lists of cells.
gate_cells_hi:  .res MAX_GATES
blocks_end:

; What a plain hole never writes to, and so must be 0.
quiet:
factor_sign:    .res FACTORS
extras:         .res 1          ; Not 0 if the hole has more than plain ground.
sx_events:      .res 1
driven:         .res 1          ; Not 0 if a field has a force on the ball in this frame.
lively:         .res 1          ; What this contact has of SX_BELT and SX_SPRING.
breaking:       .res 2          ; The bit of sx_broken that a bounce sets.
near_capsules:  .res 1
mover_near:     .res MAX_MOVERS
quiet_end:

image:          .res 2
free_cell:      .res 2
out_cell:       .res 2
mover_knots:    .res 2 * MAX_MOVERS

        .segment "SXCODE"

; A, X = low and high byte of the image's address. Puts the lie on the tee, and clears the state. Returns with
; carry set, and takes nothing, if the image is of another version. Clobbers A, X and Y. About 6,000 cycles.
.proc sx_set_hole
        sta pointer
        stx pointer + 1
        ldy #IMAGE_VERSION_AT
        lda (pointer),y
        cmp #IMAGE_VERSION
        beq :+
        sec
        rts
:       dey
        lda (pointer),y
        sta constants,y
        tya
        bne :-
        lda pointer
        sta image
        stx image + 1

        ldx #3
:       lda tee,x
        sta sx_lie,x
        lda #0
        sta sx_lie + 4,x
        ldy test_offsets,x
        sta mover_tests + TEST_REACH,y
        dex
        bpl :-
        .assert MAX_MOVERS = 4, error, "one loop takes the tee's four bytes and the movers"
        ldx #quiet_end - quiet - 1      ; A is 0.
:       sta quiet,x
        dex
        bpl :-
        ldx #zones_block - lively_block ; And zone_count.
:       sta lively_block,x
        dex
        bpl :-
        sta well_count
        sta trigger_count
        sta gate_count
        jsr use_drag

        ldy #IMAGE_VERSION_AT + 1
next:   lda image
        sta pointer
        lda image + 1
        sta pointer + 1
        lda (pointer),y
        beq done
        tax
        cmp #SECTION_DISCS
        bcc :+
        sta extras
:       iny
        jsr read_address
        tya
        pha
        jsr take_section
        pla
        tay
        bne next
done:   clc
        rts
.endproc

; Puts the address of the offset at (pointer),Y in `cell`, and steps Y past it. Clobbers A.
.proc read_address
        clc
        lda (pointer),y
        adc image
        sta cell
        iny
        lda (pointer),y
        adc image + 1
        sta cell + 1
        iny
        rts
.endproc

; Takes up section X, which is at `cell`. Clobbers A, X and Y.
.proc take_section
        lda cell
        sta pointer
        lda cell + 1
        sta pointer + 1
        lda blocks_lo - 1,x
        sta scratch
        lda blocks_hi - 1,x
        sta scratch + 1
        lda first_places,x
        sta term + HIGH
        lda blocks_lo,x
        sec
        sbc scratch
        sta term + LOW          ; The block's size.
        ldy #0
        beq test
byte:   lda (pointer),y
        sta (scratch),y
        iny
test:   cpy term + LOW
        bne byte

        lda first_places - 1,x
        tax
next:   cpx term + HIGH
        beq done
        jsr read_address
        lda places,x
        sta scratch
        lda places + 1,x
        sta scratch + 1
        sty term + LOW
        ldy #1
:       lda cell,y
        sta (scratch),y
        dey
        bpl :-
        ldy term + LOW
        inx
        inx
        bne next
done:   rts

; By section, in the order of their numbers in rules.inc, and then the end of the last.
.define BLOCKS materials_block, ground_block, discs_block, pegs_block, movers_block, lively_block, zones_block, wells_block, triggers_block, gates_block, blocks_end
blocks_lo:      .lobytes BLOCKS
blocks_hi:      .hibytes BLOCKS
        .assert blocks_hi - blocks_lo = SECTION_COUNT + 1, error, "a section has no block"
first_places:   .byte 0, ground - places, discs - places, pegs - places, movers - places
                .byte zones - places, zones - places, end - places, end - places, end - places, end - places

; Where the address of each of a section's tables is wanted.
places:
ground: .addr tops, counts_operand, lists_lo_operand, lists_hi_operand, free_cell, out_cell
discs:  .addr disc_normals_operand
pegs:   .addr across_lo_operand, across_hi_operand, down_lo_operand, down_hi_operand
        .addr columns_lo_operand, columns_hi_operand, rows_lo_operand, rows_hi_operand
movers: .addr mover_knots, mover_knots + 2, mover_knots + 4, mover_knots + 6
zones:  .addr zone_rows_lo_operand, zone_rows_hi_operand
end:
.endproc
