; Names what is wrong with the drive or the disk, and waits for the player to put it right.

        .export side_firsts, disk_in_drive

POLL_MASK = 31                  ; A drive that is gone is looked for once in this many ticks, plus one.

        landmark sx_disk_trouble
        landmark sx_insert_disk ; Passed with the disk's number in A.

        .data
disk_in_drive: .byte 1          ; The one that was last read or asked for.

        .segment "VARS"
trouble:     .res 1             ; A Disk value.
wanted_disk: .res 1

        .segment "KERNAL"

; Returns in A the disk that has `item`, from 1.
.proc find_disk
        jsr find_pack
        ldx #0
::side_firsts = * + 1           ; The first pack of each, and then $FF.
:       cmp $FFFF,x
        bcc :+
        inx
        bne :-                  ; Always.
:       txa
        rts
.endproc

; Tells the player why `item` did not load, by the Disk value in A, and returns for another try.
.proc meet_trouble
        cmp #Disk::garbled
        jeq stop_fast_loader
        sta trouble
        jsr sx_disk_trouble
        jsr find_disk
        sta wanted_disk
        ldx trouble
        cpx #Disk::no_drive
        beq tell
        cmp disk_in_drive
        beq tell
        sta disk_in_drive
        jsr sx_insert_disk
        set_byte trouble, Disk::fine
        lda pilot               ; A test has been given the disk, and tries once more.
        cmp #Pilot::test
        bne tell
        rts
tell:   lda pilot
        cmp #Pilot::test
        bne :+
        set_byte EMULATOR_EXIT, 2
:       jsr clear_page
        jsr name_load_trouble
        print_centred 17, GREY, "RUN/STOP: BACK TO THE TITLE"
        jsr ask_to_retry
        jcc clear_page
        jsr forget_memory
        jmp to_title
.endproc

.proc name_load_trouble
        lda trouble
        cmp #Disk::no_drive
        jeq name_lost_drive
        lda disk_count
        cmp #2
        bcc :+
        print 13, 9, YELLOW, "INSERT DISK "
        lda wanted_disk
        jsr put_plain_byte
:       ldx trouble
        beq done
        dex
        beq missing
        dex
        beq damaged
        print_centred 11, PINK, "NO DISK IN THE DRIVE"
done:   rts
missing:
        print 7, 11, PINK, "CANNOT FIND FILE "
        jmp name
damaged:
        print 9, 11, PINK, "DAMAGED FILE: "
name:   jsr spell_pack
        set_byte ink, WHITE
        ldx #0
:       lda name_stem,x
        jsr put_char
        inx
        cpx #8
        bne :-
        rts
.endproc

.proc name_lost_drive
        print 8, 9, PINK, "DRIVE "
        lda device
        jsr put_plain_byte
        print_on PINK, " DOES NOT ANSWER"
        print_centred 11, YELLOW, "SWITCH IT ON, AND CHECK ITS CABLE"
        rts
.endproc

; Returns as wait_for_answer does; or with the carry clear as soon as a drive that was gone is back.
.proc ask_to_retry
        print_centred 15, LIGHT_GREY, "FIRE: TRY AGAIN"
        lda trouble
        cmp #Disk::no_drive
        jne wait_for_answer
        jsr forget_ticks
        jsr wait_for_release
wait:   jsr read_answer
        jne finish_answer
        lda time
        and #POLL_MASK
        bne wait
        jsr find_drive
        bne wait
        clc
        rts
.endproc
