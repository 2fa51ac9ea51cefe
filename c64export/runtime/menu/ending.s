; After a round: the tables, the save, and the page with the result.

CLOSING_PAGE = 1                ; It follows the last planet. Twin: pack/pages.hpp.

        landmark sx_ending

.enum Verdict
        no_record
        practised
        placed
        new_best
.endenum

        .segment "VARS"
tour_spoilt: .res 1             ; Not 0 if a round of this tour was practice.

        .segment "MENUVARS"
best:        .res 2             ; The round's best total.
verdict:     .res 1
winners:     .res 1             ; A bit for each player who has it.
was_unsaved: .res 1

        .segment "MENUS"

; The last scorecard is on the screen.
.proc ending_screen
        ldx #$FF
        txs
        jsr load_scores_once
        lda scores_unsaved
        sta was_unsaved
        jsr judge_round
        lda asked
        bne :+
        print_centred INITIALS_ROW, GREY, "PRESS FIRE"
        jsr wait_for_answer
:       lda scores_unsaved
        beq :+
        jsr save_behind_page
:       jsr clear_page
        jsr load_planet
        jsr draw_planet
        jsr draw_outcome
        jsr show_winner
        ldy #17
        jsr draw_totals
        jsr draw_verdict
        print_centred 24, GREY, "PRESS FIRE"
        lda ace_line
        ldx ace_line+1
        jsr say_line
        jsr sx_ending
        jsr wait_for_answer

        jsr next_planet
        lda planet
        bne done
        jsr close_game
        set_byte on_tour, 0
done:   jmp planet_screen
.endproc

; After the last planet, shows the author's last words if there are any, and the totals of a whole tour.
.proc close_game
        lda practice
        bne done
        lda has_closing_words
        bne :+
        jsr tour_is_over
        bne done
:       lda #CLOSING_PAGE
        jsr draw_page
        jsr tour_is_over
        bne :+
        set_byte first_hole, 0
        ldy #18
        jsr draw_totals
        ldx planet_count
        ldy #22
        jsr draw_table
:       jmp wait_for_answer
done:   rts
.endproc

        .export has_closing_words
has_closing_words: .res 1

; Sets `best`, `winners` and `verdict`, and puts the totals that are good enough in the tables.
.proc judge_round
        lda #0
        sta asked
        sta verdict
        ldx planet
        beq :+
        lda tour_spoilt
:       ora practice
        sta tour_spoilt
        lda #$FF
        sta best
        sta best+1
        ldx #0
each:   stx player
        jsr add_up
        lda best
        cmp total
        lda best+1
        sbc total+1
        bcc enter
        lda best
        eor total
        bne better
        lda best+1
        eor total+1
        beq level
better: copy_word best, total
        set_byte winners, 0
level:  lda bit_masks,x
        ora winners
        sta winners
enter:  lda practice
        bne next
        lda planet
        jsr enter_total
        jsr tour_is_over
        bne next
        ldx player
        ldy #0
        jsr add_up_from
        lda planet_count
        jsr enter_total
next:   ldx player
        inx
        cpx players
        bne each
        lda practice
        beq :+
        set_byte verdict, Verdict::practised
:       rts
.endproc

; Returns with Z set if this round has ended a whole tour.
.proc tour_is_over
        lda on_tour
        eor #1
        ora tour_spoilt
        bne done
        lda end_hole
        cmp hole_count
done:   rts
.endproc

; Puts `total` in table A if it is good enough, with the initials of `player`.
.proc enter_total
        sta table
        copy_word new_row, total
        jsr find_row
        bcs done
        lda #Verdict::placed
        cpy #0
        bne :+
        lda #Verdict::new_best
:       cmp verdict
        bcc :+
        sta verdict
:       jsr ask_initials
        jsr insert_row
        set_byte scores_unsaved, 1
done:   rts
.endproc

; Names the medal, the record, and what became of the save.
.proc draw_verdict
        lda verdict
        cmp #Verdict::practised
        bne :+
        print_centred 22, YELLOW, "PRACTICE SETS NO RECORD"
        rts
:       copy_word number, best
        jsr find_medal
        bcc :+
        lda ink
        ldy #NAME_ROW + 1
        jsr put_centred
:       lda verdict
        bne record
        lda scores_unsaved
        bne done
        lda was_unsaved
        beq done
        print_centred 22, YELLOW, "YOUR PROGRESS IS SAVED"
done:   rts

record: lda planet              ; The disk may have held a better one.
        jsr best_of
        lda number
        eor best
        sta temp
        lda number+1
        eor best+1
        ora temp
        bne placed
        lda verdict
        cmp #Verdict::new_best
        bne placed
        print 5, 22, YELLOW, "A NEW BEST SCORE"
        jmp where
placed: print 4, 22, YELLOW, "A TOP THREE ROUND"
where:  lda scores_unsaved
        beq :+
        print_on YELLOW, " (NOT SAVED)"
        rts
:       lda has_flash
        beq :+
        print_on YELLOW, ", SAVED IN FLASH"
        rts
:       print_on YELLOW, ", SAVED TO DISK"
        rts
.endproc

; Stands the golfer of the first of `winners` and the flag beside the planet.
.proc show_winner
        jsr first_winner
        lda golfer_colours,x
        sta sprite_colour+Sprite::golfer
        set_byte sprite_shape+Sprite::golfer, SHAPE_GOLFER + Pose::through
        set_byte sprite_shape+Sprite::flag, SHAPE_FLAG
        set_byte sprite_x+Sprite::golfer, 24 + 32
        set_byte sprite_x+Sprite::flag, <(24 + 236)
        set_byte sprite_x_high, 1 << Sprite::flag
        lda #FIRST_LINE + (PICTURE_ROW + PICTURE_ROWS) * 8 - 2 * 21 - 8
        sta sprite_y+Sprite::golfer
        sta sprite_y+Sprite::flag
        lda own_multicolour
        sta sprites_multi
        lda #1 << Sprite::golfer | 1 << Sprite::flag
        sta sprites_large
        sta sprites_on
        rts
.endproc

; Returns that player in X, with Z set if there is no other.
.proc first_winner
        ldx #$FF
        lda winners
:       inx
        lsr a
        bcc :-
        rts
.endproc

.proc draw_outcome
        lda players
        cmp #2
        bcs :+
        print_centred 0, WHITE, "ROUND COMPLETE"
        rts
:       jsr first_winner
        beq :+
        print_centred 0, WHITE, "THE MATCH IS HALVED"
        rts
:       stx player
        print 13, 0, WHITE, "PLAYER "
        ldx player
        jsr put_player_number
        print_on WHITE, " WINS!"
        rts
.endproc
