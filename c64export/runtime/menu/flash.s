; Keeps the scores in an EasyFlash. Twin: media/crt.hpp.
;
; Two sectors of the low chip each hold a row of slots, and a save goes into the next free one. When a sector is full,
; the other is erased and begun. So the newest whole record is never touched, whenever the power goes.

        .export slot_pages

FIRST_SCORE_BANK = 48
SECTOR_BANKS     = 8
CHIP_END         = $A0          ; The page after the low chip's last.

        .segment "MENUVARS"
slot_bank:   .res 1
slot_page:   .res 1
sector_bank: .res 1             ; The first of the sector in hand...
newest_bank: .res 1             ; ...and of the one with the newest whole record.
slots_used:  .res 1

        .segment "MENUS"
slot_pages:  .res 1             ; A power of two, from 4 on, so that serial numbers in two sectors can be compared.

; Takes in the last whole record of each sector.
.proc load_from_flash
        set_byte scores_found, 0
        sta scores_serial
        set_byte newest_bank, FIRST_SCORE_BANK
        sta scores_read
        jsr sector
        lda #FIRST_SCORE_BANK + SECTOR_BANKS
sector: jsr find_free_slot
back:   dec slots_used
        bmi done
        sec
        lda slot_page
        sbc slot_pages
        bmi :+
        dec slot_bank
        adc #CHIP_END - (>ROM_WINDOW) - 1       ; The carry is set.
:       sta slot_page
        jsr point_at_file
        jsr read_slot
        jsr merge_scores_file
        bcc back
        jsr note_serial
        bcc done
        lda sector_bank
        sta newest_bank
done:   rts
.endproc

; Finds the first free slot of the sector at bank A, or sets the carry if it is full.
.proc find_free_slot
        sta sector_bank
        sta slot_bank
        set_byte slot_page, >ROM_WINDOW
        set_byte slots_used, 0
next:   set_word load_at, temp
        set_word load_left, 1
        jsr read_slot
        clc
        inc temp
        beq done
        inc slots_used
        lda slot_page
        adc slot_pages
        cmp #CHIP_END
        bcc :+
        inc slot_bank
        lda #>ROM_WINDOW
:       sta slot_page
        sec
        lda slot_bank
        sbc sector_bank
        cmp #SECTOR_BANKS
        bcc next
done:   rts
.endproc

.proc read_slot
        lda slot_bank
        sta rom_bank
        set_byte rom_at, 0
        lda slot_page
        sta rom_at+1
        jmp read_rom
.endproc

; Clears `scores_unsaved` if all goes well.
.proc save_to_flash
        jsr load_from_flash
        lda newest_bank
        jsr find_free_slot
        ror slots_used          ; Bit 7 now says that the other sector is to be begun.
        ldx scores_serial
        inx
        txa
        jsr make_scores_file
        ldy #0
        tya
        sta (load_at),y         ; The first byte to be written marks the slot as used.

        sei
        sta CARTRIDGE_BANK
        set_byte BANKS, ALL_ROMS
:
    .repeat ::EAPI_SIZE / 256, page
        lda EAPI_ROM+256*page,y
        sta __EAPI_START__+256*page,y
    .endrepeat
        iny
        bne :-
        jsr EAPI_INIT
        bcs done
        bit slots_used
        bpl write
        lda sector_bank
        eor #SECTOR_BANKS
        .assert FIRST_SCORE_BANK & SECTOR_BANKS = 0, error, "the EOR misses the other sector"
        sta slot_bank
        jsr EAPI_SET_BANK
        lda slot_bank
        ldy #>ROM_WINDOW
        sty slot_page
        jsr EAPI_ERASE_SECTOR
        bcs done

write:  lda slot_bank
        jsr EAPI_SET_BANK
        ldx #0
next:   ldy #0
        lda (load_at),y
        ldy slot_page
        jsr EAPI_WRITE_FLASH
        bcs done
        inx
        bne :+
        inc slot_page
:       increment load_at
        count_down load_left
        bne next
        sta scores_unsaved
done:   set_byte BANKS, RAM_AND_IO
        cli
        rts
.endproc
