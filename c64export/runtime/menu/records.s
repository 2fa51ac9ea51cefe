; The scores in memory: for each planet and for the tour a table of best rounds, and what each hole has given.
; They lie as in their file, in parts that each begin with a checksum. Twin: pack/scores.cpp.

        .export scores_at, score_parts, score_part_count, tables_at, game_id

TABLE_ROWS = 3
MAX_PARTS  = 3

.struct FirstPart               ; A file of version 1 has this alone.
        checksum .word
        id       .word          ; game_id
        serial   .byte          ; One more with each save.
        best     .word          ; For each planet: strokes, or 0 for none.
.endstruct

.struct Row
        score    .word          ; 0 for none.
        initials .res 3
.endstruct

TABLE_SIZE = TABLE_ROWS * .sizeof(Row)

        .segment "VARS"
scores_new:     .res 1          ; Not 0 if they have changed since the last try at saving...
scores_unsaved: .res 1          ; ...or since the last save.

        .segment "MENUVARS"
new_row:     .tag Row
table:       .res 1             ; A planet, or `planet_count` for the tour.
rows_left:   .res 1
part:        .res 1             ; Twice its number.
scores_from: .res 2             ; The scores whose parts are looked at.
theirs:      .res 2

        .segment "MENUS"
scores_at:   .res 2
score_parts: .res 2 * (MAX_PARTS + 1)   ; The offset of each, and of the end.
score_part_count: .res 1                ; Twice their number.
tables_at:   .res 2                     ; In the second part. All that follows them is merged by OR.
game_id:     .res 2                     ; Tells this project's scores from another's.

; Points `target` at table A.
.proc find_table
        tax
        copy_word target, tables_at
        txa
        beq done
:       add_byte target, TABLE_SIZE
        dex
        bne :-
done:   rts
.endproc

; Sets `number` to the best score of table A, and Z if there is none.
.proc best_of
        jsr find_table
        ldy #1
        lda (target),y
        sta number+1
        dey
        lda (target),y
        sta number
        ora number+1
        rts
.endproc

; Returns in Y the offset of the row of `table` that `new_row` would take, with the carry clear; or sets the carry if
; it is not good enough. Leaves `target` at the table.
.proc find_row
        lda table
        jsr find_table
        ldy #0
next:   lda new_row
        cmp (target),y
        iny
        lda new_row+1
        sbc (target),y
        lda (target),y
        dey
        bcc done
        ora (target),y
        beq empty
        tya
        adc #.sizeof(Row) - 1   ; The carry is set.
        tay
        cpy #TABLE_SIZE
        bcc next
        rts
empty:  clc
done:   rts
.endproc

; Puts `new_row` in `table`, unless it is there already or is not good enough.
.proc insert_row
        lda new_row
        ora new_row+1
        beq done
        jsr find_row
        bcs done
        sty temp
        ldy #0
same:   ldx #0                  ; Rows as good as it lie before its place.
        stx temp+1
:       lda (target),y
        eor new_row,x
        ora temp+1
        sta temp+1
        iny
        inx
        cpx #.sizeof(Row)
        bne :-
        tax
        bne :+
done:   rts
:       cpy temp
        bcc same

        copy_word source, target
        add_byte source, .sizeof(Row)
        ldy #TABLE_SIZE - .sizeof(Row)
down:   cpy temp
        beq write
        dey
        lda (target),y
        sta (source),y
        jmp down
write:  ldx #0
:       lda new_row,x
        sta (target),y
        iny
        inx
        cpx #.sizeof(Row)
        bne :-

        lda table
        cmp planet_count
        beq done
        jsr best_of
        copy_word target, scores_at
        jsr index_best
        lda number
        sta (target),y
        iny
        lda number+1
        sta (target),y
        rts
.endproc

; Returns in Y the offset of the best score of `table` in the first part.
.proc index_best
        lda table
        asl a
        adc #FirstPart::best
        tay
        rts
.endproc

; Prints table X on row Y.
.proc draw_table
        txa
        pha
        ldx #1
        jsr move_to
        print_on LABEL, "BEST "
        pla
        jsr best_of
        bne :+
        print_on WHITE, "-"
        rts
:       ldy #0
next:   lda (target),y
        sta number
        iny
        lda (target),y
        sta number+1
        ora number
        beq done
        sty count
        jsr put_white
        jsr put_space
        set_byte ink, LIGHT_GREY
        ldy count
        ldx #3
:       iny
        lda (target),y
        jsr put_char
        dex
        bne :-
        jsr put_space
        jsr put_space
        iny
        cpy #TABLE_SIZE
        bne next
