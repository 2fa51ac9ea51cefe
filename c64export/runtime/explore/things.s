; Puts the plan's pegs, coins, fields and portals in the image and in the picture. Twins: addThing in
; core/explore/course.cpp, and c64export/pack/hole_image.cpp.

CHANGE_BYTES = 22
NO_TURN      = 2                ; A portal's value.

.enum Token
        peg
        coin
        core
        up
        down
        left
        right
        speck
        portal                  ; Four, column by column.
.endenum

        .segment "EXPLOREVARS"
coin_count:     .res 1
peg_bits:       .res 1
changes_at:     .res 2

borrowed .set WITH_CELLS
        borrow thing
        borrow thing_row
        borrow centre, 4        ; Words x and y.
        borrow inks
        borrow portal_count
        borrow next_change, 2
        borrow difference, 8    ; What the last token changed in its cell.

        .segment "EXPLORE"

; A pixel is 1 for the token's colour, and 2 for its shine.
token_tiles:
        .byte $14, $65, $65, $55, $55, $55, $55, $14
        .byte $14, $55, $69, $65, $65, $69, $55, $14
        .byte $14, $69, $AA, $AA, $AA, $AA, $69, $14
        .byte $00, $10, $54, $54, $10, $10, $10, $00
        .byte $00, $10, $10, $10, $54, $54, $10, $00
        .byte $00, $00, $10, $50, $55, $50, $10, $00
        .byte $00, $00, $04, $05, $55, $05, $04, $00
        .byte $00, $00, $00, $10, $10, $00, $00, $00
        .byte $01, $05, $14, $12, $58, $48, $40, $42
        .byte $42, $48, $48, $52, $10, $14, $05, $01
        .byte $40, $50, $14, $04, $85, $21, $21, $81
        .byte $81, $01, $21, $25, $84, $14, $50, $40

; For each ThingKind, under a dark sky and under a light one.
token_inks:
        .byte LIGHT_GREEN << 4 | WHITE, YELLOW << 4 | ORANGE, WHITE << 4 | BLACK, CYAN << 4 | WHITE
        .byte PURPLE << 4 | WHITE, YELLOW << 4 | BROWN, WHITE << 4 | BLACK, BLUE << 4 | WHITE

; A black hole's marks: cells across, cells down, and the token.
rim:    .byte 0, 0, Token::core
        .byte 0, 2, Token::up, 0, 4, Token::up, 0, <-2, Token::down, 0, <-4, Token::down
        .byte 2, 0, Token::left, 4, 0, Token::left, <-2, 0, Token::right, <-4, 0, Token::right
        .byte 3, 3, Token::speck, <-3, 3, Token::speck, 3, <-3, Token::speck, <-3, <-3, Token::speck
RIM_SIZE = * - rim

; Keeps room for a change for each thing, and for the end of their list.
.proc reserve_changes
        copy_word changes_at, free
        ldx thing_count
        ldy #2
:       jsr use_room
        ldy #CHANGE_BYTES
        dex
        bpl :-
        rts
.endproc

.proc add_things
        copy_word next_change, changes_at
        lda #0
        sta peg_count
        sta peg_bits
        sta coin_count
        sta portal_count
        sta zone_count
        sta well_count
        sta trigger_count
        sta thing
        ldx #SPARE_FROM
:
    .repeat 4, page
        sta spare+256*page,x
    .endrepeat
        inx
        bne :-
next:   ldx thing
        cpx thing_count
        beq done
        inc thing
        jsr add_thing
        jmp next
done:   lda #0
        tay
        jsr put_change
        jmp put_change
.endproc

; Adds thing X.
.proc add_thing
        lda thing_kinds,x
        tay
        bit far_colour
        bpl :+
        ora #4
:       sta temp
        lda thing_rows,x
        sta thing_row
        lda thing_columns,x
        sta column
        ldx temp
        lda token_inks,x
        sta inks

        ldx #4
        cpy #THING_KIND_PORTAL
        bne :+
        ldx #8
:       stx temp
        lda thing_row
        asl a
        asl a
        asl a
        adc temp
        sbc #PICTURE_TOP - 1    ; The carry is clear.
        sta centre+2
        lda column
        ldx #0
        stx centre+3
        jsr times_eight
        sta centre
        stx centre+1
        lda temp
        add_a centre

        dey
        bmi add_peg
        beq add_coin
        dey
        jeq add_field
        jmp add_portal
.endproc

; Returns 8 times column A in A and X. Keeps Y.
.proc times_eight
        ldx #0
        asl a
        asl a
        asl a
        bcc :+
        inx
:       rts
.endproc

.proc add_coin
        ldx coin_count
        inc coin_count
        lda single_bits,x
        pha
        ldx #COIN_REACH
        ldy #SETS_COIN
        jsr add_trigger
        lda #Token::coin
        jsr draw_token
        pla
        ldx #3
        jmp add_change
.endproc

.proc add_peg
        ldx peg_count
        inc peg_count
        lda single_bits,x
        sta line
        ora peg_bits
        sta peg_bits
        sec
        lda centre
        sbc #CENTRE_BIAS
        sta peg_xs,x
        sec
        lda centre+2
        sbc #CENTRE_BIAS
        sta peg_ys,x

        set_word target, peg_columns
        lda centre
        jsr mark_lines
        set_word target, peg_rows
        lda centre+2
        jsr mark_lines
        set_word target, pegs_across - 1
        ldx column
        inx
        txa
        jsr mark_bands
        set_word target, pegs_down + 4 - 1
        lda thing_row
        jsr mark_bands
        lda #Token::peg
        jsr draw_token
        lda line
        ldx #0
        beq add_change          ; Always.

