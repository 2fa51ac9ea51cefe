; Takes a player's initials on the bottom row of the last scorecard.

INITIALS_ROW    = 24
INITIALS_COLUMN = 28

        .segment "VARS"
initials:    .res 3 * MAX_PLAYERS       ; 0 until the player has given them.

        .segment "MENUVARS"
asked:       .res 1             ; A bit for each player who has given them for this round.
letter:      .res 1

        .segment "MENUS"

; Leaves the initials of `player` in `new_row`, asking for them once in a round.
.proc ask_initials
        jsr index_initials
recall: lda initials,y
        bne :+
        lda #'A'
:       sta new_row+Row::initials,x
        iny
        inx
        cpx #3
        bne recall
        ldx player
        lda bit_masks,x
        bit asked
        jne done
        ora asked
        sta asked

        ldy #INITIALS_ROW
        jsr clear_row
        lda player_inks,x
        sta ink
        print 1, INITIALS_ROW, CURRENT_INK, "P"
        ldx player
        jsr put_player_number
        print_on YELLOW, " TOP 3! INITIALS "
        print_on LABEL, ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN
        print 35, INITIALS_ROW, GREY, "FIRE"
        set_byte letter, 0
        jsr draw_initials
        jsr forget_ticks
        jsr wait_for_release
wait:   jsr read_answer
        bne finish
        jsr change_initials
        jsr draw_initials
        jmp wait
finish: jsr finish_answer
        jsr index_initials
:       lda new_row+Row::initials,x
        sta initials,y
        iny
        inx
        cpx #3
        bne :-
done:   rts

index_initials:
        lda player
        asl a
        adc player
        tay
        ldx #0
        rts
.endproc

; Left and right choose a letter, and up and down turn it.
.proc change_initials
        ldx letter
        lda pressed
        and #LEFT
        beq :+
        dex
:       lda pressed
        and #RIGHT
        beq :+
        inx
:       cpx #3
        bcs done
        stx letter
        lda held
        and #UP | DOWN
        beq done
        ldy held_time
        beq turn
        cpy #15
        bcc done
        lda time
        and #3
        bne done
turn:   ldy new_row+Row::initials,x
        iny
        lda held
        lsr a
        bcs :+
        dey
        dey
:       tya
        cmp #'A'
        bcs :+
        lda #'Z'
:       cmp #'Z' + 1
        bcc :+
        lda #'A'
:       sta new_row+Row::initials,x
        set_byte effect_request, SOUND_CLICK
done:   rts
.endproc

.proc draw_initials
        ldx #INITIALS_COLUMN
        ldy #INITIALS_ROW
        jsr move_to
        ldx #0
next:   lda #WHITE
        cpx letter
        bne :+
        lda #YELLOW << 4 | BLACK
:       sta ink
        lda new_row+Row::initials,x
        jsr put_char
        inx
        cpx #3
        bne next
        rts
.endproc
