; A round: a planet's holes one after another, with the players taking turns.

        .export sx_hole_number, sx_player, sx_strokes, sx_card, scene, load_hole, play_hole, linger
        .export leaves_room := scene + Scene::leaves_room

        landmark sx_hole_begin
        landmark sx_done

FLAG_TICKS = 30                 ; A wide hole shows its flag for this long.
LIE_SIZE = 4 + .sizeof(State)

.enum Pose                      ; The golfer's frames.
        address
        raised
        striking
        through
.endenum

        .zeropage
hole:        .res 1             ; From 0, through the whole project.
player:      .res 1
hint:        .res 2             ; Its next line; the high byte is 0 once it has been seen.
route:       .res 2             ; The next stroke that plays itself.
sx_player := player

        .segment "VARS"
planet_first: .res 1            ; The planet's first hole.
sx_hole_number: .res 1
par:         .res 1
route_left:  .res 1
scene:       .tag Scene
strokes:     .res MAX_PLAYERS   ; These are for each player.
finished:    .res MAX_PLAYERS
same_lie:    .res MAX_PLAYERS   ; 1 after a penalty, which leaves the aim as it was.
angles:      .res MAX_PLAYERS
powers:      .res MAX_PLAYERS
last_angles: .res MAX_PLAYERS
last_powers: .res MAX_PLAYERS   ; 0 before the first stroke.
lies:        .res MAX_PLAYERS * LIE_SIZE

        .segment "PLAYVARS"
card:        .res MAX_PLAYERS * 256     ; Each player's strokes, by hole.
sx_strokes := strokes
sx_card := card

        .segment "PLAYCODE"

; Sets `first_hole` and `end_hole` for the whole of `planet`.
.proc find_holes
        ldy planet
        lda (planet_firsts),y
        sta first_hole
        sta planet_first
        iny
        lda (planet_firsts),y
        sta end_hole
        rts
.endproc

; Returns the par of hole Y in A. Keeps X and Y.
.proc par_of
        lda (hole_pars),y
        and #<~HAS_ROUTE
        rts
.endproc

; Starts a round at hole X, on whichever planet that is.
.proc start_round_at
        stx hole
        ldy #0
:       iny
        lda hole
        cmp (planet_firsts),y
        bcs :-
        dey
        sty planet
        jsr find_holes
        lda hole
        eor first_hole
        ora pilot
        sta practice
        lda hole
        sta first_hole

        lda pilot
        cmp #Pilot::test
        bne :+
        ldy hole
        lda (hole_pars),y
        jpl next_hole
:       jsr blank_page
        jsr play_round_music
        jsr load_hole
        jmp play_hole
.endproc

; Sets `item` to that of hole Y.
.proc choose_hole_item
        lda hole_items
        ldx hole_items+1
        jmp choose_item
.endproc

; Loads `hole`. The page must be all text.
.proc load_hole
        jsr join_background
        ldy hole
        jsr par_of
        sta par
        iny
        sty sx_hole_number
        jsr is_exploring
        jeq build_explore_hole
        dey
        lda hole_items
        ldx hole_items+1
        jmp load_nth_item
.endproc

; If the last ball is in the cup, starts to fetch the next hole while that is being cheered.
.proc fetch_next_hole
        ldx players
:       lda finished-1,x
        beq done
        dex
        bne :-
        lda scene+Scene::leaves_room
        beq done
        lda pilot
        cmp #Pilot::test
        bcs done
        ldy hole
        iny
        cpy end_hole
        beq done
        jsr choose_hole_item
        jsr loading_is_quick
        jne fetch_in_background
done:   rts
.endproc

; Adds the coins and the ace of the player who has just holed out to the scores.
.proc note_feats
        lda practice
        bne done
        ldy hole
        ldx player
        lda strokes,x
        cmp #1
        bne :+
        cmp (hole_aces),y
        beq :+
        sta (hole_aces),y
        jsr changed
:       lda sx_lie+4+State::coins
        ora (hole_coins),y
        cmp (hole_coins),y
        beq done
        sta (hole_coins),y
changed:
        sta scores_new
        sta scores_unsaved
done:   rts
.endproc

.proc restart_hole
        ldx #$FF
        txs
        stx practice
        ; Falls through.
.endproc

; Plays the hole that is unpacked.
.proc play_hole
        lda scene+Scene::image
        ldx scene+Scene::image+1
        jsr sx_set_hole
        copy_word picture, scene+Scene::picture
        copy_word hint, scene+Scene::hint
        copy_word route, scene+Scene::route
        lda pilot
        beq :+
        lda scene+Scene::route_length
:       sta route_left

        set_word sx_clock, 0
        ldx #MAX_PLAYERS - 1
