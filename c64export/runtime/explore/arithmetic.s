; Slow, small sums for a planet's constants.

borrowed .set SHARED
        borrow sum, 4
        borrow factor, 2
        borrow remainder, 2
        borrow square, 4
        borrow guess, 2
        borrow trial, 2
WITH_SUMS = borrowed

; sum = A + 256 X. Keeps A, X and Y.
.proc take
        sta sum
        stx sum+1
        pha
        lda #0
        sta sum+2
        sta sum+3
        pla
        rts
.endproc

; sum = (A + 256 X)^2
.proc take_square
        jsr take
        ; Falls through.
.endproc

; Multiplies `sum`, which must be a word, by A + 256 X. Keeps Y. About 800 cycles.
.proc multiply
        sta factor
        stx factor+1
        ldx #17
        clc
shift:  ror sum+3
        ror sum+2
        ror sum+1
        ror sum
        bcc :+
        add_words sum+2, sum+2, factor
:       dex
        bne shift
        rts
.endproc

; Divides `sum` by A + 256 X, which is under 32768, and returns the quotient's low word in A and X.
; About 2,000 cycles.
.proc divide
        sta factor
        stx factor+1
        ldx #32
        lda #0
        sta remainder
        sta remainder+1
shift:  asl sum
        rol sum+1
        rol sum+2
        rol sum+3
        rol remainder
        rol remainder+1
        sec
        lda remainder
        sbc factor
        tay
        lda remainder+1
        sbc factor+1
        bcc :+
        sta remainder+1
        sty remainder
        inc sum
:       dex
        bne shift
        lda sum
        ldx sum+1
        rts
.endproc

; Copies `sum` to `square`.
.proc keep_square
        ldx #3
:       lda sum,x
        sta square,x
        dex
        bpl :-
        rts
.endproc

; Returns the root of `sum`, rounded down, in A and X. Twin: squareRoot. About 14,000 cycles.
.proc square_root
        jsr keep_square
        lda #0
        sta guess
        sta guess+1
        set_word trial, $8000
try:    jsr flip
        jsr take_square
        lda square
        cmp sum
    .repeat 3, n
        lda square+1+n
        sbc sum+1+n
    .endrepeat
        bcs :+
        jsr flip
:       lsr trial+1
        ror trial
        bcc try
flip:   lda guess+1
        eor trial+1
        sta guess+1
        tax
        lda guess
        eor trial
        sta guess
        rts
.endproc

; Turns A + 256 X hundredths of a m/s^2 into 65536ths of a px/frame^2, in the same registers: it multiplies by
; 2^17 / 15625, and rounds. Twin: bakeAcceleration.
.proc bake_acceleration
        asl a
        sta sum+2
        txa
        rol a
        sta sum+3
        set_word sum, 15625 / 2
        lda #<15625
        ldx #>15625
        jmp divide
.endproc
