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
scores:       .tag Scores
sx_best_scores = scores + Scores::best
scores_size:  .res 1
scores_found: .res 1

        .data
save_name:    .byte "@0:"
scores_name:  .byte "SCORES "
scores_letter: .byte "A"
SAVE_NAME_SIZE = * - save_name
SCORES_NAME_SIZE = * - scores_name

        .code

; Sets `checksum` from the Scores at `source`.
.proc scores_checksum
        add_byte source, Scores::id
        ldx scores_size
        dex
        dex
        stx count
        set_byte count+1, 0
        jmp compute_checksum
.endproc

.proc load_scores
        lda planet_count
        asl a
        adc #Scores::best
        sta scores_size
        lda disk_count
        beq done
        lda #'A'
        jsr load_scores_file
        lda #'B'
        jsr load_scores_file
        ldy #PROGRESS_ROW
        jsr clear_row
done:   rts
.endproc

; Takes the scores from the file with letter A, if they are whole, this game's, and the newest so far.
.proc load_scores_file
        sta scores_letter
        copy_word file_at, arena
        ldx scores_size
        inx                     ; SAVE puts an address first.
        inx
        stx file_left
        set_byte file_left+1, 0
        lda #SCORES_NAME_SIZE
        ldx #<scores_name
        ldy #>scores_name
        jsr read_file
        bne done
        copy_word target, arena
        add_byte target, 2
        copy_word source, target
        jsr scores_checksum

        ldy #1
:       lda (target),y
        cmp checksum,y
        bne done
        dey
        bpl :-
        ldy #Scores::id + 1
:       lda (target),y
        cmp game_id-Scores::id,y
        bne done
        dey
        cpy #Scores::id
        bcs :-
        lda scores_found
        beq take
        ldy #Scores::serial
        lda (target),y
        sec
        sbc scores+Scores::serial
        bmi done

take:   inc scores_found
        ldy #0
:       lda (target),y
        sta scores,y
        iny
        cpy scores_size
        bne :-
done:   rts
.endproc

; Makes sure that the first disk is in the drive, by looking for its first pack. Returns with the carry set
; if the player would rather not.
.proc ask_for_first_disk
        lda disk_count
        cmp #2
        bcc done
look:   lda #TITLE_PACK
        jsr select_pack
        copy_word file_at, arena
        set_word file_left, PACK_INDEX
        jsr read_pack_file
        beq found
        print_centred 11, YELLOW, "INSERT DISK 1 TO SAVE YOUR SCORE"
        print_centred 15, LIGHT_GREY, "FIRE: SAVE"
        print_centred 17, GREY, "RUN/STOP: DO NOT SAVE"
        jsr wait_for_answer
        bcc look
        rts
found:  set_byte disk_in_drive, 1
        clc
done:   rts
.endproc

; Returns with Z set if the scores are on the disk.
.proc save_scores
        jsr clear_page
        jsr ask_for_first_disk
        jcs failed
        jsr clear_page
        print_centred 12, LIGHT_GREY, "SAVING YOUR SCORE"
        copy_word scores+Scores::id, game_id
        inc scores+Scores::serial
        lda scores+Scores::serial
        and #1
        clc
        adc #'A'
        sta scores_letter
        set_word source, scores
        jsr scores_checksum
        copy_word scores+Scores::checksum, checksum

        ; Not every KERNAL saves from the RAM under BASIC, so the copy that is saved lies lower.
        copy_word file_at, arena
        copy_word file_left, arena
        ldy #0
:       lda scores,y
        sta (file_at),y
        iny
        cpy scores_size
        bne :-
        tya
        add_a file_left
        lda #SAVE_NAME_SIZE
        ldx #<save_name
        ldy #>save_name
        jsr write_file
        beq done
        dec scores+Scores::serial       ; The next try must spare the good file too.
failed: lda #1
done:   rts
.endproc
