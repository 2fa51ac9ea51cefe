; Byte products, and the long multiplications built on them. Twin: core/math/multiply.hpp.
;
; set_factor          Takes one factor from A, for any number of products. Clobbers A.
; byte_product low    (A low) = factor * Y. Keeps X, and clobbers Y.

.if SX_QUARTER_SQUARES

; a * b = (a+b)^2 / 4 - (a-b)^2 / 4. A pointer's low byte adds the factor to the index, or takes it away.

        .segment "SXZP": zeropage
of_sum_lo:      .res 2
of_sum_hi:      .res 2
of_gap_lo:      .res 2
of_gap_hi:      .res 2
sx_product:     .res 1

        .segment "SXTABLES"
sums_lo:        .res 512        ; n^2 / 4
sums_hi:        .res 512
gaps_lo:        .res 512        ; (n-255)^2 / 4
gaps_hi:        .res 512
        .assert <sums_lo = 0, lderror, "SXTABLES must start on a page"

.macro set_factor
        sta of_sum_lo
        sta of_sum_hi
        eor #$FF
        sta of_gap_lo
        sta of_gap_hi
.endmacro

.macro byte_product low
        sec
        lda (of_sum_lo),y
        sbc (of_gap_lo),y
        sta low
        lda (of_sum_hi),y
        sbc (of_gap_hi),y
.endmacro

        .segment "SXCODE"

; (A sx_product) = A * Y. Clobbers nothing else. 47 cycles on average.
sx_multiply:
        set_factor
        byte_product sx_product
        rts

; Fills the tables. Clobbers A, X and Y. About 35,000 cycles.
.proc sx_init
        lda #>sums_lo
        sta of_sum_lo + 1
        lda #>sums_hi
        sta of_sum_hi + 1
        lda #>gaps_lo
        sta of_gap_lo + 1
        lda #>gaps_hi
        sta of_gap_hi + 1
        ldx #0
        stx scratch
        stx scratch + 1
        ; (n+1)^2 / 4 = n^2 / 4 + (n+1) / 2, in whole numbers. The carry is bit 8 of n.
first:  clc
        jsr grow
        sta sums_hi,x
        lda scratch
        sta sums_lo,x
        inx
        bne first
second: sec
        jsr grow
        sta sums_hi + 256,x
        lda scratch
        sta sums_lo + 256,x
        inx
        bne second
        ldy #255
mirror: lda sums_lo,y
        sta gaps_lo,x
        sta gaps_lo + 255,y
        lda sums_hi,y
        sta gaps_hi,x
        sta gaps_hi + 255,y
        dey
        inx
        bne mirror
        rts

grow:   txa
        ror a
        clc
        adc scratch
        sta scratch
        lda scratch + 1
        adc #0
        sta scratch + 1
        rts
.endproc

.else

; a * b = (a^2 + b^2 - (a-b)^2) / 2

        .segment "SXZP": zeropage
factor:         .res 1
kept_x:         .res 1
sx_product:     .res 1

        .segment "SXTABLES"
squares_lo:     .res 256
squares_hi:     .res 256

.macro set_factor
        sta factor
.endmacro

.macro byte_product low
        stx kept_x
        jsr times_factor
        ldx sx_product
        stx low
        ldx kept_x
.endmacro

        .segment "SXCODE"

; (A sx_product) = A * Y. Clobbers X and Y. 75 cycles on average.
sx_multiply:
        sta factor
.proc times_factor
        ; The larger square less the gap's cannot borrow, so only the last sum needs a 17th bit.
        tya
        sec
        sbc factor
        bcc factor_larger
        tax
        lda squares_lo,y
        sbc squares_lo,x
        sta sx_product
        lda squares_hi,y
        sbc squares_hi,x
        ldy factor
finish: tax
        clc
        lda sx_product
        adc squares_lo,y
        sta sx_product
        txa
        adc squares_hi,y
        ror a
        ror sx_product
        rts

factor_larger:
        eor #$FF                ; X = gap - 1
        tax
        sty sx_product
        ldy factor
        sec
        lda squares_lo,y
        sbc squares_lo + 1,x
        pha
        lda squares_hi,y
        sbc squares_hi + 1,x
        tax
        ldy sx_product
        pla
        clc
        adc squares_lo,y
        sta sx_product
        txa
        adc squares_hi,y
        ror a
        ror sx_product
        rts
.endproc

; Fills the table: (n+1)^2 = n^2 + n + (n+1). Clobbers A, X and Y. About 10,000 cycles.
.proc sx_init
        ldx #0
        ldy #0
        txa
next:   sta squares_lo,x
        pha
        tya
        sta squares_hi,x
        pla
        stx scratch
        clc
        adc scratch
        bcc :+
        iny