set_up: stx player
        lda #0
        sta strokes,x
        sta finished,x
        sta last_powers,x
        sta same_lie,x
        sta replaying
        jsr store_lie
        ldx player
        dex
        bpl set_up

        jsr blank_page
        jsr draw_status
        set_word string, scene+Scene::name
        lda #WHITE
        jsr show_message
        jsr start_view
        lda #HIRES
        ldx #STATUS_SPLIT
        ldy #TICK_LINE
        jsr set_splits
        jsr start_actors
        jsr take_turn
        jsr frame_stroke
        lda pilot
        cmp #Pilot::test
        beq :+
        lda scrolling
        beq :+
        set_byte top_speed, PAN_SPEED   ; It opens with a pan from the flag to the tee.
        lda scene+Scene::cup_x
        ldx scene+Scene::cup_x+1
        jsr centre_on
:       jsr view_goal
        jsr forget_ticks
        jsr sx_hole_begin
        lda scrolling
        beq :+
        lda #FLAG_TICKS
        jsr idle
:       jsr show_lie
        jsr play_stroke
        jmp stroke_over
.endproc

; Returns the offset of the player's lie in X, and 0 in Y.
.proc index_lie
        lda player
        asl a
        asl a
        asl a
        .assert LIE_SIZE = 8, error, "the shifts miss the lie"
        tax
        ldy #0
        rts
.endproc

; Keeps sx_lie as the player's.
.proc store_lie
        jsr index_lie
:       lda sx_lie,y
        sta lies,x
        inx
        iny
        cpy #LIE_SIZE
        bne :-
        rts
.endproc

; Takes up the player's ball, and the hole as they have left it, and aims.
.proc take_turn
        jsr index_lie
:       lda lies,x
        sta sx_lie,y
        inx
        iny
        cpy #LIE_SIZE
        bne :-
        jsr place_at_lie
        ldx player
        lsr same_lie,x
        jcc suggest_aim
        jmp turn_golfer
.endproc

; Has the ball, the golfer and the picture follow sx_lie.
.proc place_at_lie
        copy_word ball_x, sx_lie
        copy_word ball_y, sx_lie+2
        copy_word golfer_x, ball_x
        copy_word golfer_y, ball_y
        copy_word state_wanted, sx_lie+4
        copy_word state_wanted+2, sx_lie+6
        jsr want_state
        set_byte ball_shape, SHAPE_BALL
        set_byte golfer_pose, Pose::address
        rts
.endproc

; Returns once the view is that for the stroke.
.proc show_lie
        jsr view_lie
        lda pilot
        cmp #Pilot::test
        jne await_camera
        rts
.endproc

; Gives the turn to whoever is next, or ends the hole.
.proc stroke_over
        ldx player
        lda finished,x
        bne turn
        lda route_left
        bne turn
        lda pilot
        cmp #Pilot::test
        bcs hole_over           ; A test or a demonstration ends with its route.
        lda strokes,x
        cmp stroke_limit
        bcc turn
        inc finished,x
        ldy stroke_limit
        iny
        tya
        sta strokes,x
        jsr announce_limit

turn:   ldx player
        ldy players
other:  dey
        bmi hole_over
        inx
        cpx players
        bcc :+
        ldx #0
:       lda finished,x
        bne other
        stx player
        jsr draw_strokes
        jsr take_turn
        jsr forget_ticks
        jsr show_lie
        lda #1
        jsr idle
        jsr draw_aim
        jsr play_stroke
        jmp stroke_over

hole_over:
        ldy hole
    .repeat ::MAX_PLAYERS, n
        lda strokes+n
        sta card+256*n,y
    .endrepeat
        ; Falls through.
.endproc

.proc next_hole
        inc hole
        lda pilot
        cmp #Pilot::demo
        jeq to_title
        ldx hole
        cmp #Pilot::test
        bne played
        cpx hole_count
        jne start_round_at
        jsr sx_done
        set_byte EMULATOR_EXIT, 0
        jmp *

played: jsr draw_scorecard
        lda hole
        cmp end_hole
        beq last
        set_byte page_lost, 0
        jsr load_hole
        lda page_lost
        bne :+
        jsr linger
:       jmp play_hole

last:   jsr is_exploring
        jeq end_explore_round
        lda pilot
        beq :+
        ldy hole
        cpy hole_count
        beq :+
        lda (hole_pars),y
        bpl :+
        jsr linger
        ldx hole
        jmp start_round_at
:       set_byte page_lost, 0
        lda ending_cue
        jsr play_music
        jsr need_menus
        lda page_lost
        beq :+
        jsr draw_scorecard
:       jmp ending_screen
.endproc

; Leaves the page up for three seconds, or until fire is pressed and let go.
.proc linger
        jsr forget_ticks
        set_byte count, 150
wait:   jsr next_input
        and #FIRE
        jne wait_for_release
        dec count
        bne wait
        rts
.endproc
