; Draws the plan as a Picture (system/picture.s).
;
; The backdrop and the deep ground are shared cells, and each cell with a surface in it is a single one. A pixel is 0
; for the sky, 1 for a body, 2 for its crust or its pattern, and 3 for the backdrop.

PICTURE_ROWS = 25
MAP_SIZE     = COLUMN_COUNT * PICTURE_ROWS
ROWS_ABOVE   = PICTURE_TOP / 8
CELL_BYTES   = 10
BODY         = %01010101
CRUST        = %10101010
STUFF_CUP    = STUFF_NONE + 1

.enum Tile                      ; The numbers of shared cells.
        sky = 1
        far_slope
        far_rise
        far_fall
        mist
        star
        stars
        cloud
        bodies = cloud + 3      ; Four for each of ground, stone and hazard: a pattern's quarters.
        tokens = bodies + 12
.endenum

        .segment "EXPLOREVARS"
picture_at:     .res 2
first_cell:     .res 2          ; One cell before the first shared one.
far_colour:     .res 1          ; Bit 7 is set if the sky is a light one.

borrowed .set WITH_FREE
        borrow map_column, 2
        borrow cell_count
        borrow line
WITH_CELLS = borrowed
        borrow edge
        borrow line_end
        borrow pixel_tops, 4
        borrow pixel_bottoms, 4
        borrow plain_from
        borrow plain_to
        borrow depth
        borrow lake_bed
        borrow texture
        borrow body_bits
        borrow air_bits
        borrow bits

        .segment "EXPLORE"

; For each colour of the sky, that of the distance; plus $80 if dark things show best on it.
far_colours:
        .byte BLUE, $80 | LIGHT_GREY, BROWN, $80 | LIGHT_BLUE, BLUE, DARK_GREY, PURPLE, $80 | ORANGE
        .byte BROWN, RED, $80 | RED, BLACK, DARK_GREY, $80 | GREEN, BLUE, $80 | GREY

backdrop_tiles:
        .res 8
        .byte $CC, $33, $CC, $33, $CC, $33, $CC, $33
        .byte $00, $03, $0C, $03, $0C, $33, $CC, $33
        .byte $C0, $00, $C0, $30, $CC, $30, $CC, $33
        .byte $00, $30, $00, $03, $00, $30, $00, $03
        .byte $00, $00, $0C, $00, $00, $00, $00, $00
        .byte $00, $00, $00, $00, $00, $C0, $00, $03
        .byte $00, $00, $03, $0F, $3F, $FF, $FF, $33
        .byte $3C, $FF, $FF, $FF, $FF, $FF, $FF, $33
        .byte $00, $00, $F0, $FC, $FC, $FF, $FF, $30

; 8 by 16 double pixels each: turf, speckle, strata, craters, glints, bubbles, cracks and waves.
patterns:
        .byte $00, $00, $20, $00, $00, $00, $00, $02, $00, $00, $00, $80, $00, $00, $08, $00
        .byte $00, $40, $00, $04, $00, $00, $10, $00, $01, $00, $40, $00, $00, $08, $00, $00
        .byte $00, $00, $F1, $0E, $00, $00, $00, $00, $30, $00, $00, $1E, $E1, $00, $00, $00
        .byte $00, $60, $90, $90, $60, $00, $02, $00, $00, $04, $0A, $04, $00, $40, $00, $00
        .byte $00, $10, $20, $40, $00, $00, $00, $00, $00, $01, $02, $04, $00, $00, $00, $00
        .byte $00, $20, $50, $20, $00, $00, $04, $00, $00, $00, $02, $45, $02, $00, $00, $00
        .byte $10, $10, $20, $20, $D1, $0E, $04, $04, $02, $02, $85, $78, $08, $08, $10, $10
        .byte $00, $00, $00, $00, $00, $60, $90, $00, $00, $00, $00, $00, $00, $06, $09, $00

; For each Stuff, none and the cup: its crust, from the surface down.
textures:
        .byte $AA, $AA, $AA, $99, 0, 0, 0, 0
        .byte $AA, $AA, 0, 0, 0, 0, 0, 0
        .byte $A5, $5A, 0, 0, 0, 0, 0, 0
        .byte $AA, $AA, $A6, $AA, $AA, $66, 0, 0
        .byte $AA, $AA, $AA, $A2, $8A, $AA, 0, 0
        .byte $AA, $0A, $82, $82, $0A, $AA, 0, 0
        .byte $AA, $AA, $20, $08, $20, $AA, 0, 0
        .res 16, CRUST

pixel_masks: .byte $C0, $30, $0C, $03

; Points `map_column` at the map's entries for column A, by the rows of heights. Keeps Y.
.proc find_map
        sty temp
        ldy #PICTURE_ROWS
        jsr sx_multiply
        tax
        clc
        lda sx_product
        adc #4 - ROWS_ABOVE
        bcc :+
        inx
        clc
