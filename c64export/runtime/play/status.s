; The two rows of text above a hole. The lower one shows the aim, a message or the pause menu.

        landmark sx_paused

STATUS_SPLIT = FIRST_LINE + STATUS_HEIGHT - 1         ; The font's last line is blank.
METER_COLUMN = 18
WIND_COLUMN = 27                ; The coins take the place of its label.
LABEL = LIGHT_BLUE
BALL_RULE = 21                  ; The offset in sx_ball of the rule that stopped it.

        .segment "PLAYVARS"
message_shown: .res 1           ; Not 0 while the lower row holds something other than the aim.
cover_shown:   .res 1           ; 1 while WAIT has the place of the strokes.
settings_due:  .res 1           ; 1 if draw_settings is to finish the lower row in the next frame.
pause_choice:  .res 1

        .segment "PLAYCODE"
meter_colours: .byte GREEN, GREEN, GREEN, LIGHT_GREEN, YELLOW, YELLOW, PINK, PINK
meter_bits:    .byte $FF, $7F, $3F, $1F, $0F, $07, $03, $01, $00

.define SCORE_NAMES ace, albatross, eagle, birdie, level, bogey, double_bogey, holed
score_names_low:  .lobytes SCORE_NAMES
score_names_high: .hibytes SCORE_NAMES
ace:          .asciiz "HOLE IN ONE!"
albatross:    .asciiz "ALBATROSS!"
eagle:        .asciiz "EAGLE!"
birdie:       .asciiz "BIRDIE!"
level:        .asciiz "PAR"
bogey:        .asciiz "BOGEY"
double_bogey: .asciiz "DOUBLE BOGEY"
holed:        .asciiz "IN THE CUP"

.enum Penalty                   ; The first three are sx_status less SX_HAZARD.
        hazard
        out
        lost
        crushed
        struck
        swallowed
.endenum
penalty_sounds: .byte SOUND_SPLASH, SOUND_LOST, SOUND_LOST, SOUND_SQUASH, SOUND_ZAP, SOUND_SWALLOW
.define PENALTY_NAMES in_hazard, out_of_bounds, lost_ball, squashed, in_hazard, black_hole
penalty_names_low:  .lobytes PENALTY_NAMES
penalty_names_high: .hibytes PENALTY_NAMES
in_hazard:     .asciiz "HAZARD: ONE PENALTY STROKE"
out_of_bounds: .asciiz "OUT OF BOUNDS: ONE PENALTY STROKE"
lost_ball:     .asciiz "LOST BALL: ONE PENALTY STROKE"
squashed:      .asciiz "SQUASHED: ONE PENALTY STROKE"
black_hole:    .asciiz "BLACK HOLE: ONE PENALTY STROKE"
at_limit:      .asciiz "STROKE LIMIT: PICK IT UP"
in_demo:       .asciiz "PRESS FIRE TO PLAY"

.proc draw_status
        lda #$FF
        ldx #STATUS_ROWS * 320 / 4
:
    .repeat 4, part
        sta BITMAP-1+part*STATUS_ROWS*320/4,x
    .endrepeat
        dex
        bne :-
        lda pilot
        cmp #Pilot::demo
        bne :+
        print 0, 0, YELLOW, "DEMO"
        jmp rest
:       print 0, 0, LABEL, "HOLE "
        sec
        lda sx_hole_number
        sbc planet_first
        jsr put_value
rest:   print 9, 0, LABEL, "PAR "
        lda par
        jsr put_value
        jsr uncover
        ldx scene+Scene::coins
        bne coins
        print WIND_COLUMN, 0, LABEL, "WIND "
        jmp wind
coins:  print WIND_COLUMN, 0, YELLOW, COIN
        print_on WHITE, "0/"
        lda scene+Scene::coins
        jsr put_value
        jsr put_space
wind:   set_byte ink, WHITE
        set_word string, scene+Scene::wind
        jsr put_string
        ; Falls through.
.endproc

; Shows whose turn it is, and their strokes.
.proc draw_strokes
        ldx player
        lda golfer_colours,x
        sta sprite_colour+Sprite::golfer
        lda players
        cmp #2
        bcc :+
        lda player_inks,x
        sta ink
        ldx #38
        ldy #0
        jsr move_to
        lda #'P'
        jsr put_char
        ldx player
        jsr put_player_number
:       ldx #24
        ldy #0
        jsr move_to
        ldx player
        lda strokes,x
        jsr put_value
        jmp put_space
.endproc

; Shows how many coins `state_wanted` has, if the hole has any.
.proc draw_coins
        lda scene+Scene::coins
        beq done
        ldx #WIND_COLUMN + 1
        ldy #0
        jsr move_to
        set_byte ink, WHITE
        lda state_wanted+State::coins
        sta temp
        lda #'0'
:       lsr temp
        adc #0
        ldx temp
        bne :-
        jmp put_char
done:   rts
.endproc

; Shows WAIT in place of the strokes if the carry is set, and else the strokes. Up to 2,900 cycles.
.proc show_cover
        lda #0
        rol a
        cmp cover_shown
        beq done
        sta cover_shown
        tax
        beq :+
        print 16, 0, PINK, "WAIT       "
done:   rts
:       jsr uncover
        jmp draw_strokes
.endproc

.proc uncover
        set_byte cover_shown, 0
        print 16, 0, LABEL, "STROKES"
        rts
.endproc

; Prints A in white.
.proc put_value
        ldx #WHITE
        stx ink
        ldx #0
        jmp put_byte
.endproc

