; Reading and writing files, through the KERNAL's jump table alone.
;
; Every name starts with "0:". Otherwise a 1541 that has once found no disk goes on to look in a drive 1, and
; calls a missing file "drive not ready".

FILE_CHANNEL   = 2              ; Each is also its file's number.
STATUS_CHANNEL = 15
OPEN_TRIES     = 3              ; A drive cannot read for about two seconds after a change of disk.
RETRY_TICKS    = 50
PROGRESS_ROW   = 24
PROGRESS_CELLS = 32
PROGRESS_BAR   = SCREEN + PROGRESS_ROW * 40 + 8

        .zeropage
file_at:     .res 2             ; Where the next byte goes.
file_left:   .res 2

        .segment "VARS"
file_name:   .res 3             ; SETNAM's A, X and Y.
file_result: .res 1
tries_left:  .res 1
drive_code:  .res 1             ; The number of the drive's message, in BCD.
progress_cells: .res 1          ; Of the bar, still to fill.
progress_step: .res 2           ; Bytes a cell.
progress_left: .res 2

        .code

; Keeps the name that has length A and is at X, Y.
.proc keep_name
        sta file_name
        stx file_name+1
        sty file_name+2
        rts
.endproc

; Gives the KERNAL the name that was kept, and FILE_CHANNEL's number with the secondary address in Y.
.proc name_file
        lda #FILE_CHANNEL
        ldx device
        jsr SETLFS
        lda file_name
        ldx file_name+1
        ldy file_name+2
        jmp SETNAM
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

; Reads the drive's message, which also stops its light blinking, and returns its number in A and `drive_code`.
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

; Reads `file_left` bytes to `file_at` from the file whose name has length A and is at X, Y, and fills the
; progress bar if there is one. Returns a Disk value in A, with Z set if it is fine.
.proc read_file
        jsr keep_name
        set_byte tries_left, OPEN_TRIES
try:    jsr try_reading
        cmp #Disk::no_disk
        bne done
        dec tries_left
        beq done
        set_byte ticks, 0
:       lda ticks
        cmp #RETRY_TICKS
        bcc :-
        bcs try                 ; Always.
done:   ldx #0
        stx progress_cells
        tax
        rts
.endproc

.proc try_reading
        jsr enter_kernal
        jsr open_status
        ldy #FILE_CHANNEL
        jsr name_file
        jsr OPEN
        jcs drive_gone
        ; CHKIN can wait for ever on a file that did not open, so the drive is asked first.
        jsr read_status
        cmp #$20
        bcc opened
        ldx #Disk::no_disk
        cmp #$74                ; Drive not ready.
        beq close
        cmp #$21                ; No sync mark.
        beq close
        ldx #Disk::missing
        cmp #$62
        beq close
        ldx #Disk::damaged
        bne close               ; Always.
opened: jsr read_bytes
close:  stx file_result
        jsr CLRCHN
        lda #FILE_CHANNEL
        jsr CLOSE
        lda file_result
        cmp #Disk::damaged
        bne close_status
        jsr read_status
        ; Falls through.
.endproc

; Leaves the KERNAL with `file_result`.
.proc close_status
        lda #STATUS_CHANNEL
        jsr CLOSE
        lda file_result
        jmp leave_kernal
.endproc

; Reads the open file. Returns a Disk value in X.
.proc read_bytes
        ldx #FILE_CHANNEL
        jsr start_input
next:   feed_watchdog
        jsr CHRIN
        ldy #0
        sta (file_at),y
        increment file_at
        jsr READST
        tay
        ldx #Disk::damaged
        and #$BF                ; Anything but the end of the file is a fault.
        bne done
        count_down file_left
        beq complete
        tya
        bne done
        count_down progress_left
        bne next
        copy_word progress_left, progress_step
        lda progress_cells
        beq next
        dec progress_cells
        eor #$FF
        sec
        adc #PROGRESS_CELLS
        tax
        set_byte {PROGRESS_BAR,x}, GREEN * $11
        bne next                ; Always.
complete:
        ldx #Disk::fine
done:   rts
.endproc

; Saves the bytes from `file_at` up to `file_left` in the file whose name has length A and is at X, Y.
; Returns as read_file does. SAVE alone reports success on a protected disk.
.proc write_file
        jsr keep_name
        jsr enter_kernal
        ldy #1
        jsr name_file
        lda #file_at
        ldx file_left
        ldy file_left+1
        jsr SAVE
        jsr open_status
        jsr read_status
        ldx #Disk::fine
        cmp #$20
        bcc known
        ldx #Disk::protected
        cmp #$26
        beq known
        ldx #Disk::refused
known:  stx file_result
        jmp close_status
.endproc

; Shows an empty progress bar at the foot of a page of text, for the next file, which has `count` bytes.
.proc show_progress_bar
        copy_word progress_step, count
        ldx #5
        .assert PROGRESS_CELLS = 1 << 5, error, "the shifts miss the bar's length"
:       lsr progress_step+1
        ror progress_step
        dex
        bne :-
        increment progress_step
        copy_word progress_left, progress_step
        set_byte progress_cells, PROGRESS_CELLS
        ldy #PROGRESS_ROW
        lda #DARK_GREY << 4
        jsr paint_row
        print 0, PROGRESS_ROW, LIGHT_GREY, "LOADING "
        rts
.endproc
