; The title, the choice of planet, and the ending.

        .export sx_title, sx_choosing, sx_ending, sx_planet := planet, sx_players := players

TITLE_TICKS  = 500              ; Left alone this long, the title starts a demonstration...
CHOICE_TICKS = 1500             ; ...and the choice of planet goes back to the title.
PICTURE_ROW  = 2                ; A planet's picture.
PICTURE_ROWS = 12
TITLE_ROWS   = 21               ; The built-in title's picture; a Koala one fills the screen.

        .segment "VARS"
idle_time:   .res 2
demo_hole:   .res 1             ; The next to try.
best:        .res 2             ; The round's better total.
verdict:     .res 1
winners:     .res 1             ; 1 or 2 for the player with the better total, 3 for both, 0 without a match.

        .rodata
.define VERDICTS no_record, practised, saved, not_saved, new_best, caught_up
verdicts_low:  .lobytes VERDICTS
verdicts_high: .hibytes VERDICTS
no_record: .asciiz ""
practised: .asciiz "PRACTICE SETS NO RECORD"
saved:     .asciiz "A NEW BEST SCORE, SAVED TO DISK"
not_saved: .asciiz "A NEW BEST SCORE (NOT SAVED)"
new_best:  .asciiz "A NEW BEST SCORE"
caught_up: .asciiz "YOUR EARLIER RECORD IS NOW SAVED"

.enum Verdict
        no_record
        practised
        saved
        not_saved
        new_best
        caught_up
.endenum

        .code

.proc title_screen
        ldx #$FF
        txs
        set_byte pilot, Pilot::player
        jsr clear_page
        lda #'T'
        ldx #0
        ldy #TITLE_PACK
        jsr find_entry
        jsr unpack_to_arena
        copy_word picture, arena
        ldy #Picture::rows
        lda (picture),y
        ldx #TICK_LINE
        cmp #TITLE_ROWS
        bne :+
        set_word string, game_author
        ldy #TITLE_ROWS + 1
        lda #LIGHT_GREY
        jsr put_centred
        print_centred 24, YELLOW, "PRESS FIRE OR SPACE"
        ldx #FIRST_LINE + TITLE_ROWS * 8 + 2
:       lda #MULTICOLOUR
        ldy #TICK_LINE
        jsr set_splits
        lda #0
        tax
        tay
        jsr draw_picture
        set_byte tune_request, TUNE_TITLE
        jsr forget_ticks

again:  set_word idle_time, TITLE_TICKS
wait:   jsr next_input
::sx_title:
        and #FIRE
        bne planet_screen
        count_down idle_time
        bne wait

        ; Shows the next hole that has a route and needs no other disk.
        lda hole_count
        sta idle_time
try:    ldy demo_hole
        sty hole
        iny
        cpy hole_count
        bcc :+
        ldy #0
:       sty demo_hole
        ldy hole
        lda (hole_pars),y
        bpl next
        lda (hole_packs),y
        jsr select_pack
        lda pack+Pack::disk
        beq show
        cmp disk_in_drive
        beq show
next:   dec idle_time
        bne try
        beq again               ; Always.
show:   set_byte pilot, Pilot::demo
        set_byte players, 1
        ldx hole
        jmp start_round_at
.endproc

.proc planet_screen
        ldx #$FF
        txs
        lda pilot
        cmp #Pilot::demo
        bne :+
        set_byte planet, 0
:       set_byte pilot, Pilot::player
        jsr clear_page

show:   jsr draw_planet
        set_word string, game_title
        ldy #0
        lda #LABEL
        jsr put_centred
        jsr describe_planet
        print 23, 21, YELLOW, "FIRE: TEE OFF"
        print 1, 23, GREY, "IN PLAY:   ", ARROW_LEFT, ARROW_RIGHT, " AIM  ", ARROW_UP, ARROW_DOWN, " POWER  FIRE HITS"
        print 1, 24, GREY, "HOLD FIRE: ", ARROW_LEFT, ARROW_RIGHT, " LOOK AHEAD    ", ARROW_DOWN, " PAUSE"
count_players:
        print 4, 21, LABEL, ARROW_UP, ARROW_DOWN, " "
        lda players
        cmp #2
        beq :+
        print_on WHITE, "ONE PLAYER "
        jmp ready
:       print_on WHITE, "TWO PLAYERS"
ready:  jsr forget_ticks
        set_word idle_time, CHOICE_TICKS

wait:   jsr next_input
::sx_choosing:
        bne chosen
        count_down idle_time
        bne wait
leave:  jmp title_screen

chosen: ldx #SOUND_CLICK
        stx effect_request
        cmp #PAUSE
        bcs leave
        cmp #FIRE
        bcs start
        and #LEFT | RIGHT
        bne turn
        lda players
        eor #3
        sta players
        bne count_players       ; Always.

turn:   ldx planet
        and #RIGHT
        bne right
        txa
        bne :+
        ldx planet_count
:       dex
        stx planet
        jmp show
right:  jsr next_planet
        jmp show

start:  jsr find_holes
        ldx first_hole
        jmp start_round_at
.endproc

.proc next_planet
        inc planet
        lda planet
        cmp planet_count
        bcc :+
        set_byte planet, 0
:       rts
.endproc

; Draws the planet's picture with its name below, and clears the rows under that.
.proc draw_planet
        lda #Planet::pack
        jsr planet_field
        ldy #0
        lda (string),y
        tay
        ldx planet
        inx
        lda #'P'
        jsr find_entry
        jsr unpack_to_arena
        copy_word picture, arena
        ldx #PICTURE_ROW + PICTURE_ROWS