:       adc picture_at
        sta map_column
        txa
        adc picture_at+1
        sta map_column+1
        ldy temp
        rts
.endproc

; Points `source` at shared cell A.
.proc find_cell
        ldy #CELL_BYTES
        jsr sx_multiply
        tax
        clc
        lda sx_product
        adc first_cell
        sta source
        txa
        adc first_cell+1
        sta source+1
        rts
.endproc

; Ends the cell at `free` with the screen's byte A and the colour X.
.proc end_cell
        ldy #8
        sta (free),y
        iny
        txa
        sta (free),y
        iny
        inc cell_count
        jmp use_room
.endproc

; Begins the picture: its header, the cells that every hole shares, and a map of nothing but backdrop.
.proc draw_backdrop
        copy_word picture_at, free
        ldy #0
        set_byte {(free),y}, COLUMN_COUNT
        iny
        set_byte {(free),y}, PICTURE_ROWS
        iny
        lda colours+SKY
        sta (free),y
        tax
        lda far_colours,x
        sta far_colour
        add_constant free, 4 + MAP_SIZE - CELL_BYTES
        copy_word first_cell, free
        ldy #CELL_BYTES
        jsr use_room

        ldx #0
        stx cell_count
tile:   ldy #0
:       lda backdrop_tiles,x
        sta (free),y
        inx
        iny
        cpy #8
        bne :-
        stx line
        lda far_colour
        cpx #8 * (Tile::star - 1) + 1
        bcc :+
        lda #WHITE
:       and #15
        tax
        lda #0
        jsr end_cell
        ldx line
        cpx #8 * (Tile::bodies - 1)
        bne tile
        jsr draw_bodies

        ; A range of mountains, or in thick air a bank of haze.
ridge := edge
        roll_under 6
        adc #12 - 1             ; The carry is set.
        sta ridge
        set_byte column, COLUMN_COUNT - 1
next:   roll_under 5
        lsr a                   ; 0 goes down to the left, 1 goes up, and 2 is level.
        ldx air
        cpx #3
        bne :+
        lda #3
:       pha
        lda column
        jsr find_map
        ldy #ROW_COUNT - 1
        lda #Tile::far_slope
:       cpy ridge
        bcs :+
        lda #Tile::sky
:       sta (map_column),y
        dey
        cpy #ROWS_ABOVE
        bcs :--
        ldy ridge
        pla
        tax
        bne :+
        cpy #20
        bcs level
        inc ridge
        lda #Tile::far_rise
        bne put                 ; Always.
:       dey
        dex
        bne :+
        cpy #10
        bcc level
        sty ridge
        lda #Tile::far_fall
        bne put                 ; Always.
:       dex
        beq level
        lda #Tile::mist
        sta (map_column),y
        dey
        sta (map_column),y
        dey
put:    sta (map_column),y
level:  dec column
        bpl next

        ldx air
        lda sprinkled,x
        sta line_end
sprinkle:
        dec line_end
        bmi done
        roll_under COLUMN_COUNT - 2
        sta column
        roll_under 6
        adc #4 - 1              ; The carry is set.
        tay
        lda air
        bne cloud
        lda line_end
        and #1
        ora #Tile::star
        .assert Tile::star & 1 = 0, error, "the OR misses the second tile of stars"
        jsr put_tile
        jmp sprinkle
cloud:  lda #Tile::cloud
:       jsr put_tile
        inc column
        adc #1
        cmp #Tile::cloud + 3
        bne :-
        beq sprinkle            ; Always.

; Puts tile A in `column` at row Y. Keeps A and Y, and clears the carry.
put_tile:
        pha
        lda column
        jsr find_map
        pla
        sta (map_column),y
done:   rts

sprinkled: .byte 24, 1, 4, 0    ; For each air.
.endproc

; Adds the four cells of each body's pattern.
.proc draw_bodies
        set_byte edge, STUFF_GROUND
body:   lda kind
        asl a
        adc kind
        adc edge
        tax
        lda kind_patterns,x
        sta texture
        set_byte column, 0      ; Bit 0 chooses the pattern's right half, and bit 1 its lower one.
quarter:
        lda column
        and #2
        asl a
        asl a
        adc texture
        sta line
        ldy #0
row:    ldx line
        inc line
        lda column
        lsr a
        lda patterns,x
        bcc :+
    .repeat 4
        asl a
    .endrepeat
:       sta bits
        ldx #4
:       asl a
        asl a
        ora #1
        asl bits
        adc #0
        dex
        bne :-
        sta (free),y
        iny
        cpy #8
        bne row
        ldx edge
        lda colours,x
        ldx #0
        jsr end_cell
        inc column
        lda column
        cmp #4
        bne quarter
        inc edge
        lda edge
        cmp #STUFF_SAND
        bne body
        rts
.endproc