:       sec
        adc scratch
        bcc :+
        iny
:       inx
        bne next
        rts
.endproc

.endif

        .segment "SXZP": zeropage

; What add_scaled multiplies: the top two bytes of a magnitude, and its sign.
SPEED_X = 0
SPEED_Y = 1
IMPULSE = 2
GRIP    = 3
operand_lo:     .res 4
operand_hi:     .res 4
operand_kind:   .res 4          ; Bit 7: negative. Bit 0: 1 or more, so the bytes are WHOLE and HIGH.

        .segment "SXBSS"
fraction:       .res 2          ; Low byte first.

        .segment "SXCODE"

; (term scratch) = A * the magnitude of the number at X: four bytes, the lowest in scratch.
; Clobbers A and Y. 135 cycles.
.proc times_number
        set_factor
        ldy LOW,x
        byte_product scratch
        sta term + LOW
        ldy WHOLE,x
        byte_product term + HIGH
        sta term + WHOLE
        ldy HIGH,x
        byte_product scratch + 1
        tay
        clc
        lda scratch + 1
        adc term + LOW
        sta term + LOW
        tya
        adc term + HIGH
        sta term + HIGH
        bcc :+
        inc term + WHOLE
:       rts
.endproc

; term = the magnitude of the number at X * fraction / 65536, rounded: Full precision.
; Clobbers A, Y and sum. 350 cycles; 200 if the fraction is under 256.
.proc multiply_full
        lda fraction
        jsr times_number
        ; The low byte's share, in 2^24ths, with the half that rounds. It stays under 2^21.
        lda term + LOW
        cmp #$80
        eor #$80
        sta sum + LOW
        lda term + HIGH
        adc #0
        sta sum + HIGH
        lda term + WHOLE
        adc #0
        sta sum + WHOLE
        lda fraction + 1
        bne large
        sta term + WHOLE
        lda sum + WHOLE
        sta term + HIGH
        lda sum + HIGH
        sta term + LOW
        rts

large:  jsr times_number
        clc
        lda scratch
        adc sum + LOW
        lda term + LOW
        adc sum + HIGH
        sta term + LOW
        lda term + HIGH
        adc sum + WHOLE
        sta term + HIGH
        bcc :+
        inc term + WHOLE
:       rts
.endproc

; Makes `number`'s magnitude an operand, with the sign in A. From 1 up it is rounded to Fine precision.
; Clobbers A and Y.
.macro load_operand operand, number
        .local small, done
        ldy number + WHOLE
        beq small
        ora #1
        sta operand_kind + operand
        lda number + LOW
        asl a
        lda number + HIGH
        adc #0
        sta operand_lo + operand
        bcc done
        iny
        bcs done
small:  sta operand_kind + operand
        lda number + LOW
        sta operand_lo + operand
        ldy number + HIGH
done:   sty operand_hi + operand
.endmacro

; sum += scale(operand X, factor Y); or -=, if bit 7 of A is set. A factor is in 256ths: see hole.s.
; Clobbers A, Y and term. 150 cycles.
.proc add_scaled
        eor factor_sign,y
        eor operand_kind,x
        sta term_sign
        lda factor_whole,y
        bne wholes
part:   lda factor_part,y
        beq done
        set_factor
        ldy operand_lo,x
        byte_product term + LOW
        sta term + HIGH
        ldy operand_hi,x
        byte_product scratch
        tay
        lda scratch
        clc
        adc term + HIGH
        bcc :+
        iny
:       sta term + HIGH         ; The product is (Y HIGH LOW).
        lda term_sign
        lsr a
        bcs add_term            ; 8.8 times 256ths is in 65536ths already.
        asl term + LOW
        lda term + HIGH
        adc #0
        sta term + LOW
        tya
        adc #0
        sta term + HIGH
        ldy #0

add_term:
        bit term_sign
        bmi minus
        clc
        lda term + LOW
        adc sum + LOW
        sta sum + LOW
        lda term + HIGH
        adc sum + HIGH
        sta sum + HIGH
        tya
        adc sum + WHOLE
        sta sum + WHOLE
done:   rts

minus:  sty term + WHOLE
        subtract sum, term, sum
        rts

        ; Each whole 256 of the factor adds the operand itself.
wholes: sta scratch
        sty scratch + 1
        lda term_sign
        lsr a
        lda operand_lo,x
        ldy operand_hi,x
        bcs large
        sta term + LOW
        sty term + HIGH
        ldy #0
        beq again
large:  sta term + HIGH
        lda #0
        sta term + LOW
again:  jsr add_term
        dec scratch
        bne again
        ldy scratch + 1
        jmp part
.endproc