mark_bands:
        lsr a
        lsr a
        ldx #3
        bne mark                ; Always.
mark_lines:
        sec
        sbc #PEG_SPAN
        ldx #2 * PEG_SPAN
mark:   and #127
        tay
        lda line
        ora (target),y
        sta (target),y
        iny
        tya
        dex
        bne mark
        rts
.endproc

; Adds the Change (play/changes.s) that takes the last token away once bits A of byte X of the state are set.
.proc add_change
        pha
        ldy #0
        lda #CHANGE_BYTES
        jsr put_change
        lda #0
:       jsr put_change
        cpy #CHANGE_BYTES
        bne :-
        inx
        inx
        txa
        tay
        pla
        jsr put_change
        iny
        iny
        iny
        jsr put_change
        ldy #10
        lda #8 * 1 + 8 - 1
        jsr put_change
:       lda difference-11,y
        jsr put_change
        cpy #19
        bne :-
        lda column
        jsr put_change
        sec
        lda centre+2
        sbc #4
        jsr put_change
        add_byte next_change, CHANGE_BYTES
        rts
.endproc

.proc put_change
        sta (next_change),y
        iny
        rts
.endproc

; Adds a trigger at `centre` with value A, reach X and kind Y.
.proc add_trigger
        stx temp
        ldx trigger_count
        inc trigger_count
        sta trigger_values,x
        tya
        sta trigger_kinds,x
        lda temp
        sta trigger_reaches,x
    .repeat 2, n
        sec
        lda centre+2*n
        sbc #CENTRE_BIAS
        sta trigger_pixels+2*n*MAX_TRIGGERS,x
        lda centre+2*n+1
        sbc #0
        sta trigger_pixels+(2*n+1)*MAX_TRIGGERS,x
    .endrepeat
        rts
.endproc

.proc add_portal
        ldy portal_count        ; Four for each.
        ldx #0
:       lda centre,x
        sta exits,y
        iny
        inx
        cpx #4
        bne :-
        lda portal_count
        sty portal_count
        eor #4
        tay
        lda #NO_TURN
        ldx #PORTAL_REACH
        jsr add_trigger
        lda #Token::portal
        jsr half
        inc column
        dec thing_row
        lda #Token::portal + 2
half:   pha
        jsr draw_token
        inc thing_row
        pla
        ora #1
        jmp draw_token
.endproc

.proc add_field
        lda air
        bne add_fan
        inc well_count
    .repeat 4, n
        lda centre+n
        sta well_pixel+n*MAX_WELLS
    .endrepeat
        ldx #CORE_REACH
        ldy #SWALLOWS
        jsr add_trigger
        ldx #RIM_SIZE - 3
mark:   stx line
        ldy thing
        clc
        lda thing_columns-1,y
        adc rim,x
        sta column
        clc
        lda thing_rows-1,y
        adc rim+1,x
        sta thing_row
        lda rim+2,x
        jsr draw_token
        ldx line
        dex
        dex
        dex
        bpl mark
        rts
.endproc

.proc add_fan
        inc zone_count
        ldx column
        dex
        txa
        jsr times_eight
        sta fan_runs
        stx fan_runs+1
        clc
        adc #3 * 8
        sta fan_runs+3
        txa
        adc #0
        sta fan_runs+4
        ldx #201                ; The entry of row y is y + 1.
        lda centre+2
        sbc #4 - 2 - 1          ; The carry is clear.
        sta temp
        lda #fan_runs - image
row:    cpx temp
        bcs :+
        lda #calm_runs - image
:       sta zone_rows-1,x
        dex
        bne row

arrows: dec column
        jsr arrow
        inc column
        inc column
        jsr arrow
        dec column
        jsr lower
        jsr arrow
        jsr lower
        lda thing_row
        cmp #ROW_COUNT
        bcc arrows
        rts
arrow:  lda #Token::up
        jmp draw_token
lower:  inc thing_row
        inc thing_row
        rts
.endproc

; Draws token A over the backdrop, in a new shared cell. It leaves out one that is not in the picture, and a
; field's mark where there is a token already.
.proc draw_token
        asl a
        asl a
        asl a
        sta count
        lda column
        cmp #COLUMN_COUNT
        bcs done
        ldy thing_row
        cpy #ROW_COUNT
        bcs done
        jsr find_map
        lda (map_column),y
        cmp #Tile::tokens
        bcc :+
        bit count
        bvs :+
        .assert Token::portal = 8, error, "bit 6 misses the portals"
        ldx count
        cpx #8 * Token::up
        bcs done
:       pha
        lda cell_count
        clc
        adc #1
        sta (map_column),y
        pla
        jsr find_cell
        ldx count
        ldy #0
row:    lda token_tiles,x
        lsr a
        ora token_tiles,x
        and #BODY
        sta temp
        asl a
        ora temp
        eor #$FF
        and (source),y
        ora token_tiles,x
        sta (free),y
        eor (source),y
        sta difference,y
        inx
        iny
        cpy #8
        bne row
        iny
        lda (source),y
        tax
        lda inks
        jmp end_cell
done:   rts
.endproc
