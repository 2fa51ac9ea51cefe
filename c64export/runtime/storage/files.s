; Reading packs through the KERNAL's jump table, for a drive that cannot run the fast loader.
;
; Every name starts with "0:". Otherwise a 1541 that has once found no disk goes on to look in a drive 1, and
; calls a missing file "drive not ready".

        .export name_stem

FILE_CHANNEL   = 2              ; Each is also its file's number.
STATUS_CHANNEL = 15
OPEN_TRIES     = 3              ; A drive cannot read for about two seconds after a change of disk.
RETRY_TICKS    = 50
PROGRESS_ROW   = 24
PROGRESS_CELLS = 32
PROGRESS_BAR   = SCREEN + PROGRESS_ROW * 40 + 8

        .segment "VARS"
file_ended:  .res 1
tries_left:  .res 1
drive_code:  .res 1             ; The number of the drive's message, in BCD.
progress_cells: .res 1          ; Of the bar, still to fill.
progress:    .res 1             ; Grows by PROGRESS_CELLS with each block, and falls by the item's blocks with each cell.

        .data
save_name:   .byte "@"
file_name:   .byte "0:"
name_stem:   .res 8
FILE_NAME_SIZE = * - file_name

        .segment "KERNAL"

; Spells the name of `wanted_pack`.
.proc spell_pack
        lda wanted_pack
        sta number
        set_byte number+1, 0
        jsr to_digits
        ldx #7
:       lda digits-3,x
        cpx #5
        bcs :+
        lda note_file::names,x
:       ldy wanted_pack
        cpy #SCORES_A
        bcc :+
        lda scores_stem,x
:       sta name_stem,x
        dex
        bpl :---
        iny
        bne :+
        inc name_stem+7
:       rts
scores_stem: .byte "SCORES A"
.endproc

; Closing this channel closes all the drive's files, so it is opened first and closed last.
.proc open_status
        lda #STATUS_CHANNEL
        ldx device
        tay
        jsr SETLFS
        lda #0
        jsr SETNAM
        jmp OPEN
.endproc

; Makes the drive talk on channel X.
.proc start_input
        feed_watchdog
        jsr CHKIN
        jcs drive_gone
        rts
.endproc

; Reads the drive's message, which also stops its light blinking, and returns its number in A.
.proc read_status
        ldx #STATUS_CHANNEL
        jsr start_input
        jsr CHRIN
    .repeat 4
        asl a
    .endrepeat
        sta drive_code
        jsr CHRIN
        and #$0F
        ora drive_code
        sta drive_code
rest:   jsr CHRIN
        jsr READST
        and #$FF
        beq rest
        and #$BF                ; Anything but the end of the message is a fault.
        jne drive_gone
        jsr CLRCHN
        lda drive_code
        rts
.endproc

; As open_pack, for `wanted_pack`.
.proc open_slowly
        jsr spell_pack
        set_byte tries_left, OPEN_TRIES
try:    jsr try_opening
        cmp #Disk::no_disk
        bne done
        dec tries_left
        beq done
        set_byte ticks, 0
        sta file_ended
:       lda ticks
        cmp #RETRY_TICKS
        bcc :-
        bcs try                 ; Always.
done:   tax
        rts
.endproc

.proc try_opening
        set_byte file_ended, 0
        jsr enter_kernal
        jsr open_status
        lda #FILE_CHANNEL
        ldx device
        tay
        jsr SETLFS
        lda #FILE_NAME_SIZE
        ldx #<file_name
        ldy #>file_name
        jsr SETNAM
        jsr OPEN
        jcs drive_gone
        ; CHKIN can wait for ever on a file that did not open, so the drive is asked first.
        jsr read_status
        cmp #$20
        bcc opened
        ldx #Disk::no_disk
        cmp #$74                ; Drive not ready.
        beq :+
        cmp #$21                ; No sync mark.
        beq :+
        ldx #Disk::missing
        cmp #$62
        beq :+
        ldx #Disk::damaged
:       txa
        bne close_files         ; Always.
opened: lda #Disk::fine
        jmp leave_kernal
.endproc

.proc close_slowly
        jsr enter_kernal
        jsr read_status
        lda #Disk::fine
        ; Falls through.
.endproc

; Leaves the KERNAL with the Disk value in A.
.proc close_files
        pha
        lda #FILE_CHANNEL
        jsr CLOSE
        lda #STATUS_CHANNEL
        jsr CLOSE
        pla
        jmp leave_kernal
.endproc

; As next_block.
.proc read_slowly
        lda #Disk::damaged
        ldx file_ended
        bne done
        jsr fill_bar
        jsr enter_kernal
        ldx #FILE_CHANNEL
        jsr start_input
        set_byte block_left, 0
next:   feed_watchdog
        jsr CHRIN
        ldx block_left
        sta BLOCK_DATA,x
        inc block_left
::after_slow_byte = * + 1
        jsr READST
        sta file_ended
        tax
        bne :+
        lda block_left
        cmp #BLOCK_SIZE
        bne next
:       jsr CLRCHN
        lda file_ended
        and #$BF                ; Anything but the end of the file is a fault.
        beq :+
        lda #Disk::damaged
:       jmp leave_kernal
done:   rts
.endproc

; Moves the bar on by a block of the item in `header`, if there is a bar.
.proc fill_bar
        lda load_left+1
        beq done
        clc
        lda progress
        adc #PROGRESS_CELLS
next:   sta progress
        ldx progress_cells
        beq done
        sec
        sbc header+Header::size+1
        bcc done
        dec progress_cells
        pha
        txa
        eor #$FF
        tax
        set_byte {PROGRESS_BAR+PROGRESS_CELLS-$FF,x}, GREEN * $11
        pla
        jmp next
done:   rts
.endproc

; As fetch_item, under a bar. The page must be all text while the KERNAL runs, so any other is cleared.
.proc fetch_slowly
        jsr clear_splits
        set_byte progress_cells, PROGRESS_CELLS
        set_byte progress, 0
        ldy #PROGRESS_ROW
        lda #DARK_GREY << 4
        jsr paint_row
        print 0, PROGRESS_ROW, LIGHT_GREY, "LOADING "
        jsr fetch_from_disk
        pha
        set_byte progress_cells, 0
        ldy #PROGRESS_ROW
        jsr clear_row
        pla
        rts
.endproc
