; Reading and writing files, through the KERNAL's jump table alone.

FILE_NUMBER   = 2
STATUS_NUMBER = 15
PROGRESS_ROW  = 24
PROGRESS_BAR  = SCREEN + PROGRESS_ROW * 40 + 8
KERNAL_ZP     = $90             ; From here on the zero page is the KERNAL's, or else the engine's.

        .import __SXZP_RUN__
        .assert __SXZP_RUN__ <= KERNAL_ZP, lderror, "the game's own zero page runs into the KERNAL's"

.enum Disk                      ; How a read went.
        fine
        missing
        damaged
.endenum

        .zeropage
file_at:     .res 2             ; Where the next byte goes.
file_left:   .res 2

        .segment "VARS"
device:      .res 1
file_result: .res 1
progress:    .res 1             ; The cell of the bar to fill next.
progress_step: .res 2           ; Bytes a cell.
progress_left: .res 2
other_zp:    .res $100 - KERNAL_ZP

        .code

.proc start_disk
        lda LAST_DEVICE
        cmp #8
        bcs :+
        lda #8
:       sta device
        ; Falls through.
.endproc

.proc swap_zero_page
        ldx #KERNAL_ZP
next:   lda other_zp-KERNAL_ZP,x
        ldy $00,x
        sta $00,x
        tya
        sta other_zp-KERNAL_ZP,x
        inx
        bne next
        rts
.endproc

.proc enter_kernal
        jsr stop_interrupts
        jsr swap_zero_page
        set_byte BANKS, WITH_KERNAL
        rts
.endproc

.proc leave_kernal
        sei
        set_byte BANKS, RAM_AND_IO
        jsr swap_zero_page
        jmp start_interrupts
.endproc

; Enters the KERNAL, and gives it the name that has length A and is at X, Y.
.proc name_file
        pha
        stx temp
        sty temp+1
        jsr enter_kernal
        pla
        ldx temp
        ldy temp+1
        jmp SETNAM
.endproc

; Opens file and channel A, with the name that SETNAM got, for reading. Sets the carry if that fails.
.proc open_input
        pha
        tay
        ldx device
        jsr SETLFS
        jsr OPEN
        pla
        bcs done
        tax
        jsr CHKIN
done:   rts
.endproc

; Closes file A.
.proc close_input
        pha
        jsr CLRCHN
        pla
        jmp CLOSE
.endproc

; Reads the drive's message, which also stops its light blinking. Returns the tens of its number in A, as a
; character: "0" for success. Needs the KERNAL.
.proc drive_status
        lda #0
        jsr SETNAM
        set_byte file_result, '7'
        lda #STATUS_NUMBER
        jsr open_input
        bcs done
        jsr CHRIN
        sta file_result
        set_byte file_left, 64
rest:   jsr READST
        bne done
        jsr CHRIN
        dec file_left
        bne rest
done:   lda #STATUS_NUMBER
        jsr close_input
        lda file_result
        rts
.endproc

; Reads `file_left` bytes to `file_at` from the file whose name has length A and is at X, Y, and fills the
; progress bar. Returns a Disk value in A, with Z set if it is fine.
.proc read_file
        jsr name_file
        set_byte progress, 0
        copy_word progress_step, file_left
        ldx #5
:       lsr progress_step+1
        ror progress_step
        dex
        bne :-
        increment progress_step
        copy_word progress_left, progress_step

        set_byte file_result, Disk::missing
        lda #FILE_NUMBER
        jsr open_input
        bcs done
next:   jsr CHRIN
        ldy #0
        sta (file_at),y
        increment file_at
        jsr READST
        tax
        and #$BF                ; Anything but the end of the file is a fault.
        bne done
        count_down file_left
        beq complete
        txa
        bne done
        set_byte file_result, Disk::damaged     ; Some drives answer for a missing file with one last byte.
        count_down progress_left
        bne next
        copy_word progress_left, progress_step
        ldx progress
        inc progress
        set_byte {PROGRESS_BAR,x}, GREEN * $11
        bne next                ; Always.

complete:
        set_byte file_result, Disk::fine
done:   lda #FILE_NUMBER
        jsr close_input
        lda file_result
        pha
        beq :+
        jsr drive_status
:       jsr leave_kernal
        pla
        rts
.endproc

; Saves the bytes from `file_at` up to `file_left` in the file whose name has length A and is at X, Y.
; Returns with Z set if the drive took them. SAVE alone reports success on a protected disk.
.proc write_file
        jsr name_file
        lda #FILE_NUMBER
        ldx device
        ldy #1
        jsr SETLFS
        lda #file_at
        ldx file_left
        ldy file_left+1
        jsr SAVE
        jsr drive_status
        pha
        jsr leave_kernal
        pla
        cmp #'0'
        rts
.endproc

; Shows an empty progress bar at the foot of a page of text.
.proc show_progress_bar
        ldy #PROGRESS_ROW
        lda #DARK_GREY << 4
        jsr paint_row
        print 0, PROGRESS_ROW, LIGHT_GREY, "LOADING "
        rts
.endproc
