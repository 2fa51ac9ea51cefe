; The cheer for a holed ball, during which the player can see the stroke again.

        .export cheer

CHEER_TICKS = 100

        .segment "PLAYVARS"
struck_lie:   .res LIE_SIZE
struck_clock: .res 2
replaying:    .res 1
cheer_left:   .res 1

        .segment "PLAYCODE"

in_replay: .asciiz "REPLAY"

; Keeps what it takes to play the stroke that is about to be made again.
.proc note_stroke
        ldx #LIE_SIZE - 1
:       lda sx_lie,x
        sta struck_lie,x
        dex
        bpl :-
        copy_word struck_clock, sx_clock
        rts
.endproc

.proc cheer
        set_byte effect_request, SOUND_CUP
        jsr announce_score
        jsr say_ace
        jsr fetch_next_hole
        lda #10
        jsr idle
        set_byte effect_request, SOUND_HOLED
offer:  set_byte cheer_left, CHEER_TICKS - 10
        lda pilot
        bne :+
        print 32, 1, LABEL, ARROW_UP, " REPLAY"
:       lda pilot
        cmp #Pilot::test
        beq done
wait:   lda #1
        jsr idle
        lda held
        and #UP
        bne replay
        dec cheer_left
        bne wait
done:   rts

replay: jsr join_background
        ldx #LIE_SIZE - 1
:       lda struck_lie,x
        sta sx_lie,x
        dex
        bpl :-
        set_word string, in_replay
        lda #LIGHT_GREEN
        jsr show_message
        jsr place_at_lie
        jsr show_lie
        set_byte golfer_pose, Pose::raised
        lda #20
        jsr idle
        copy_word sx_clock, struck_clock
        inc replaying
        jsr show_flight
        set_byte replaying, 0
        set_byte effect_request, SOUND_CUP
        jsr announce_score
        jmp offer
.endproc
