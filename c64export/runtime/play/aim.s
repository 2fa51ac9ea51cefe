; The aim that a stroke starts with, and the sums that it and the arc need.

.struct Constants               ; The start of a hole image.
        gravity    .word        ; 65536ths of a px a frame, each frame.
        wind       .word
        wind_sign  .byte
        drag       .word        ; 65536ths lost a frame.
        power_step .word        ; 65536ths of a px a frame.
.endstruct

LOB       = 32                  ; Angles: half way up...
STEEP_LOB = 44                  ; ...and for a cup that is high above.

        .zeropage
factor:      .res 2
product:     .res 4

        .segment "PLAYVARS"
reach:       .res 4
trial_power: .res 1

        .segment "PLAYCODE"

; Sets `factor` to the word at offset Y of the hole's Constants.
.proc take_constant
        copy_word source, scene+Scene::image
        lda (source),y
        sta factor
        iny
        lda (source),y
        sta factor+1
        rts
.endproc

; product = factor * the word in A and X, low byte first. About 500 cycles. Keeps Y.
.proc multiply_words
        sta product
        stx product+1
        lda #0
        sta product+2
        ldx #17
        clc
        bcc shift               ; Always.
next:   bcc shift
        pha
        clc
        lda product+2
        adc factor
        sta product+2
        pla
        adc factor+1
shift:  ror a
        ror product+2
        ror product+1
        ror product
        dex
        bne next
        sta product+3
        rts
.endproc

; Sets `factor` to the speed of power A, in 256ths of a px a frame.
.proc speed_of_power
        pha
        ldy #Constants::power_step
        jsr take_constant
        pla
        ldx #0
        jsr multiply_words
        copy_word factor, product+1
        rts
.endproc

; Aims the player at the cup, with the power that would carry seven eighths of the way in still air. A lob at 45
; degrees goes speed * speed / gravity, and a height counts one and a half times.
.proc suggest_aim
        jsr measure_to_cup
        stx golfer_facing
        ldy #LOB
        sec
        lda ball_y
        sbc scene+Scene::cup_y
        tax
        lda ball_y+1
        bmi level
        bcc level
        lda temp+1
        bne :+
        cpx temp
        bcc :+
        ldy #STEEP_LOB
:       txa
        add_a temp
        txa
        lsr a
        add_a temp
level:  tya
        ldx golfer_facing
        beq :+
        eor #$7F
        clc
        adc #1
:       ldx player
        sta angles,x

        copy_word count, temp
        lda temp+1
        jsr to_column
        sta temp
        sec
        lda count
        sbc temp
        pha
        lda count+1
        sbc #0
        tax
        ldy #Constants::gravity
        jsr take_constant
        pla
        jsr multiply_words
        ldx #3
:       lda product,x
        sta reach,x
        dex
        bpl :-

        set_byte trial_power, 0 ; The most that falls short, bit by bit.
        lda #MAX_POWER / 2
try:    sta count
        ora trial_power
        jsr speed_of_power
        ldx factor+1
        lda factor
        jsr multiply_words
        lda product
        cmp reach
    .repeat 3, i
        lda product+1+i
        sbc reach+1+i
    .endrepeat
        bcs :+
        lda count
        ora trial_power
        sta trial_power
:       lda count
        lsr a
        bne try
        ldx player
        ldy trial_power
        iny
        tya
        sta powers,x
        rts
.endproc

; Has the golfer face the way of the aim.
.proc turn_golfer
        ldx player
        sec
        lda angles,x
        sbc #64 + 1
        cmp #128 - 1
        lda #0
        bcs :+
        lda #FACING_LEFT
:       sta golfer_facing
        rts
.endproc
