; One stroke: the aim, the hit, and how it ended.

        .export sx_aim_angles := angles, sx_aim_powers := powers

        landmark sx_aiming

MAX_POWER   = 64
NAME_TICKS  = 100               ; The hole's name stays up this long...
HINT_TICKS  = 175               ; ...and each line of its hint this long.
LOOK_SPEED  = 8
ROUTE_TICKS = 100               ; A stroke that plays itself takes this long to aim...
SWING_TICKS = 15                ; ...of which the club is raised for this long...
SETTLED_TICKS = 4               ; ...and the aim is still for this long.
LAST_COVER_LINE = TICK_LINE - 100       ; A look for a mover over the ball that is begun here is done by the tick.

        .segment "PLAYCODE"

; Lets the movers take a step while the ball is still, and places the sprites.
.proc pass_time
        jsr advance_clock
        ldx shown_slot
        jsr queue_movers
        jmp show_actors
.endproc

; As pass_time, with the aim, and the warning that a mover is over the ball. A busy frame leaves that as it was.
.proc show_aiming
        jsr turn_golfer
        lda looked
        bne :+
        jsr frame_stroke
:       jsr pass_time
        jsr update_arc
        jsr show_aim
        lda VIC_RASTER
        cmp #LAST_COVER_LINE
        bcs :+
        jsr sx_covered
        jsr show_cover
:       jmp flash_ball
.endproc

; Spends what is left of the frame on the picture, waits for a tick, and answers the controls that work at any time.
.proc next_frame
        jsr do_chores
        jsr next_input
        ldx pilot
        cpx #Pilot::demo
        beq demo
        jsr wants_pause
        beq done
        inc looked
        jmp pause_game
demo:   lda pressed
        beq done
        jsr stop_physics
        jmp to_planets
done:   lsr settings_due
        jcs draw_settings
        rts
.endproc

; Lets A ticks go by. A splash runs through its frames meanwhile.
.proc idle
        ldx pilot
        cpx #Pilot::test
        beq done
        sta stroke_time
tick:   jsr next_frame
        lda ball_shape
        cmp #SHAPE_SPLASH
        bcc :+
        lda stroke_time
        and #7
        bne :+
        inc ball_shape
        lda ball_shape
        cmp #SHAPE_SPLASH + 3
        bcc :+
        dec ball_shape
        set_byte ball_y+1, 1    ; Out of sight.
:       jsr pass_time
        dec stroke_time
        bne tick
done:   rts
.endproc

.proc play_stroke
        set_byte arc_power, 0
        sta arc_scaled
        sta dots_boxed
        sta looked
        lda route_left
        beq :+
        jsr aim_by_route
        jmp hit_ball
:       jsr aim_by_player
        ; Falls through.
.endproc

.proc hit_ball
        ldx player
        lda angles,x
        sta sx_angle
        lda powers,x
        sta sx_power
        lda pilot
        cmp #Pilot::test
        beq unseen
        jsr note_stroke
        jsr show_flight
        jmp land
unseen: jsr count_stroke
        jsr sx_launch
:       jsr sx_step
        beq :-

land:   jsr sx_next_lie
        jsr store_lie
        lda #1
        jsr idle
        lda sx_status
        cmp #SX_HOLED
        beq in_cup
        bcs penalty
        lda #15
        jmp idle

in_cup: ldx player
        inc finished,x
        jsr note_feats
        jmp cheer

penalty:
        ldx player
        inc strokes,x
        inc same_lie,x
        jsr find_penalty
        lda penalty_sounds,y
        sta effect_request
        cpy #Penalty::swallowed
        bne :+
        set_word ball_y, 256 + 100      ; Out of sight.
:       lda sx_status
        cmp #SX_HAZARD
        bne :+
        set_byte ball_shape, SHAPE_SPLASH
:       jsr announce_penalty
        lda #23
        jsr idle
        jsr say_hazard
        lda #48
        jmp idle
.endproc

.proc count_stroke
        ldx player
        inc strokes,x
        lda angles,x
        sta last_angles,x
        lda powers,x
        sta last_powers,x
        jmp draw_strokes
.endproc

