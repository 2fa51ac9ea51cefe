; The C64's half of the fast loader. The drive's is in drive.s, which describes what passes between them.
;
; The C64 sets the pace of every bit, so interrupts, bad lines and sprites may hold it up at any moment.

        .export fast_loader, pack_places, pack_slots, sector_read

ATN_OUT   = $08                 ; In CIA2_A. The rest of it is 0, which gives the VIC-II its bank.
CLOCK_OUT = $10
DATA_OUT  = $20
NEW_TRACK = $80                 ; In a request.

SECTOR        = BLOCK_DATA - 3  ; As it lies on the disk: a mark, two bytes of link, the data and a checksum.
LINK_TRACK    = SECTOR + 1
LINK_SECTOR   = SECTOR + 2
DATA_MARK     = $07
SECTOR_TRIES  = 6
LAST_TRACK    = 40
DIRECTORY_TRACK = 18
DIRECTORY_BLOCKS = 18
DRIVE_PATIENCE = 8              ; In 0.8 s. The drive gives up on a sector within half of this.

        .segment "LOADER"
fast_loader:     .res 1         ; 1 while the drive runs its half.
directory_known: .res 1         ; 1 if `pack_places` is that of the last disk that was seen.
pack_places:     .res 2         ; Where the first track of each pack is kept, from SCORES_A on; then the sectors.
pack_slots:      .res 1         ; How many there are.
requested:       .res 1         ; 1 while the drive is reading `asked_track` and `asked_sector`.
asked_track:     .res 1
asked_sector:    .res 1
sector_tries:    .res 1
serial_byte:     .res 1
blocks_left:     .res 1

; Sends A to the drive, low bit first. About 500 cycles. Keeps Y.
.proc send_byte
        sec
        ror a
        sta serial_byte
        ldx #14                 ; The first bit lasts longer, for a drive that is idling.
next:   lda #CLOCK_OUT
        bcc :+
        lda #CLOCK_OUT | DATA_OUT
:       sta CIA2_A
:       dex
        bne :-
        and #DATA_OUT
        ldx #3
        sta CIA2_A
        lsr serial_byte
        nop
        nop
        bne next
        ldx #0
        nop
        stx CIA2_A
        rts
.endproc

; Has the drive read sector A of track Y.
.proc request
        sta asked_sector
        inc requested
        cpy asked_track
        beq send_byte
        sty asked_track
        ora #NEW_TRACK
        jsr send_byte
        tya
        jmp send_byte
.endproc

; Takes what the drive was asked for, if anything, into SECTOR. Returns a Disk value in A, with Z set if it is fine.
.proc finish_request
        lda #Disk::fine
        lsr requested
        bcc done
        set_byte serial_byte, DRIVE_PATIENCE
wait:   lda CIA2_A
        cmp #$C0
        bcc answered
        dex
        bne wait
        dey
        bne wait
        dec serial_byte
        bne wait
        lda #Disk::garbled
done:   tax
        rts

answered:
        tay
        bmi failed
        lda #>SECTOR
        ldy #0
        jsr receive
        lda #>(SECTOR + 256)
        ldy #4
        jsr receive
        lda #Disk::fine
        beq release             ; Always.
failed: lda #Disk::no_disk
release:
        ldx #ATN_OUT
        jsr hold_lines
        jsr hold_lines
        tax
        rts
.endproc

; Puts X on the lines, and leaves the drive 100 cycles to answer. Returns 0 in X. Keeps A and Y.
.proc hold_lines
        stx CIA2_A
        ldx #20
:       dex
        bne :-
        rts
.endproc

; Receives Y bytes, last first, at SECTOR's low byte of page A. Each pair of bits takes 20 cycles.
.proc receive
        sta store+2
        ldx #ATN_OUT
        jsr hold_lines
next:   ldx #0
        lda CIA2_A
        stx CIA2_A
        lsr a
        lsr a
        ldx #ATN_OUT
        dey
        nop
        nop
        ora CIA2_A
        stx CIA2_A
        lsr a
        lsr a
        ldx #0
        eor #ATN_OUT            ; It is read back with the next pair.
        nop
        nop
        eor CIA2_A
        stx CIA2_A
        lsr a
        lsr a
        ldx #ATN_OUT
        nop
        nop
        nop
        ora CIA2_A
        stx CIA2_A
store:  sta SECTOR,y
        cpy #0
        bne next
        rts
.endproc

; As next_block. The drive is asked for the following sector at once, so that it does not go by meanwhile.
.proc read_quickly
        set_byte sector_tries, SECTOR_TRIES
        lda requested
        beq damaged
again:  jsr finish_request
        bne done
