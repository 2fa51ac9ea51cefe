; The decoder of Sixiron's packer. Twin: pack/packer.cpp, which describes the stream.

        .export unpack_chunks
        .exportzp packed

        .zeropage
packed:      .res 2             ; The next byte of the stream.
unpacked:    .res 2
run_goes_on: .res 1             ; 1 during a run of literals that another follows.
stream_bits: .res 1             ; Those that are left of a byte, and then a 1.

        .segment "UNPACKER"

; Reads the digits of a number into A, and leaves the carry clear. Enter at `digit` if the first is known to be
; there, and else at `more` with a 1 or an empty byte in the flags.
.macro  read_digits more, digit
        .local taken, done
more:   bne digit
        jsr refill
        bcc done
digit:  asl stream_bits
        bne taken
        jsr refill
taken:  rol a
        asl stream_bits
        bcs more
done:
.endmacro

; Reads a number from 1 to 256 into A, and leaves the carry clear.
.macro  read_number
        .local more, digit, done
        lda #1
        asl stream_bits
        bcc done
        read_digits more, digit
done:
.endmacro

; Unpacks the chunks at `packed`: each is an address, high byte first, and a stream. A high byte of 0 ends them.
; Returns 0 in A, with Z set.
.proc unpack_chunks
        ldy #0
        lda (packed),y
        bne :+
        rts
:       sta unpacked+1
        and #$F0
        tax
        lda BANKS
        pha
        cpx #>SPRITES
        bne :+
        set_byte BANKS, ALL_RAM
:       increment packed
        lda (packed),y
        sta unpacked
        increment packed
        set_byte stream_bits, $80
        sty run_goes_on
        jsr literals
        pla
        sta BANKS
        bne unpack_chunks       ; Always.

far:    asl a
        sta distance_low
        lda #1
        bne far_digit           ; Always.
        read_digits far_more, far_digit
        sbc #0                  ; Less one, since the carry is clear.
        lsr a
        ror distance_low
        lsr a
        ror distance_low
        sta distance_high
        jmp length

long_run:
        dex
        inc run_goes_on
        bne run                 ; Always.

; Y is 0 wherever a token begins.
literals:
        read_number
        tax
        beq long_run
run:    lda (packed),y
        sta (unpacked),y
        iny
        dex
        bne run
        tya
        adc packed
        sta packed
        bcc :+
        inc packed+1
        clc
:       tya
        adc unpacked
        sta unpacked
        bcc :+
        inc unpacked+1
:       ldy run_goes_on
        beq :+
        dey
        sty run_goes_on
        beq literals            ; Always.
:       asl stream_bits
        bcc same_distance
        bne new_distance
        jsr refill
        bcc same_distance

new_distance:
        lda (packed),y
        increment packed
        lsr a
        jcs far
        sty distance_high
        lsr a
        sta distance_low
        beq done
length: lda #1
        bcs length_digit
        asl a
        bne match               ; Always.
        read_digits length_more, length_digit
        adc #1
        jmp match
done:   rts

same_distance:
        read_number
match:  tax
        sec
        lda unpacked
distance_low = * + 1
        sbc #0
        sta copy+1
        lda unpacked+1
distance_high = * + 1
        sbc #0
        sta copy+2
copy:   lda $FFFF,y
        sta (unpacked),y
        iny
        dex
        bne copy
        dey
        tya
        adc unpacked            ; The SBC left the carry set.
        sta unpacked
        bcc :+
        inc unpacked+1
:       ldy #0
        asl stream_bits
        bcc :+
        bne new_distance
        jsr refill
        bcs new_distance
:       jmp literals

; Takes the next byte's first bit into the carry, which must be set. Keeps A.
refill: tax
        lda (packed),y
        rol a
        sta stream_bits
        txa
        increment packed
        rts
.endproc
