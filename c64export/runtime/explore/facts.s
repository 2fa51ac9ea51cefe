; What the chart tells of the chosen planet.

.proc put_white_byte
        ldx #WHITE
        stx ink
        ldx #0
        jmp put_byte
.endproc

; Prints A + 256 X hundredths, in white.
.proc put_hundredths
        sta number
        stx number+1
        set_byte ink, WHITE
        jsr to_digits
        ldx #1
        lda digits+1
        cmp #'0'
        beq skip
digit:  lda digits,x
        jsr put_char
        cpx #2
        bne skip
        lda #'.'
        jsr put_char
skip:   inx
        cpx #5
        bne digit
        rts
.endproc

; Reads the chosen planet, and tells of it.
.proc draw_planet_facts
        jsr planet_from_seed
        jsr describe
        ldx #PROMPT_ROW - 1
:       txa
        tay
        jsr clear_row
        dex
        cpx #NAME_ROW
        bne :-
        stx described
        ldy #NAME_ROW
        lda #BAR
        jsr paint_row
        print 1, NAME_ROW, BAR | LIGHT_GREY, "#"
        lda index
        ldx #0
        jsr put_byte
        print 7, NAME_ROW, BAR | WHITE
        set_word string, name
        jsr put_string
        print 18, NAME_ROW, BAR | LIGHT_GREY, "AT "
        ldx index
        lda xs,x
        ldx #0
        jsr put_byte
        lda #','
        jsr put_char
        ldx index
        lda ys,x
        ldx #0
        jsr put_byte
        lda index
        jsr mark_of
        beq figures
        lsr a
        bcc :+
        print 32, NAME_ROW, BAR | CYAN, "VISITED"
        jmp figures
:       print 33, NAME_ROW, BAR | YELLOW, "BEATEN"

figures:
        print 1, NAME_ROW + 1, LABEL, "GRAVITY "
        lda gravity_shown
        ldx gravity_shown+1
        jsr put_hundredths
        print 17, NAME_ROW + 1, LABEL, "AIR "
        ldx air
        lda drags_shown,x
        ldx #0
        jsr put_hundredths
        print 28, NAME_ROW + 1, LABEL, "WIND "
        lda wind_shown
        beq :+
        set_byte ink, WHITE
        jsr wind_arrow
        jsr put_char
        lda wind_shown
:       ldx #0
        jsr put_hundredths
        jsr draw_description

        ldx #GLOBE_COLUMN
        ldy #10
        jsr move_to
        lda colours+SKY
        jsr high_swatch
        ldx #STUFF_GROUND
:       lda colours,x
        jsr swatch
        inx
        cpx #STUFF_BELT
        bne :-
        jmp draw_globe

high_swatch:
    .repeat 4
        asl a
    .endrepeat
swatch: sta ink
        jmp put_space
.endproc

; Returns that letter in A.
.proc wind_arrow
        lda #ARROW_RIGHT
        bit wind_sign
        bpl :+
        lda #ARROW_LEFT
:       rts
.endproc

; Prints it in lines of up to 39 letters that end between words.
.proc draw_description
        set_byte ink, LIGHT_GREY
        set_byte column, WORDS_ROW
        ldx #0
line:   stx count
        ldy column
        inc column
        ldx #1
        jsr move_to
        lda count
        clc
        adc #39
        tax
        cpx length
        bcc :+
        ldx length
        dex
        bne found               ; Always.
back:   dex
:       lda description,x
        cmp #' '
        bne back
found:  stx count+1
        ldx count
:       lda description,x
        jsr put_char
        inx
        cpx count+1
        bne :-
        inx
        cpx length
        bne line
        rts
.endproc