done:   rts
.endproc

; Computes the checksum of `part` of `scores_from`, and points `source` at the one that it has. Returns with Z set if
; they are equal.
.proc check_part
        ldx part
        clc
        lda scores_from
        adc score_parts,x
        sta source
        lda scores_from+1
        adc score_parts+1,x
        sta source+1
        copy_word load_at, source
        add_byte load_at, 2
        jsr measure_part
        jsr compute_checksum
        lda checksum
        cmp (source),y
        bne done
        iny
        lda checksum+1
        cmp (source),y
done:   rts
.endproc

; Sets `load_left` to the size of `part` without its checksum.
.proc measure_part
        ldx part
        sec
        lda score_parts+2,x
        sbc score_parts,x
        sta load_left
        lda score_parts+3,x
        sbc score_parts+1,x
        sta load_left+1
        add_constant load_left, -2
        rts
.endproc

; Sets `load_at` to the work area, and `load_left` to the size of a file of scores, which has an address first.
.proc point_at_file
        copy_word load_at, work_area
        ldx score_part_count
        clc
        lda score_parts,x
        adc #2
        sta load_left
        lda score_parts+1,x
        adc #0
        sta load_left+1
        copy_word scores_from, work_area
        add_byte scores_from, 2
        rts
.endproc

; Makes the file in the work area, with serial number A, and ends as point_at_file does.
.proc make_scores_file
        pha
        copy_word source, scores_at
        ldy #FirstPart::id
        lda game_id
        sta (source),y
        iny
        lda game_id+1
        sta (source),y
        iny
        pla
        sta (source),y
        jsr point_at_file
        copy_word target, scores_from
        ldy #0
copy:   lda (source),y
        sta (target),y
        increment source
        increment target
        count_down load_left
        bne copy
        sta part
seal:   jsr check_part
        ldy #0
        lda checksum
        sta (source),y
        iny
        lda checksum+1
        sta (source),y
        jsr next_part
        bne seal
        jmp point_at_file
.endproc

; Returns with Z set after the last.
.proc next_part
        inc part
        inc part
        lda part
        cmp score_part_count
        rts
.endproc

; Takes in whatever is better in the file in the work area. If that is whole and this game's, returns its serial number
; in A, with the carry set.
.proc merge_scores_file
        jsr point_at_file
        set_byte part, 0
        jsr check_part
        bne foreign
        ldy #FirstPart::id
        lda (source),y
        cmp game_id
        bne foreign
        iny
        lda (source),y
        cmp game_id+1
        beq ours
foreign:
        clc
        rts
ours:   jsr next_part
        beq bests
        jsr check_part
        bne ours
        jsr merge_part
        jmp ours

bests:  set_byte table, 0
        lda #'-'
        sta new_row+Row::initials
        sta new_row+Row::initials+1
        sta new_row+Row::initials+2
        bne more                ; Always.
next:   copy_word source, scores_from
        jsr index_best
        lda (source),y
        sta new_row
        iny
        lda (source),y
        sta new_row+1
        jsr find_row
        tya
        bne :+
        jsr insert_row
:       inc table
more:   lda table
        cmp planet_count
        bne next
        copy_word source, scores_from
        ldy #FirstPart::serial
        lda (source),y
        sec
        rts
.endproc

; Takes in `part`, which `source` points at.
.proc merge_part
        copy_word theirs, source
        add_byte theirs, 2
        jsr measure_part
        lda part
        cmp #2
        beq tables
        copy_word target, scores_at     ; Explore's marks count only if they are for the same seed.
        add_words target, target, score_parts+4
        ldy #2
:       lda (source),y
        cmp (target),y
        jne done
        iny
        cpy #4
        bne :-
        beq bits                ; Always.

tables: set_byte table, 0
rows:   set_byte rows_left, TABLE_ROWS
row:    copy_word source, theirs
        ldy #.sizeof(Row) - 1
:       lda (source),y
        sta new_row,y
        dey
        bpl :-
        jsr insert_row
        add_byte theirs, .sizeof(Row)
        add_constant load_left, -.sizeof(Row)
        dec rows_left
        bne row
        lda table
        inc table
        cmp planet_count
        bne rows

bits:   copy_word source, theirs
        sec
        lda theirs
        sbc scores_from
        sta target
        lda theirs+1
        sbc scores_from+1
        sta target+1
        add_words target, target, scores_at
        ldy #0
        beq left                ; Always.
next:   lda (source),y
        ora (target),y
        sta (target),y
        increment source
        increment target
        count_down load_left
left:   lda load_left
        ora load_left+1
        bne next
done:   rts
.endproc