::sector_read:
        lda asked_track
        pha
        lda asked_sector
        pha
        lda LINK_SECTOR
        ldy LINK_TRACK
        beq :+
        cpy #LAST_TRACK + 1
        bcs :+
        and #NEW_TRACK - 1
        jsr request
:       lda SECTOR
        eor #DATA_MARK
        bne wrong
        tax
        lda SECTOR+257
:       eor SECTOR+1,x
        inx
        bne :-
        tax
        bne wrong
        pla
        pla
        ldx #BLOCK_SIZE
        lda LINK_TRACK
        bne :+
        ldx LINK_SECTOR
        dex
:       stx block_left
        lda #Disk::fine
done:   rts

wrong:  jsr finish_request
        pla
        tax
        pla
        tay
        lda #Disk::garbled
        dec sector_tries
        beq :+
        txa
        jsr request
        jmp again
damaged:
        lda #Disk::damaged
:       tax
        rts
.endproc

; As open_pack, for `wanted_pack`.
.proc open_quickly
        lda directory_known
        bne :+
        jsr read_directory
        bne done
:       lda wanted_pack
        jsr find_place
        lda (checksum),y
        tax
        lda (load_at),y
        beq missing
        tay
        txa
        jsr request
        set_byte block_left, 0
done:   rts
missing:
        lda #Disk::missing
        rts
.endproc

; Points (load_at),y at the first track of pack A, and (checksum),y at the sector. Sets the carry if the game has no
; such pack. Keeps X.
.proc find_place
        tay
        iny
        iny
        .assert SCORES_A + 2 = 256, error, "the increments miss the first place"
        clc
        lda pack_places
        sta load_at
        adc pack_slots
        sta checksum
        lda pack_places+1
        sta load_at+1
        adc #0
        sta checksum+1
        cpy pack_slots
        rts
.endproc

; Notes where each pack begins. Returns as open_pack does.
.proc read_directory
        jsr find_place
        ldy pack_slots
:       dey
        lda #0
        sta (load_at),y
        tya
        bne :-
        set_byte blocks_left, DIRECTORY_BLOCKS
        lda #1
        ldy #DIRECTORY_TRACK
        jsr request
block:  jsr read_quickly
        bne done
        tax
:       jsr note_file
        txa
        clc
        adc #32
        tax
        bne :-
        dec blocks_left
        beq :+
        lda requested
        bne block
:       inc directory_known
        jmp finish_request
done:   rts
.endproc

FILE_TYPE   = BLOCK_DATA        ; Of a directory's first entry.
FILE_TRACK  = BLOCK_DATA + 1
FILE_SECTOR = BLOCK_DATA + 2
FILE_NAME   = BLOCK_DATA + 3

; Notes the place of the entry at offset X if it is a pack's. Keeps X.
.proc note_file
        lda FILE_TYPE,x
        bpl done
        lda FILE_NAME+8,x
        cmp #$A0
        bne done
        ldy #0
        lda FILE_NAME,x
        cmp #'P'
        beq :+
        ldy #5
:       stx serial_byte
:       lda FILE_NAME,x
        cmp names,y
        bne other
        inx
        iny
        txa
        and #7
        cmp #5
        bne :-
        cpy #5
        beq digit
        lda FILE_NAME+2,x
        adc #SCORES_A - 'A' - 1         ; The CPY set the carry.
        bne known               ; Always.
digit:  lda #0
        ldy #3
:       asl a                   ; number = 10 * number + digit
        sta checksum
        asl a
        asl a
        clc
        adc checksum
        clc
        adc FILE_NAME,x
        sec
        sbc #'0'
        inx
        dey
        bne :-
known:  ldx serial_byte
        jsr find_place
        bcs done
        lda FILE_TRACK,x
        cmp #LAST_TRACK + 1
        bcs done
        sta (load_at),y
        lda FILE_SECTOR,x
        sta (checksum),y
done:   rts
other:  ldx serial_byte
        rts

names:  .byte "PACK SCORE"
.endproc

; Hands the drive back to its own DOS, and waits while that starts afresh.
.proc stop_fast_loader
        lsr fast_loader
        bcc done
        jsr finish_request
        lda #NEW_TRACK
        jsr send_byte
        lda #0
        sta asked_track
        sta directory_known
        jsr send_byte
await_drive:
        set_byte serial_byte, 40
:       jsr pause               ; A 1541 pulls DATA until it is ready.
        bit CIA2_A
        bmi pause
        dec serial_byte
        bne :-
done:   rts

pause:  ldy #60                 ; 77 ms.
:       dex
        bne :-
        dey
        bne :-
        rts
.endproc