; Fills the lower row with the player's aim and last shot. Takes a third of a frame, and leaves the rest to the next.
.proc draw_aim
        set_byte message_shown, 0
        lda pilot
        cmp #Pilot::test
        bne :+
done:   rts
:       ldy #1
        sty settings_due
        jsr clear_row
        print 0, 1, LABEL, "AIM"
        print 9, 1, LABEL, "POWER"
        ldx player
        lda last_powers,x
        beq done
        print 28, 1, LABEL, "LAST "
        set_byte ink, LIGHT_GREY
        ldx player
        lda last_angles,x
        ldx #0
        jsr put_degrees
        jsr put_space
        ldx player
        lda last_powers,x
        ldx #0
        jmp put_byte
.endproc

; Prints angle A in degrees, as put_number does. That is A + 104 * A / 256.
.proc put_degrees
        sta number
        stx count
        ldy #104
        jsr sx_multiply
        asl sx_product
        adc number
        sta number
        lda #0
        rol a
        sta number+1
        ldx count
        jsr put_number
        lda #DEGREES
        jmp put_char
.endproc

; Shows the player's angle and power, and the meter, which has a pixel for each step.
.proc draw_settings
        set_byte ink, WHITE
        ldx #4
        ldy #1
        jsr move_to
        ldx player
        lda angles,x
        ldx #3
        jsr put_degrees
        ldx #METER_COLUMN - 3
        ldy #1
        jsr move_to
        ldx player
        lda powers,x
        pha
        ldx #2
        jsr put_byte
        jsr next_cell

        pla
        sta temp                ; The pixels still to light.
        ldx #0
cell:   lda temp
        cmp #8
        bcc :+
        lda #8
:       tay
        eor #$FF
        sec
        adc temp
        sta temp
        lda meter_bits,y
        ldy #5
:       sta (cell_bits),y
        dey
        bne :-
        and #$55                ; The unlit part is a dotted line.
        ldy #3
        sta (cell_bits),y
        lda #$FF
        ldy #6
        sta (cell_bits),y
        ldy #0
        sta (cell_bits),y
        lda meter_colours,x
        sta (cell_screen),y
        jsr next_cell
        inx
        cpx #8
        bne cell
        rts
.endproc

; Puts the text at `string` in the lower row, in colour A.
.proc show_message
        pha
        ldy #1
        sty message_shown
        lsr settings_due
        jsr clear_row
        ldy #1
        pla
        jmp put_centred
.endproc

; Names the player's score on this hole.
.proc announce_score
        ldx player
        ldy #0
        lda strokes,x
        cmp #1
        beq known
        ldy #1                  ; Three under par, or better.
        clc
        adc #3
        sec
        sbc par
        bcc known
        tay
        iny
        cpy #7
        bcc known
        ldy #7
known:  lda score_names_low,y
        sta string
        lda score_names_high,y
        sta string+1
        lda #YELLOW
        bne show_message        ; Always.
.endproc

; Returns in Y the Penalty that ended the stroke.
.proc find_penalty
        lda sx_status
        sec
        sbc #SX_HAZARD
        tay
        bne done
        ldy #Penalty::crushed
        lda sx_ball+BALL_RULE
        cmp #REST_RULE_CRUSHED
        beq done
        iny
        lda sx_events
        and #SX_STRUCK | SX_SWALLOWED
        cmp #SX_STRUCK
        beq done
        iny
        cmp #SX_SWALLOWED
        beq done
        ldy #Penalty::hazard
done:   rts
.endproc

; Names Penalty Y.
.proc announce_penalty
        lda penalty_names_low,y
        sta string
        lda penalty_names_high,y
        sta string+1
        lda #PINK
        bne show_message        ; Always.
.endproc

.proc announce_limit
        set_word string, at_limit
        lda #PINK
        jsr show_message
        lda #75
        jmp idle
.endproc

; Holds everything still until the player resumes; or restarts the hole, or leaves the round.
.proc pause_game
        ldy #1
        jsr clear_row
        lda #0
choose: sta pause_choice
        print 0, 1, LABEL, "PAUSED"
        ldx #0
        jsr item
        print_on CURRENT_INK, "RESUME"
        ldx #1
        jsr item
        print_on CURRENT_INK, "RESTART"
        ldx #2
        jsr item
        print_on CURRENT_INK, "QUIT"
        print_on LABEL, " ", ARROW_UP, "MUSIC "
        lda music_off
        bne :+
        print_on WHITE, "ON "
        jmp listed
:       print_on WHITE, "OFF"
listed: jsr forget_ticks
        jsr wait_for_release

wait:   jsr next_input
        jsr sx_paused
        bit held                ; M has done its own work.
        bmi again
        tax
        beq wait
        cmp #UP
        bne :+
        jsr toggle_music
again:  lda pause_choice
        jmp choose
:       and #PAUSE
        bne resume
        lda pressed
        and #FIRE
        bne act
        set_byte effect_request, SOUND_CLICK
        ldx pause_choice
        lda pressed
        and #RIGHT | DOWN
        bne :+
        inx                     ; Two on is one back.
:       inx
        txa
        cmp #3
        bcc :+
        sbc #3
:       jmp choose

act:    jsr wait_for_release
        ldx pause_choice
        beq resume
        jsr stop_physics
        dex
        jeq restart_hole
        jmp to_planets
resume: jsr wait_for_release
        jsr draw_aim
        jmp forget_ticks

; Starts item X: sets the ink, and prints an arrow if it is the choice.
item:   jsr put_space
        set_byte ink, GREY
        cpx pause_choice
        jne put_space
        set_byte ink, YELLOW
        lda #ARROW_RIGHT
        jmp put_char
.endproc
