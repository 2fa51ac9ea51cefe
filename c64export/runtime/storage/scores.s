; The best score on each planet, kept on the first disk. Saves alternate between two files, so that a save
; that goes wrong spoils only the older one.

        .export sx_best_scores

MAX_PLANETS = 99

.struct Scores
        checksum .word          ; Of the rest.
        id       .word          ; game_id
        serial   .byte          ; One more with each save; the files with even ones are called A.
        best     .res ::MAX_PLANETS * 2   ; Strokes; 0 for none. The file ends after the last planet's.
.endstruct

        .segment "VARS"
sx_best_scores: .res MAX_PLANETS * 2
scores_serial: .res 1           ; Of the disk's newer file.
scores_read:  .res 1            ; Not 0 once the disk's have been taken in.
scores_unsaved: .res 1          ; Not 0 while there is a record that the disk lacks.
scores_found: .res 1            ; Whole files, in the last look at the disk.

        .segment "FILE"         ; Not every KERNAL saves from the RAM under BASIC.
scores_file:  .res 2            ; SAVE puts an address first.
filed:        .tag Scores

        .data
save_name:    .byte "@"
scores_name:  .byte "0:SCORES "
scores_letter: .byte "A"
SAVE_NAME_SIZE = * - save_name
SCORES_NAME_SIZE = * - scores_name

        .code

; Returns the size of this game's Scores in A and X.
.proc scores_size
        lda planet_count
        asl a
        adc #Scores::best
        tax
        rts
.endproc

; Sets `checksum` from `filed`.
.proc scores_checksum
        set_word source, filed + Scores::id
        jsr scores_size
        dex
        dex
        stx count
        set_byte count+1, 0
        jmp compute_checksum
.endproc

; Loads the scores if the first disk is in the drive, unless that is done or this is a test.
.proc load_scores_once
        lda pilot
        cmp #Pilot::test
        beq done
        ldx disk_in_drive
        dex
        txa
        ora scores_read
        beq load_scores
done:   rts
.endproc

; Takes in the disk's records, where they are better. Returns a Disk value in A, with Z set if it is fine.
.proc load_scores
        set_byte scores_found, 0
        lda #'A'
        jsr load_scores_file
        bcs done
        lda #'B'
        jsr load_scores_file
        bcs done
        set_byte scores_read, 1
        lda #Disk::fine
done:   ora #0
        rts
.endproc

; Takes in the file with letter A, if it is whole and this game's. Sets the carry, with a Disk value in A, if
; the drive cannot tell.
.proc load_scores_file
        sta scores_letter
        set_word file_at, scores_file
        jsr scores_size
        inx
        inx
        stx file_left
        set_byte file_left+1, 0
        lda #SCORES_NAME_SIZE
        ldx #<scores_name
        ldy #>scores_name
        jsr read_file
        beq :+
        cmp #Disk::no_disk
        rts
:       jsr scores_checksum
        ldx #1
:       lda filed+Scores::checksum,x
        cmp checksum,x
        bne done
        lda filed+Scores::id,x
        cmp game_id,x
        bne done
        dex
        bpl :-

        lda scores_found
        beq newest
        lda filed+Scores::serial
        cmp scores_serial
        bmi merge
newest: lda filed+Scores::serial
        sta scores_serial
merge:  inc scores_found
        lda planet_count
        asl a
        tax
next:   lda filed+Scores::best-2,x
        ora filed+Scores::best-1,x
        beq keep
        lda sx_best_scores-2,x
        ora sx_best_scores-1,x
        beq take
        lda filed+Scores::best-2,x
        cmp sx_best_scores-2,x
        lda filed+Scores::best-1,x
        sbc sx_best_scores-1,x
        bcs keep
take:   lda filed+Scores::best-2,x
        sta sx_best_scores-2,x
        lda filed+Scores::best-1,x
        sta sx_best_scores-1,x
keep:   dex
        dex
        bne next
done:   clc
        rts
.endproc

; Writes over the older file. Returns as write_file does.
.proc write_scores
        copy_word filed+Scores::id, game_id
        ldx scores_serial
        inx
        stx filed+Scores::serial
        txa
        and #1
        clc
        adc #'A'
        sta scores_letter
        ldx #MAX_PLANETS * 2
:       lda sx_best_scores-1,x
        sta filed+Scores::best-1,x
        dex
        bne :-
        jsr scores_checksum
        copy_word filed+Scores::checksum, checksum
        set_word file_at, filed
        set_word file_left, filed
        jsr scores_size
        add_a file_left
        lda #SAVE_NAME_SIZE
        ldx #<save_name
        ldy #>save_name
        jmp write_file
.endproc

; Saves to the game's own first disk and no other, keeping the records that are there. It goes on asking until
; that is done, the disk is protected or the player gives up. Clears `scores_unsaved` if it is done.
.proc save_scores
        jsr clear_page
        print_centred 12, LIGHT_GREY, "SAVING YOUR SCORE"
        jsr find_first_disk
        bne failed
        jsr load_scores
        bne failed
        jsr write_scores
        bne failed
        sta scores_unsaved
done:   rts

failed: cmp #Disk::protected
        beq done
        jsr ask_to_save
        bcc save_scores
        rts
.endproc
