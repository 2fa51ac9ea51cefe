; From RUN to the core. Twin: pack/boot_file.cpp.
;
; A boot file is this stub, the unpacker, and packed chunks. A disk's has only what is needed to load the core.

        .export stream_pages, stream_end, stream_entry, boot_from_disk, core_header, keys_at_boot

STREAM_TOP = $FF00
UNPACKER_REST = __UNPACKER_LAST__ - __UNPACKER_START__ - 256

        .segment "STUB"
        .word basic             ; The load address.
basic:  .word last_line, 10
        .byte $9E, "2061", 0    ; SYS
last_line:
        .word 0
        .assert * = 2061, error, "SYS misses the start"

; Moves the chunks to the top of memory, last page first, and unpacks them from there.
        sei
        cld
        ldx #$FF
        txs
        set_byte VIC_BORDER, BLACK
        sta VIC_CONTROL_Y
        set_byte BANKS, ALL_RAM
stream_pages = * + 1
        ldx #0
        ldy #0
:       dec stream_end+1
        dec stream_top+1
stream_end = * + 1
:       lda $FFFF,y
stream_top = * + 1
        sta STREAM_TOP,y
        iny
        bne :-
        dex
        bne :--
        copy_word packed, stream_top
:       lda __STUB_LAST__,y
        sta __UNPACKER_START__,y
        lda __STUB_LAST__+UNPACKER_REST,y
        sta __UNPACKER_START__+UNPACKER_REST,y
        iny
        bne :-
        lda stream_entry+1
        pha
        lda stream_entry
        pha
        jmp unpack_chunks
stream_entry: .res 2            ; Where to go on, less one.

        .segment "BOOT"

core_header: .tag Header

.proc boot_from_disk
        set_byte BANKS, WITH_KERNAL
        set_byte CIA1_IRQ, $7F
        lda CIA1_IRQ
        lda #0
        sta item
        sta item+1
        jsr SETMSG
        lda LAST_DEVICE
        cmp #8
        bcs :+
        lda #8
:       sta device
        bit CIA2_A              ; A drive that has just been switched on would never answer.
        bmi :+
        jsr stop_fast_loader::await_drive
:
        set_byte CIA1_A, $01    ; Any key but those beside return, which may still be down.
        lda CIA1_B
::keys_at_boot:
        cmp #$FF
        bne slowly
        jsr install_fast_loader
        lda fast_loader
        sta fast_wanted
        beq slowly
        jsr fetch_from_disk
        bne :+
        jsr place_from_disk
        beq loaded
:       jsr stop_fast_loader

slowly: lda #1
        ldx device
        ldy #0
        jsr SETLFS
        lda #complaint_end - name
        ldx #<name
        ldy #>name
        jsr SETNAM
        sec                     ; LOAD drops the header's first two bytes.
        lda core_header+Header::address
        sbc #.sizeof(Header) - 2
        tax
        lda core_header+Header::address+1
        sbc #0
        tay
        lda #0
        jsr LOAD
        bcs complain
        ldx #.sizeof(Header) - 1
:       lda core_header,x
        sta header,x
        dex
        bpl :-
        jsr place_from_disk
        bne complain
loaded: sei
        jmp start_game

; The game has no letters of its own yet, so this is on the KERNAL's screen. It tries again by itself.
complain:
        jsr CINT
        ldx #0
:       lda complaint,x
        jsr CHROUT
        inx
        cpx #complaint_end - complaint
        bne :-
        set_byte load_left, 25
:       jsr stop_fast_loader::pause
        dec load_left
        bne :-
        set_byte VIC_CONTROL_Y, 0
        jmp boot_from_disk

complaint: .byte "NO DRIVE OR DISK, OR DAMAGED: "
name:   .byte "PACK 000"
complaint_end:
.endproc
