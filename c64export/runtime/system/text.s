; Hires text in the bitmap. Letters are clear bits on set ones, so `ink` is the background colour times 16
; plus the letters' colour.

DEGREES     = $5C               ; The font's own signs.
ARROW_UP    = $5E
ARROW_LEFT  = $5F
ARROW_RIGHT = $60
ARROW_DOWN  = $61
COIN        = $62
CURRENT_INK = $FF               ; For the print macros.

        .zeropage
cell_bits:   .res 2             ; The cursor: its cell in the bitmap, and in screen memory.
cell_screen: .res 2
glyph:       .res 2
string:      .res 2
number:      .res 2
ink:         .res 1

        .segment "VARS"
digits:      .res 5

; Prints strings and characters at a place.
.macro  print column, row, colour, t1, t2, t3, t4, t5, t6, t7
        jsr print_inline
        .byte column, row, colour
        text_bytes t1, t2, t3, t4, t5, t6, t7
.endmacro

.macro  print_centred row, colour, text
        print (40 - .strlen(text)) / 2, row, colour, text
.endmacro

; Prints at the cursor.
.macro  print_on colour, t1, t2, t3, t4, t5, t6, t7
        print $FF, 0, colour, t1, t2, t3, t4, t5, t6, t7
.endmacro

.macro  text_bytes t1, t2, t3, t4, t5, t6, t7
    .ifblank t1
        .byte 0
    .else
        .byte t1
        text_bytes t2, t3, t4, t5, t6, t7
    .endif
.endmacro

        .rodata
row_low:
    .repeat 25, row
        .byte <(row * 40)
    .endrepeat
row_high:
    .repeat 25, row
        .byte >(row * 40)
    .endrepeat
powers_low:  .lobytes 10000, 1000, 100, 10, 1
powers_high: .hibytes 10000, 1000, 100, 10, 1

        .code

; Moves the cursor to column X of row Y. Keeps X and Y.
.proc move_to
        txa
        clc
        adc row_low,y
        sta cell_screen
        sta cell_bits
        lda row_high,y
        adc #>SCREEN
        sta cell_screen+1
        and #3
    .repeat 3
        asl cell_bits
        rol a
    .endrepeat
        ora #>BITMAP
        sta cell_bits+1
        rts
.endproc

; Points `glyph` at character A of the font. Keeps X.
.proc find_glyph
        ldy #0
        sty glyph+1
        sec
        sbc #' '
    .repeat 3
        asl a
        rol glyph+1
    .endrepeat
        adc #<font              ; The last ROL left the carry clear.
        sta glyph
        lda glyph+1
        adc #>font
        sta glyph+1
        rts
.endproc

.proc put_space
        lda #' '
        ; Falls through.
.endproc

; Prints character A. Keeps X and Y. About 230 cycles.
.proc put_char
        sty restore+1
        jsr find_glyph
        lda ink
        sta (cell_screen),y
        ldy #7
:       lda (glyph),y
        sta (cell_bits),y
        dey
        bpl :-
restore:
        ldy #0
        ; Falls through.
.endproc

; Moves the cursor one cell to the right. Keeps X and Y.
.proc next_cell
        increment cell_screen
        add_byte cell_bits, 8
        rts
.endproc

; Prints the text at `string`, and leaves its length in Y.
.proc put_string
        ldy #0
next:   lda (string),y
        beq done
        jsr put_char
        iny
        bne next
done:   rts
.endproc

; Prints the text at `string` in the middle of row Y, in ink A.
.proc put_centred
        sta ink
        sty temp
        ldy #$FF
:       iny
        lda (string),y
        bne :-
        tya
        eor #$FF
        sec
        adc #40                 ; 40 - length
        lsr a
        tax
        ldy temp
        jsr move_to
        jmp put_string
.endproc

; The work of the print macros: the column, row, ink and text follow the call.
.proc print_inline
        pla
        sta string
        pla
        sta string+1
        increment string
        jsr put_line
        lda string+1
        pha
        lda string
        pha
        rts
.endproc

; Prints the column, row, ink and text at `string`, and leaves that at the text's 0.
.proc put_line
        ldy #2
        lda (string),y
        cmp #CURRENT_INK
        beq :+
        sta ink
:       ldy #0
        lda (string),y
        bmi :+
        tax
        iny
        lda (string),y
        tay
        jsr move_to
:       add_byte string, 3
        jsr put_string
        tya
        add_a string
        rts
.endproc

; Blanks row Y with the colour in A's high half. It leaves the bits, and only hides them. Keeps X.
.proc paint_row
        sta temp
        lsr a
        lsr a
        lsr a
        lsr a
        ora temp
        pha
        lda row_low,y
        sta cell_screen
        lda row_high,y
        ora #>SCREEN
        sta cell_screen+1
        pla
        ldy #39
:       sta (cell_screen),y
        dey
        bpl :-
        rts
.endproc

.proc clear_row
        lda #BLACK
        beq paint_row           ; Always.
.endproc

; Spells `number` in `digits`, and leaves it zero.
.proc to_digits
        ldx #0
digit:  set_byte {digits,x}, '0'
subtract:
        sec
        lda number
        sbc powers_low,x
        tay
        lda number+1
        sbc powers_high,x
        bcc next
        sta number+1
        sty number
        inc digits,x
        bne subtract            ; Always.
next:   inx
        cpx #5
        bne digit
        rts
.endproc

; Prints A without spaces.
.proc put_plain_byte
        ldx #0
        ; Falls through.
.endproc

; Prints A as put_number does.
.proc put_byte
        sta number
        set_byte number+1, 0
        ; Falls through.
.endproc

; Prints `number`, with spaces before it to make X characters if it has fewer.
.proc put_number
        stx temp
        jsr to_digits
        ldx #0
zero:   lda digits,x
        cmp #'0'
        bne rest
        txa
        clc
        adc temp
        cmp #5
        bcc :+
        jsr put_space
:       inx
        cpx #4
        bne zero
rest:   lda digits,x
        jsr put_char
        inx
        cpx #5
        bne rest
        rts
.endproc
