; Draws a film's pictures, each over the last. Twin: film/decoder.cpp; docs/film.md describes the orders.
; film/planner.cpp has the cycles that each takes.

FILM_SHAPES  = $8800            ; A page for each row. These three lie over the engine and the play code.
FILM_RING    = FILM_SHAPES + 8 * 256
RING_BLOCKS  = 32               ; A page each.
REMEMBERED   = FILM_RING + RING_BLOCKS * 256
BANK_SIZE    = CELL_SIZE * 256  ; Of 256 remembered cells: a page for each of a cell's bytes.
NO_MORE_PICTURES = 255

        .assert __PLAY_START__ <= FILM_SHAPES, lderror, "a film's buffers reach the core"
        .assert REMEMBERED + 2 * BANK_SIZE <= __FILM_START__, lderror, "a film's buffers reach its code"

; The engine's zero page. The low byte of each pointer stays 0.
film_block   = <__SXZP_RUN__
film_bits    = film_block + 2
film_screen  = film_block + 4
film_colours = film_block + 6
film_other   = film_block + 8
film_at      = film_block + 10  ; In the block.
film_cell    = film_block + 11  ; The low byte of its number. The high one is in film_screen.
film_page    = film_block + 12  ; Of the bitmap, for cell 0 of these 256.
film_ink     = film_block + 13
FILM_ZP_SIZE = 14

        .segment "FILM"

.macro  order routine, first, second
        .word routine
        .byte <(first), <(second)
.endmacro

; The first byte of an order, less its two low bits, is an offset into this.
orders: order end_picture, 0, 0
        order hop, 0, 0
        order jump, 0, 0
        order exact, 0, 0
        order recall_low, 0, 0
        order recall_high, 0, 0
        order copy_cell, -1, -1
        order copy_cell, -40, -1
        order copy_cell, 1, 0
        order copy_cell, 40, 0
        order reshape, 0, 0
        order borrow, -1, -1
        order borrow, -40, -1
        order borrow, 1, 0
        order borrow, 40, 0
        order next_order, 0, 0
    .repeat 16, colour
        order flat, colour, 0
    .endrepeat
    .repeat 16, colour
        order shaped, colour, 0
    .endrepeat
    .repeat 16, colour
        order doubled, colour, 0
    .endrepeat
        .assert <orders = 0, lderror, "the orders do not start a page"

blocks_used:   .res 1           ; Modulo 256.
blocks_needed: .res 1           ; By the next picture, after the one that it starts in.
next_remembered: .res 2

; Points (film_bits),y at the cell whose film_cell is in Y. Keeps X.
.macro  find_bits
        tya
    .repeat 5
        lsr a
    .endrepeat
        ora film_page
        sta film_bits+1
        tya
        asl a
        asl a
        asl a
        tay
.endmacro

; Draws the eight rows that lie a page apart from `table`,x on, and goes on to the next order.
.macro  draw_rows table
        find_bits
    .repeat 8, row
      .if row > 0
        iny
      .endif
        lda table+256*row,x
        sta (film_bits),y
    .endrepeat
        jmp next_order
.endmacro

; Draws the remembered cell X of a bank.
.macro  draw_remembered bank
        sty film_at
        ldy film_cell
        lda bank+8*256,x
        sta (film_screen),y
        lda bank+9*256,x
        sta (film_colours),y
        draw_rows bank
.endmacro

; Takes the colours of the neighbour that order X names, and leaves film_cell in Y. Keeps X.
.macro  take_colours
        clc
        lda film_cell
        adc orders+2,x
        sta film_other
        lda film_screen+1
        adc orders+3,x
        sta film_other+1
        ldy #0
        lda (film_other),y
        sta film_ink
        lda film_other+1
        eor #>(SCREEN ^ COLOURS)
        sta film_other+1
        lda (film_other),y
        ldy film_cell
        sta (film_colours),y
        lda film_ink
        sta (film_screen),y
.endmacro

.proc start_decoder
        lda #0
        ldx #FILM_ZP_SIZE - 1
:       sta film_block,x
        dex
        bpl :-
        set_byte film_block+1, >FILM_RING
        rts
