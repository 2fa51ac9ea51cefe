; Names what is wrong with the drive or the disk, and waits for the player to put it right.

        .export sx_disk_trouble, sx_insert_disk

POLL_MASK = 31                  ; A drive that is gone is looked for once in this many ticks, plus one.

        .segment "VARS"
page_lost:   .res 1             ; Set when a message has taken the place of the page.
trouble:     .res 1             ; A Disk value.

        .code

; Tells the player why the wanted pack did not load, by the Disk value in A, and returns for another try.
.proc sx_disk_trouble
        sta trouble
        cmp #Disk::no_drive
        beq tell
        cmp #Disk::damaged
        beq tell
        lda pack+Pack::disk
        cmp disk_in_drive
        beq tell
::sx_insert_disk:               ; Passed with the disk's number in A.
        ldx pilot
        cpx #Pilot::test
        bne tell
        sta disk_in_drive       ; A test has been given the disk, and tries once more.
        rts
tell:   lda pilot
        cmp #Pilot::test
        bne :+
        set_byte EMULATOR_EXIT, 2
:       jsr clear_page
        set_byte page_lost, 1
        jsr name_load_trouble
        print_centred 17, GREY, "RUN/STOP: BACK TO THE TITLE"
        jsr ask_to_retry
        jcs title_screen
        jmp clear_page
.endproc

.proc name_load_trouble
        lda trouble
        cmp #Disk::no_drive
        jeq name_lost_drive
        cmp #Disk::damaged
        jeq damaged
        lda disk_count
        cmp #2
        bcc absent
        print 13, 9, YELLOW, "INSERT DISK "
        lda pack+Pack::disk
        ldx #0
        jsr put_byte
        lda pack+Pack::disk
        cmp disk_in_drive
        beq absent
        rts
absent: lda trouble
        cmp #Disk::no_disk
        bne :+
        print_centred 11, PINK, "NO DISK IN THE DRIVE"
        rts
:       print 7, 11, PINK, "CANNOT FIND FILE "
        jmp name
damaged:
        lda pack+Pack::disk
        bne :+
        print_centred 11, PINK, "THE PROGRAM IS DAMAGED. LOAD IT AGAIN."
        rts
:       print 9, 11, PINK, "DAMAGED FILE: "
name:   print_on WHITE, "PACK "
        lda wanted_pack
        jsr spell_byte
        ldx #2
:       lda digits,x
        jsr put_char
        inx
        cpx #5
        bne :-
        rts
.endproc

.proc name_lost_drive
        print 8, 9, PINK, "DRIVE "
        lda device
        ldx #0
        jsr put_byte
        print_on PINK, " DOES NOT ANSWER"
        print_centred 11, YELLOW, "SWITCH IT ON, AND CHECK ITS CABLE"
        rts
.endproc

; Tells the player why the scores were not saved, by the Disk value in A. Returns as ask_to_retry does.
.proc ask_to_save
        sta trouble
        jsr clear_page
        print_centred 17, GREY, "RUN/STOP: DO NOT SAVE NOW"
        lda trouble
        cmp #Disk::no_drive
        bne :+
        jsr name_lost_drive
        jmp ask_to_retry
:       cmp #Disk::refused
        bne :+
        print_centred 11, PINK, "THE DISK IS FULL OR FAULTY"
        jmp ask_to_retry
:       print_centred 9, WHITE, "THIS GAME'S OWN DISK IS NEEDED"
        print_centred 11, YELLOW, "INSERT DISK 1 TO SAVE YOUR SCORE"
        ; Falls through.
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
