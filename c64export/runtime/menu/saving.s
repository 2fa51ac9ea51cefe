; Keeps the scores on the first disk. Saves alternate between two files, so that one that goes wrong spoils only
; the older.

        .export has_flash, save_behind_page

        .segment "VARS"
scores_read:   .res 1           ; Not 0 once the stored ones have been taken in.

        .segment "MENUVARS"
scores_serial: .res 1           ; Of the newer file.
scores_found:  .res 1           ; Whole files, in the last look.

        .segment "MENUS"
has_flash:     .res 1

.proc load_scores_once
        lda scores_read
        bne done
        lda has_flash
        jne load_from_flash
        lda disk_count
        beq done
        lda disk_in_drive
        cmp #1
        beq load_scores
done:   rts
.endproc

; Takes in the disk's records. Returns a Disk value in A, with Z set if it is fine.
.proc load_scores
        set_byte scores_found, 0
        sta scores_serial
        lda #SCORES_A
        jsr load_scores_file
        bcs done
        lda #SCORES_A + 1
        jsr load_scores_file
        bcs done
        set_byte scores_read, 1
        lda #Disk::fine
done:   tax
        rts
.endproc

; Takes in the file that counts as pack A. Sets the carry, with a Disk value in A, if the drive cannot tell.
.proc load_scores_file
        jsr open_pack
        bne absent
        jsr point_at_file
        copy_word target, load_at
        copy_word count, load_left
        jsr clear_bytes
        sta skipping
        jsr read_bytes
        jsr close_pack
        cmp #Disk::no_disk
        bcs done
        jsr merge_scores_file
        bcc done
        jsr note_serial
        clc
done:   rts
absent: cmp #Disk::no_disk
        rts
.endproc

; Sets the carry, and keeps A as `scores_serial`, if it is the newest so far.
.proc note_serial
        ldx scores_found
        beq newest
        cmp scores_serial
        clc
        bmi done
newest: sta scores_serial
        inc scores_found
        sec
done:   rts
.endproc

; Writes over the older file. Returns a Disk value in A, with Z set if it is fine. SAVE alone reports success on a
; protected disk.
.proc write_scores
        ldx scores_serial
        inx
        txa
        and #1
        ora #SCORES_A
        sta wanted_pack
        txa
        jsr make_scores_file
        jsr spell_pack
        add_words load_left, load_left, load_at
        add_byte load_at, 2
        jsr enter_kernal
        lda #FILE_CHANNEL
        ldx device
        ldy #1
        jsr SETLFS
        lda #FILE_NAME_SIZE + 1
        ldx #<save_name
        ldy #>save_name
        jsr SETNAM
        lda #load_at
        ldx load_left
        ldy load_left+1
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
known:  txa
        pha
        lda #STATUS_CHANNEL
        jsr CLOSE
        pla
        jmp leave_kernal
.endproc

; Knows the game's first disk by the header of its first item. Returns as write_scores does.
.proc find_first_disk
        lda #0
        sta directory_known
        sta item
        sta item+1
        jsr open_pack
        bne done
        jsr find_header
        jsr close_pack
        bne done
        ldx #1
        stx disk_in_drive
        tax
done:   rts
.endproc

; Saves to the flash, or to the game's own first disk and no other, keeping the records that are there. It goes on
; asking until that is done, the disk is protected or the player gives up. Clears `scores_unsaved` if it is done.
.proc save_scores
        jsr clear_page
        ; Falls through.
.endproc

; The same behind a page that is all text.
.proc save_behind_page
        set_byte scores_new, 0
        lda has_flash
        jne save_to_flash
        lda disk_count
        beq return
again:  ldy #24
        jsr clear_row
        print_centred 24, LIGHT_GREY, "SAVING YOUR SCORE"
        jsr find_first_disk
        bne failed
        jsr load_scores
        bne failed
        jsr stop_fast_loader
        jsr write_scores
        bne failed
        sta scores_unsaved
done:   lda fast_wanted
        eor fast_loader
        bne restart_fast_loader
return: rts

failed: cmp #Disk::protected
        beq done
        cmp #Disk::garbled
        bne :+
        jsr stop_fast_loader
        jmp again
:       jsr ask_to_save
        bcs done
        jsr clear_page
        jmp again
.endproc

.proc restart_fast_loader
        jsr enter_kernal
        jsr install_fast_loader
        jmp leave_kernal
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
        jmp ask_to_retry
.endproc
