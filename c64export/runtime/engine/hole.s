; Takes up a hole image. Twin: encodeHole in c64export/pack/hole_image.cpp.

        .segment "SXBSS"

; A copy of the image's header. Words are low byte first.
header:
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
allowance:      .res 1          ; frameAllowance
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
FACTORS      = FRICTIONS + MATERIAL_SLOTS
factor_part:    .res FACTORS
factor_whole:   .res FACTORS

peg_x:          .res MAX_PEGS   ; Low bytes, less CENTRE.
peg_y:          .res MAX_PEGS
peg_reach:      .res MAX_PEGS
mover_reach:    .res MAX_MOVERS
mover_shift:    .res MAX_MOVERS
HEADER_SIZE = * - header

factor_sign:    .res FACTORS
image:          .res 2
free_cell:      .res 2
out_cell:       .res 2
mover_knots:    .res 2 * MAX_MOVERS

        .segment "SXCODE"

; A, X = low and high byte of the image's address. Puts the lie on the tee, with every peg whole.
; Clobbers A, X and Y. About 6,000 cycles.
.proc sx_set_hole
        sta image
        stx image + 1
        sta pointer
        stx pointer + 1
        ldy #0
:       lda (pointer),y
        sta header,y
        iny
        cpy #HEADER_SIZE
        bne :-

        ; Next in the image is an offset for each of the places that need a table's address.
        ldx #0
next:   lda places,x
        sta scratch
        lda places + 1,x
        sta scratch + 1
        clc
        lda (pointer),y
        adc image
        pha
        iny
        lda (pointer),y
        adc image + 1
        iny
        sty term + LOW
        ldy #1
        sta (scratch),y
        dey
        pla
        sta (scratch),y
        ldy term + LOW
        inx
        inx
        cpx #PLACES_SIZE
        bne next

        ldx #3
:       lda tee,x
        sta sx_lie,x
        jsr stop_testing
        dex
        bpl :-
        ldx #FACTORS - 1        ; stop_testing left A = 0.
:       sta factor_sign,x
        dex
        bpl :-
        sta sx_lie + 4
        sta sx_lie + 5
        sta mover_vx + MAX_MOVERS
        sta mover_vy + MAX_MOVERS
        jmp use_drag

places: .addr tops, counts_operand, lists_lo_operand, lists_hi_operand, free_cell, out_cell
        .addr disc_normals_operand
        .addr across_lo_operand, across_hi_operand, down_lo_operand, down_hi_operand
        .addr columns_lo_operand, columns_hi_operand, rows_lo_operand, rows_hi_operand
        .addr mover_knots, mover_knots + 2, mover_knots + 4, mover_knots + 6
PLACES_SIZE = * - places
        .assert HEADER_SIZE + PLACES_SIZE <= 256, error, "Y must reach the last offset"
        .assert MAX_MOVERS = 4, error, "one loop takes the tee's four bytes and the movers"
.endproc
