; The BASIC line, and taking over the machine.

        .segment "STARTUP"
        .word basic             ; The load address.
basic:  .word last_line, 10
        .byte $9E, "2061", 0    ; SYS
last_line:
        .word 0
        .assert * = 2061, error, "SYS misses the start"

        sei
        cld
        ldx #$FF
        txs
        lda #0
        jsr SETMSG
        set_byte CIA1_IRQ, $7F
        lda CIA1_IRQ
        set_byte BANKS, RAM_AND_IO
        jsr unpack_play_code

        set_word target, __HIGH_START__
        ldx #>__HIGH_SIZE__
        lda #0
        jsr fill_pages
        ldx #TABLES_SIZE - 1
:       lda catalogue_tables,x
        sta tables,x
        dex
        bpl :-

        jsr start_sound
        jsr start_video
        jsr start_kernal
        jsr sx_init
        jsr start_packs
        lda #'S'
        ldx #0
        ldy #SPRITE_PACK
        jsr find_entry
        set_word target, SPRITES
        jsr unpack_sprites

        set_byte players, 1
        lda self_play
        sta pilot
        ldx start_hole
        jeq title_screen
        dex
        jmp start_round_at

        .code

; A 1541 loads more slowly than the C64 unpacks, so on a disk the code from play_code to program_end is packed.
; The file has its tail there instead: the catalogue, the sprites and then the packed code. This moves the tail
; up to program_end, last page first, and unpacks the code into the gap.
.proc unpack_play_code
        ldx tail_pages
        beq done
        set_byte VIC_BORDER, BLACK
        sta VIC_CONTROL_Y       ; The decoder's tables are on the screen.
        set_word source, play_code
        set_word target, program_end
        txa
        clc
        adc source+1
        sta source+1
        txa
        adc target+1
        sta target+1
        ldy #0
page:   dec source+1
        dec target+1
byte:   lda (source),y
        sta (target),y
        iny
        bne byte
        dex
        bne page
        set_word target, play_code
        copy_word entry+Entry::offset, packed_play
        jmp inflate
done:   rts
.endproc

; Fills X pages from `target` with A.
.proc fill_pages
        ldy #0
next:   sta (target),y
        iny
        bne next
        inc target+1
        dex
        bne next
        rts
.endproc
