; Letters from the keyboard.

KEY_DELETE = 1
KEY_RETURN = 2
KEY_STOP   = 3

        .segment "EXPLOREVARS"
key_down:       .res 1

        .segment "EXPLORE"

; By select line, and then by sense line.
key_letters:
        .byte KEY_DELETE, KEY_RETURN, 0, 0, 0, 0, 0, 0
        .byte "3WA4ZSE", 0
        .byte "5RD6CFTX7YG8BHUV9IJ0MKON"
        .byte 0, "PL", 0, 0, 0, 0, 0
        .res 8
        .byte "1", 0, 0, "2", 0, 0, "Q", KEY_STOP

; Returns in A and Z the key that has just gone down, or 0.
.proc read_key
        ldx #$FF
        stx CIA1_A
        lda CIA1_A
        and CIA1_B
        cmp #$FF
        bne none                ; A joystick would type keys of its own.
        ldx #63
next:   lda key_letters,x
        beq up
        txa
        lsr a
        lsr a
        lsr a
        tay
        lda single_bits,y
        eor #$FF
        sta CIA1_A
        txa
        and #7
        tay
        lda CIA1_B
        and single_bits,y
        beq down
up:     dex
        bpl next
none:   lda #0
        beq known               ; Always.
down:   lda key_letters,x
known:  ldx #$FF
        stx CIA1_A
        cmp key_down
        sta key_down
        bne :+
        lda #0
:       jsr sx_key_typed
        tax
        rts
.endproc
