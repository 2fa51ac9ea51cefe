; CRC-16/CCITT-FALSE. Twin: crc16 in pack/item.cpp.

CHECKSUM_LOW  = $0400           ; Tables, made anew each time, since the queue lies here during a hole.
CHECKSUM_HIGH = $0500

        .zeropage
load_at:     .res 2             ; The storage's own pointer and count, which the background may use.
load_left:   .res 2
checksum:    .res 2

        .segment "CHECKSUM"

; Sets `checksum` from `load_left` bytes at `load_at`, of which there is at least one. 30,000 cycles, and 32 a byte.
.proc compute_checksum
        ldx #0
entry:  stx checksum+1
        lda #0
        ldy #8
shift:  asl a
        rol checksum+1
        bcc :+
        eor #$21
        pha
        lda checksum+1
        eor #$10
        sta checksum+1
        pla
:       dey
        bne shift
        sta CHECKSUM_LOW,x
        lda checksum+1
        sta CHECKSUM_HIGH,x
        inx
        bne entry

        dex
        stx checksum
        stx checksum+1
        sec                     ; Y starts where it has just the odd bytes left to count.
        tya
        sbc load_left
        tay
        beq next
        inc load_left+1
        clc
        lda load_at
        adc load_left
        sta load_at
        bcs next
        dec load_at+1
next:   lda (load_at),y
        eor checksum+1
        tax
        lda checksum
        eor CHECKSUM_HIGH,x
        sta checksum+1
        lda CHECKSUM_LOW,x
        sta checksum
        iny
        bne next
        inc load_at+1
        dec load_left+1
        bne next
        rts
.endproc