; Takes the next stroke from the route, and shows the golfer lining it up.
.proc aim_by_route
        ldy #2
        lda (route),y
        sta sx_clock
        iny
        lda (route),y
        sta sx_clock+1
        lda pilot
        cmp #Pilot::test
        jeq take
        lda sx_mover_count
        beq :+
        add_constant sx_clock, -ROUTE_TICKS - SWING_FRAMES      ; It reaches the stroke's own just in time.
:       set_byte stroke_time, ROUTE_TICKS
tick:   jsr next_frame
        lda stroke_time
        cmp #ROUTE_TICKS - 30
        bne :+
        jsr draw_aim
        jmp show
:       bcs show
        cmp #SETTLED_TICKS
        bcc show
        beq settled
        cmp #SWING_TICKS
        bne :+
        set_byte golfer_pose, Pose::raised
:       ldx player
        ldy #0
        lda angles,x
        jsr approach
        sta angles,x
        iny
        lda powers,x
        jsr approach
        sta powers,x
        jsr draw_settings
        jmp show
settled:
        lda pilot
        cmp #Pilot::demo
        bne show
        set_word string, in_demo
        lda #LIGHT_GREY
        jsr show_message
show:   jsr show_aiming
        dec stroke_time
        bne tick

take:   ldx player
        ldy #0
        lda (route),y
        sta angles,x
        iny
        lda (route),y
        sta powers,x
        add_byte route, 4
        dec route_left
        rts

; Moves A two steps towards byte Y of the route's stroke, the short way round.
approach:
        jsr step
step:   sta temp
        sec
        sbc (route),y
        beq :++
        bmi :+
        dec temp
        dec temp
:       inc temp
:       lda temp
        rts
.endproc

; Returns when the player lets go of fire to hit the ball.
.proc aim_by_player
        lda sx_mover_count      ; Without movers, every stroke starts at clock 0.
        bne :+
        sta sx_clock
        sta sx_clock+1
:       set_byte stroke_time, NAME_TICKS
        lda held                ; Fire that is still down from before is no stroke.
        sta looked
tick:   jsr next_frame
        jsr sx_aiming
        lda held
        and #FIRE
        bne firing
        lda golfer_pose
        beq adjusting
        lda looked
        jeq pass_time
        set_byte golfer_pose, Pose::address
        lda scrolling
        bne adjusting
        jsr view_lie
adjusting:
        set_byte looked, 0
        jsr adjust_aim
        jmp message

firing: set_byte golfer_pose, Pose::raised
        jsr look_around
message:
        lda message_shown
        beq show
        lda held
        eor looked              ; Fire that is still down from before leaves the message up.
        bne :+
        dec stroke_time
        bne show
        jsr show_hint
        bne show
:       set_byte hint+1, 0
        jsr draw_aim
show:   jsr show_aiming
        jmp tick
.endproc

; Shows the next line of the hint. Returns with Z set if there is none.
.proc show_hint
        lda hint+1
        beq done
        ldy #0
        lda (hint),y
        beq done
        copy_word string, hint
        lda #LIGHT_GREEN
        jsr show_message
        iny
        tya
        add_a hint
        set_byte stroke_time, HINT_TICKS
done:   rts
.endproc

; Left and right turn the aim, and up and down set the power.
.proc adjust_aim
        lda held
        and #DIRECTIONS
        beq done
        jsr repeat_step
        beq done
        tay
        ldx player
step:   lda held
        lsr a
        bcc :+
        inc powers,x
:       lsr a
        bcc :+
        dec powers,x
:       lsr a
        bcc :+
        inc angles,x
:       lsr a
        bcc :+
        dec angles,x
:       lda powers,x
        bne :+
        inc powers,x
:       cmp #MAX_POWER + 1
        bne :+
        dec powers,x
:       dey
        bne step
        lda held_time
        bne :+
        set_byte effect_request, SOUND_CLICK
:       lda message_shown
        jeq draw_settings
done:   rts
.endproc

; With fire down, left and right look along the hole, and up takes the stroke back.
.proc look_around
        lda pressed
        and #UP
        bne cancel
        lda last_view+1
        beq done
        lda held
        and #LEFT | RIGHT
        beq done
        sta looked
        and #LEFT
        beq :+
        add_constant camera_goal, -2 * LOOK_SPEED
:       add_byte camera_goal, LOOK_SPEED
        jmp limit_goal
cancel: sta looked
done:   rts
.endproc
