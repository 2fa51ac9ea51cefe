; The game's unpacker by itself, for sim65. It unpacks the chunks at `stream_at`, and prints `count` bytes from `first`.

        .macpack longbranch
        .include "system/machine.inc"
        .include "storage/unpack.s"
        .export stream_at, first, count

WRITE = $FFF7                   ; sim65's calls.
EXIT  = $FFF9

        .zeropage
c_stack: .res 2

        .segment "HEADER"
        .byte "sim65", 2, 0, c_stack
        .word start, start

        .code
start:  ldx #$FF
        txs
        set_byte BANKS, RAM_AND_IO
        copy_word packed, stream_at
        jsr unpack_chunks
        set_word c_stack, first
        lda count
        ldx count+1
        jsr WRITE
        lda #0
        jmp EXIT

stream_at: .res 2
first:  .res 2
        .word 1                 ; The standard output.
count:  .res 2

