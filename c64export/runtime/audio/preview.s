; Stands in for the game in a PSID file that plays one tune or one line. See audio/preview.cpp.

        .include "system/machine.inc"
        .export start_tune, play_tune, start_line, block_call, line_address

start_tune:
        lda #0
        sec
        bcs block_call          ; Always.
play_tune:
        lda #0
        clc
block_call:
        jmp $FFFF

start_line:
        sei
        set_byte BANKS, RAM_AND_IO
        lda line_address
        ldx line_address+1
        ldy #0
        jsr block_call
:       clc
        bcc :-

line_address: .word 0