.endproc

; Draws the next picture, all of which must be in the ring, and sets `blocks_needed`.
draw_film:
        set_byte film_cell, $FF
        set_byte film_screen+1, >SCREEN - 1
        set_byte film_colours+1, >COLOURS - 1
        set_byte film_page, >BITMAP - 8

; Each routine gets the order's offset in X, and the place of its second byte in Y.
next_order:
        ldy film_at
read_order:
        lax (film_block),y
        beq turn_page
        iny
        and #3
        sec
advance:
        adc film_cell
        sta film_cell
        bcs next_quarter
obey:   txa
        and #$FC
        sta routine
        tax
routine = * + 1
        jmp (orders)

next_quarter:
        inc film_screen+1
        inc film_colours+1
        lda film_page
        adc #8 - 1              ; The carry is set.
        sta film_page
        jmp obey

turn_page:
        inc blocks_used
        lda blocks_used
        and #RING_BLOCKS - 1
        clc
        adc #>FILM_RING
        sta film_block+1
        ldy #0
        beq read_order          ; Always.

hop:    dey
        lda (film_block),y
        tax
        lda hop_lengths-4,x
        bne pass                ; Always.
jump:   lda (film_block),y
pass:   iny
        sty film_at
        ldx #15 * 4             ; The order that does nothing.
        clc
        bcc advance             ; Always.

hop_lengths: .byte 3, 6, 9, 12

end_picture:
        lda (film_block),y
        sta blocks_needed
        iny
        sty film_at
        rts

flat:   sty film_at
        ldy film_cell
        lda orders+2,x
        sta (film_colours),y
        find_bits
        lda #$FF
    .repeat 7
        sta (film_bits),y
        iny
    .endrepeat
        sta (film_bits),y
        jmp next_order

shaped: lda (film_block),y
        sta film_ink
        iny
        sty film_at
        ldy film_cell
        lda orders+2,x
        sta (film_colours),y
        lda film_ink
        sta (film_screen),y
        ldy film_at
reshape:
        lax (film_block),y
        iny
        sty film_at
        ldy film_cell
        draw_rows FILM_SHAPES

borrow: sty film_at
        take_colours
        ldy film_at
        jmp reshape

copy_cell:
        sty film_at
        take_colours
        lda film_other+1        ; Eight times the neighbour's number.
        asl film_other
        rol a
        asl film_other
        rol a
        asl film_other
        rol a
        ora #>BITMAP
        sta film_other+1
        find_bits
        sty film_bits
        ldy #7
    .repeat 8, row
      .if row > 0
        dey
      .endif
        lda (film_other),y
        sta (film_bits),y
    .endrepeat
        sty film_bits
        jmp next_order

; Keeps the cell at (film_block),y, whose colour's byte is A, as cell X of a bank. Each row is `repeats` px tall.
.macro  remember bank, repeats
        sta bank+9*256,x
        lda (film_block),y
        sta bank+8*256,x
    .repeat 8, row
      .if row .mod repeats = 0
        iny
        lda (film_block),y
      .endif
        sta bank+256*row,x
    .endrepeat
.endmacro

; Remembers the cell that is spelt out, and then draws it from there.
.macro  spell repeats
        .local high
        ldx next_remembered
        bit next_remembered+1
        bmi high
        remember REMEMBERED, repeats
        jmp spelt_low
high:   remember REMEMBERED + BANK_SIZE, repeats
        jmp spelt_high
.endmacro

exact:  lda (film_block),y
        iny
        spell 1

doubled:
        lda orders+2,x
        spell 2

spelt_low:
        inc next_remembered
        bne draw_low
        dec next_remembered+1
        bne draw_low            ; Always.
recall_low:
        lax (film_block),y
draw_low:
        iny
        draw_remembered REMEMBERED

spelt_high:
        inc next_remembered
        bne draw_high
        inc next_remembered+1
        beq draw_high           ; Always.
recall_high:
        lax (film_block),y
draw_high:
        iny
        draw_remembered REMEMBERED + BANK_SIZE
