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
