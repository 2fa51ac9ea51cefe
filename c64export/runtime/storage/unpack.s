; The decoder of Sixiron's packer. Twin: pack/packer.cpp, which describes the stream.

        .export unpack_chunks
        .exportzp packed

        .zeropage
packed:      .res 2             ; The next byte of the stream.
unpacked:    .res 2
run_number:  .res 1
stream_bits: .res 1             ; Those that are left of a byte, and then a 1.

        .segment "UNPACKER"

; Branches if the next bit is 0.
.macro  on_zero_bit target
        .local one
        asl stream_bits
        bcc target
        bne one
        jsr refill
        bcc target
one:
.endmacro

; Reads a number from 1 to 256 into A, and leaves the carry clear.
.macro  read_number
        .local done
        lda #1
        asl stream_bits
        bcc done
        jsr more_digits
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
        jsr literals
        pla
        sta BANKS
        bne unpack_chunks       ; Always.

; Y is 0 wherever a token begins.
literals:
        read_number
        tax
        stx run_number
        bne :+
        dex
:       lda (packed),y
        sta (unpacked),y
        iny
        dex
        bne :-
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
:       ldy #0
        lda run_number
        beq literals
        on_zero_bit same_distance

new_distance:
        read_number
        sbc #0                  ; Less one, since the carry is clear.
        lsr a
        sta distance_high
        tax
        lda (packed),y
        increment packed
        ror a
        sta distance_low
        bne :+
        txa
        beq done
:       lda #1
        bcc :+
        jsr digit
:       adc #1
        jmp match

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
        bcc to_literals
        bne new_distance
        jsr refill
        bcs new_distance
to_literals:
        jmp literals

; The bit that was just taken is a 1, unless Z says that there was none left.
more_digits:
        bne digit
        jsr refill
        bcc done
digit:  asl stream_bits
        bne :+
        jsr refill
:       rol a
        asl stream_bits
        bcs more_digits
done:   rts

; Takes the next byte's first bit into the carry, which must be set. Keeps A.
refill: tax
        lda (packed),y
        rol a
        sta stream_bits
        txa
        increment packed
        rts
.endproc
