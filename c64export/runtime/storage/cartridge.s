; The back end of a cartridge, and its start. Items are not packed there. Twin: pack/cartridge_game.cpp.

        .export place_from_cartridge, bank_end, rom_start, ultimax_start, rom_driver

CARTRIDGE_BANK    = $DE00
EASYFLASH_CONTROL = $DE02
EASYFLASH_16K     = $07
ROM_WINDOW  = $8000
ITEM_PLACES = $8010             ; In bank 0. For each item an address, a bank, and a spare byte.
rom_driver  = $9D00             ; And there, the segment CARTRIDGE.
WITH_ROM    = $33               ; The letters' ROM hides the I/O chips, so writes reach the RAM under them.
ALL_ROMS    = $37
BURST       = 64                ; The most bytes that are copied with interrupts off.
SPARE_LINES = 2                 ; Before the next interrupt. Each raster line more gives time for three bytes.

        .segment "CARTRIDGE"
rom_bank:    .res 1
bank_end:    .res 1             ; The page after a bank's last.
rom_words:   .res 4

; Points read_rom at `item`.
.proc open_in_rom
        lda item
        ldx item+1
        stx rom_at+1
        asl a
        rol rom_at+1
        asl a
        rol rom_at+1
        adc #<ITEM_PLACES
        sta rom_at
        lda rom_at+1
        adc #>ITEM_PLACES
        sta rom_at+1
        set_byte rom_bank, 0
        jsr read_words
        lda rom_words+2
        sta rom_bank
        copy_word rom_at, rom_words
        rts
.endproc

.proc read_words
        set_word load_at, rom_words
        set_word load_left, 4
        ; Falls through.
.endproc

; Copies `load_left` bytes from `rom_at` of `rom_bank` to `load_at`, and moves on. About 17 cycles a byte.
.proc read_rom
again:  lda #BURST
        ldx load_left+1
        bne :+
        cmp load_left
        bcc :+
        lda load_left
        bne :+
        rts
:       tax
        clc
        adc rom_at
        bcc :+
        lda #0                  ; It stops at the end of the page, which may be the bank's.
        sbc rom_at
        tax
:       lda rom_bank
        sta CARTRIDGE_BANK
        stx wanted
wait:   jsr has_time
        bcc wait
        php
        sei
        jsr has_time            ; An interrupt may have come in between.
        bcs :+
        plp
        bcs wait                ; Always.
:       txa
        tay
        dey
        set_byte BANKS, WITH_ROM
::rom_at = * + 1
:       lda $FFFF,y
        sta (load_at),y
        dey
        bpl :-
        set_byte BANKS, RAM_AND_IO
        plp
        txa
        add_a load_at
        txa
        add_a rom_at
        lda rom_at+1
        cmp bank_end
        bne :+
        inc rom_bank
        set_byte rom_at+1, >ROM_WINDOW
:       txa
        eor #$FF
        sec
        adc load_left
        sta load_left
        bcs again
        dec load_left+1
        bcc again               ; Always.

; Sets the carry if there is time for a burst, and X to its size.
has_time:
wanted = * + 1
        ldx #0
        lda next_interrupt      ; A split cannot wait for the burst. The tick can.
        cmp #TICK_LINE
        beq done
        sec
        sbc VIC_RASTER
        cmp #SPARE_LINES + BURST / 3 + 1
        bcs enough
        sbc #SPARE_LINES        ; And one more, since the carry is clear.
        bcc done
        sta lines
        asl a
lines = * + 1
        adc #0
        cmp wanted
        bcs enough
        tax
        inx
        sec
enough: bit VIC_IRQ             ; Its line may have just gone by.
        bpl done
        clc
done:   rts
.endproc

; Each chunk is an address, a size and its bytes. A size of 0 ends them.
.proc place_from_cartridge
        jsr open_in_rom
next:   jsr read_words
        ldx #3
:       lda rom_words,x
        sta load_at,x
        dex
        bpl :-
        lda load_left
        ora load_left+1
        beq read_rom::done
        jsr read_rom
        beq next                ; Always.
.endproc

        .segment "ROM"          ; In bank 0.

; An EasyFlash wakes in the Ultimax mode.
.proc ultimax_start
        set_byte EASYFLASH_CONTROL, EASYFLASH_16K
        ; Falls through.
.endproc

; Sets up what the KERNAL would have, and loads the core.
.proc rom_start
        sei
        cld
        ldx #$FF
        txs
        stx CIA1_A_DIRECTION
        set_byte VIC_CONTROL_X, HIRES   ; The first write starts the RAM's refresh on some machines.
        set_byte BANKS, ALL_ROMS
        set_byte BANKS_DIRECTION, $2F
        set_byte CIA2_A_DIRECTION, $3F
        set_byte next_interrupt, TICK_LINE
        inx
        stx VIC_CONTROL_Y
        stx VIC_BORDER
        stx CIA1_B_DIRECTION
        stx item
        stx item+1
:
    .repeat 2, page
        lda rom_driver+256*page,x
        sta __CARTRIDGE_START__+256*page,x
    .endrepeat
        inx
        bne :-
        lda #>(start_game - 1)
        pha
        lda #<(start_game - 1)
        pha
        jmp place_from_cartridge
.endproc