:       txa
        tay
        jsr clear_row
        inx
        cpx #20
        bne :-
        lda #HIRES
        ldx #FIRST_LINE + PICTURE_ROW * 8 - 4
        ldy #FIRST_LINE + (PICTURE_ROW + PICTURE_ROWS) * 8 + 2
        jsr set_splits
        lda #0
        ldx #PICTURE_ROW
        tay
        jsr draw_picture
        lda #Planet::name
        jsr planet_field
        ldy #15
        lda #YELLOW
        jmp put_centred
.endproc

; Sets `number` to the planet's best score, X to its place in sx_best_scores, and Z if there is none.
.proc planet_best
        lda planet
        asl a
        tax
        lda sx_best_scores,x
        sta number
        lda sx_best_scores+1,x
        sta number+1
        ora number
        rts
.endproc

.proc describe_planet
        lda planet_count
        cmp #2
        bcc :+
        print 7, 15, LABEL, ARROW_LEFT
        print 32, 15, LABEL, ARROW_RIGHT
:       print 4, 17, LABEL, "GRAVITY "
        lda #Planet::gravity
        jsr put_field
        print_on LIGHT_GREY, " M/S", SQUARED
        print 26, 17, LABEL, "WIND "
        lda #Planet::wind
        jsr put_field

        jsr find_holes
        print 4, 19, LABEL, "HOLES "
        lda end_hole
        sta hole
        sec
        sbc first_hole
        jsr put_value
        print 15, 19, LABEL, "PAR "
        ldx #0
        jsr add_up
        copy_word number, total_par
        jsr put_white
        print 26, 19, LABEL, "BEST "
        jsr planet_best
        bne put_white
        print_on WHITE, "-"
        rts

put_field:
        jsr planet_field
        set_byte ink, WHITE
        jmp put_string
.endproc

; Prints `number` in white.
.proc put_white
        set_byte ink, WHITE
        ldx #0
        jmp put_number
.endproc

; Sets `best`, keeps it if it is a record, and returns a Verdict as if there were no disk.
.proc judge_round
        ldx players
        dex
        jsr add_up
        copy_word best, total
        ldx #0
        jsr add_up
        lda total
        cmp best
        lda total+1
        sbc best+1
        bcs :+
        copy_word best, total
:       lda practice
        beq :+
        lda #Verdict::practised
        rts
:       jsr planet_best
        beq record
        lda best
        cmp number
        lda best+1
        sbc number+1
        bcc record
        lda #Verdict::no_record
        rts
record: lda best
        sta sx_best_scores,x
        lda best+1
        sta sx_best_scores+1,x
        lda #Verdict::new_best
        ldx disk_count
        stx scores_unsaved
        rts
.endproc

; Saves this round's record or an earlier one, and brings `verdict` up to date.
.proc save_records
        lda scores_unsaved
        beq done
        jsr save_scores
        lda verdict
        cmp #Verdict::new_best
        bne earlier
        jsr planet_best         ; The disk may have held a better one.
        ldx #Verdict::no_record
        lda number
        cmp best
        bne known
        lda number+1
        cmp best+1
        bne known
        ldx #Verdict::saved
        lda scores_unsaved
        beq known
        ldx #Verdict::not_saved
        bne known               ; Always.
earlier:
        ldx #Verdict::caught_up
        ora scores_unsaved
        .assert Verdict::no_record = 0, error, "the ORA misses the verdict"
        bne done
known:  stx verdict
done:   rts
.endproc

.proc ending_screen
        jsr judge_round
        sta verdict
        jsr save_records
        jsr clear_page
        jsr draw_planet
        jsr draw_outcome
        jsr show_winner
        ldy #17
        jsr draw_totals
        ldx verdict
        lda verdicts_low,x
        sta string
        lda verdicts_high,x
        sta string+1
        ldy #20
        lda #YELLOW
        jsr put_centred
        jsr draw_tour
        print_centred 24, GREY, "PRESS FIRE"
        set_byte tune_request, TUNE_ENDING
::sx_ending:
        jsr wait_for_answer
        jsr next_planet
        jmp planet_screen
.endproc

; Stands the golfer of `winners` and the flag beside the planet.
.proc show_winner
        ldx #0
        lda winners
        cmp #2
        bne :+
        inx
:       lda golfer_colours,x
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

; Sets `winners`, and says who they are.
.proc draw_outcome
        set_byte winners, 0
        lda players
        cmp #2
        beq :+
        print_centred 0, WHITE, "ROUND COMPLETE"
        rts
:       ldx #1
each:   jsr add_up
        lda total
        eor best
        sta temp
        lda total+1
        eor best+1
        ora temp
        eor #$FF
        cmp #$FF
        rol winners
        dex
        bpl each
        lda winners
        cmp #3
        bne :+
        print_centred 0, WHITE, "THE MATCH IS HALVED"
        rts
:       print 13, 0, WHITE, "PLAYER "
        lda winners
        jsr put_value
        print_on WHITE, " WINS!"
        rts
.endproc

; Once every planet has a best score, prints their sum.
.proc draw_tour
        set_word number, 0
        lda planet_count
        cmp #2
        bcc done
        asl a
        tax
next:   lda sx_best_scores-2,x
        ora sx_best_scores-1,x
        beq done
        clc
        lda number
        adc sx_best_scores-2,x
        sta number
        lda number+1
        adc sx_best_scores-1,x
        sta number+1
        dex
        dex
        bne next
        print 2, 22, LIGHT_GREEN, "EVERY PLANET PLAYED! TOUR TOTAL "
        jmp put_white
done:   rts
.endproc
