; A round: a planet's holes one after another, with the players taking turns.

        .export sx_hole_begin, sx_hole_number, sx_done, sx_player, sx_strokes, sx_card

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
route:       .res 2             ; The next stroke that plays itself.
sx_player := player

        .segment "VARS"
players:     .res 1
planet:      .res 1
first_hole:  .res 1             ; The first hole of this round...
end_hole:    .res 1             ; ...and the one after its last.
practice:    .res 1             ; Not 0 if the round can set no record.
sx_hole_number: .res 1
par:         .res 1
route_left:  .res 1
scene_at:    .res 2
scene:       .tag Scene         ; A copy of the start of it.
strokes:     .res 2             ; These are for each player.
finished:    .res 2
angles:      .res 2
powers:      .res 2
last_angles: .res 2
last_powers: .res 2             ; 0 before the first stroke.
lies:        .res 2 * LIE_SIZE  ; The two players' bytes alternate.
card:        .res 2 * 256       ; Each player's strokes, by hole.
sx_strokes := strokes
sx_card := card

        .segment "PLAYCODE"

; Points `string` at byte A of the planet's record.
.proc planet_field
        sta temp
        set_byte string+1, 0
        lda planet
    .repeat 5
        asl a
        rol string+1
    .endrepeat
        .assert .sizeof(Planet) = 32, error, "the shifts miss the record"
        ora temp
        sta string
        add_words string, string, planets
        rts
.endproc

; Sets `first_hole` and `end_hole` for the whole of `planet`.
.proc find_holes
        ldy planet
        lda (planet_firsts),y
        sta first_hole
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
:       jsr clear_page
        lda #Planet::name
        jsr planet_field
        ldy #11
        lda #WHITE
        jsr put_centred
        jsr load_hole
        jmp play_hole
.endproc

; Finds the current hole's entry with letter A.
.proc find_hole_entry
        pha
        ldy hole
        lda (hole_packs),y
        tay
        ldx sx_hole_number
        pla
        jmp find_entry
.endproc

; Unpacks `hole`. The page must be all text.
.proc load_hole
        ldy hole
        jsr par_of
        sta par
        iny
        sty sx_hole_number
        lda #'H'
        jsr find_hole_entry
        jsr unpack_to_arena
        copy_word scene_at, target
        lda arena
        ldx arena+1
        jsr sx_set_hole
        lda sx_mover_count
        beq :+
        lda #'M'
        jsr find_hole_entry
        set_word target, MOVER_SPRITES
        jsr unpack_sprites

:       lda #'V'                ; It comes last, since it may run over the pack.
        jsr find_hole_entry
        copy_word target, scene_at
        jsr unpack
        copy_word source, scene_at
        ldy #.sizeof(Scene) - 1
:       lda (source),y
        sta scene,y
        dey
        bpl :-
        add_words picture, scene_at, scene+Scene::picture
        rts
.endproc

.proc restart_hole
        ldx #$FF
        txs
        stx practice
        ; Falls through.
.endproc

; Plays the hole that is unpacked.
.proc play_hole
        lda arena
        ldx arena+1
        jsr sx_set_hole
        add_words route, scene_at, scene+Scene::route
        lda pilot
        beq :+
        lda scene+Scene::route_length
:       sta route_left

        ldx #1
set_up: stx player
        lda #0
        sta strokes,x
        sta finished,x
        sta last_powers,x
        sta sx_clock,x
        set_byte {powers,x}, 32
        lda scene+Scene::cup_x
        cmp sx_lie
        lda scene+Scene::cup_x+1
        sbc sx_lie+1
        lda #32                 ; Half way up, towards the cup.
        bcs :+
        lda #96
:       sta angles,x
        jsr store_lie
        ldx player
        dex
        bpl set_up

        jsr clear_page
        lda #HIRES
        ldx #STATUS_SPLIT
        ldy #TICK_LINE
        jsr set_splits
        jsr start_actors
        jsr draw_status
        jsr show_lie
        set_word string, scene+Scene::name
        lda #WHITE
        jsr show_message
        jsr forget_ticks
::sx_hole_begin:
        jsr play_stroke
        jmp stroke_over
.endproc

; Keeps sx_lie as the player's.
.proc store_lie
        ldx player
        ldy #0
:       lda sx_lie,y
        sta lies,x
        inx
        inx
        iny
        cpy #LIE_SIZE
        bne :-
        rts
.endproc

; Puts the player's ball, and the hole as they have left it, on the screen.
.proc show_lie
        ldx player
        ldy #0
:       lda lies,x
        sta sx_lie,y
        inx
        inx
        iny
        cpy #LIE_SIZE
        bne :-
        copy_word ball_x, sx_lie
        copy_word ball_y, sx_lie+2
        copy_word golfer_x, ball_x
        copy_word golfer_y, ball_y
        copy_word state_wanted, sx_lie+4
        copy_word state_wanted+2, sx_lie+6
        jsr want_state
        set_byte ball_shape, SHAPE_BALL
        set_byte golfer_pose, Pose::address
        jsr view_lie
        jmp turn_golfer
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

turn:   lda players
        lsr a
        eor player              ; The other player, if there is one.
        tax
        lda finished,x
        beq :+
        ldx player
        lda finished,x
        bne hole_over
:       stx player
        jsr draw_strokes
        jsr show_lie
        lda #1
        jsr idle
        jsr draw_aim
        jsr play_stroke
        jmp stroke_over

hole_over:
        ldy hole
        lda strokes
        sta card,y
        lda strokes+1
        sta card+256,y
        ; Falls through.
.endproc

.proc next_hole
        inc hole
        lda pilot
        cmp #Pilot::demo
        jeq title_screen
        ldx hole
        cmp #Pilot::test
        bne played
        cpx hole_count
        jne start_round_at
::sx_done:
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

last:   lda pilot
        beq :+
        ldy hole
        cpy hole_count
        beq :+
        lda (hole_pars),y
        bpl :+
        jsr linger
        ldx hole
        jmp start_round_at
:       print_centred 24, GREY, "PRESS FIRE"
        jsr wait_for_answer
        jmp ending_screen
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
