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
blocks_end:

factor_sign:    .res FACTORS
image:          .res 2
free_cell:      .res 2
out_cell:       .res 2
mover_knots:    .res 2 * MAX_MOVERS

        .segment "SXCODE"

; A, X = low and high byte of the image's address. Puts the lie on the tee, with every peg whole. Returns with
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
        ldy test_offsets,x
        sta mover_tests + TEST_REACH,y
        dex
        bpl :-
        .assert MAX_MOVERS = 4, error, "one loop takes the tee's four bytes and the movers"
        ldx #FACTORS - 1        ; A is 0.
:       sta factor_sign,x
        dex
        bpl :-
        sta sx_lie + 4
        sta sx_lie + 5
        jsr use_drag

        ldy #IMAGE_VERSION_AT + 1
next:   lda image
        sta pointer
        lda image + 1
        sta pointer + 1
        lda (pointer),y
        beq done
        tax
        iny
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
.define BLOCKS materials_block, ground_block, discs_block, pegs_block, movers_block, blocks_end
blocks_lo:      .lobytes BLOCKS
blocks_hi:      .hibytes BLOCKS
        .assert blocks_hi - blocks_lo = SECTION_COUNT + 1, error, "a section has no block"
first_places:   .byte 0, ground - places, discs - places, pegs - places, movers - places, end - places

; Where the address of each of a section's tables is wanted.
places:
ground: .addr tops, counts_operand, lists_lo_operand, lists_hi_operand, free_cell, out_cell
discs:  .addr disc_normals_operand
pegs:   .addr across_lo_operand, across_hi_operand, down_lo_operand, down_hi_operand
        .addr columns_lo_operand, columns_hi_operand, rows_lo_operand, rows_hi_operand
movers: .addr mover_knots, mover_knots + 2, mover_knots + 4, mover_knots + 6
end:
.endproc
