; The part of the hole that is in view, and the camera that moves it.

        .export scrolling, front, sx_view, sx_view_drop := view_drop

        landmark sx_view_begin
        landmark sx_view_end

HIGH_LIE    = 40                ; For a ball that rests above this y, the picture drops below the status line.
VIEW_TICKS  = 15                ; Patches that are left this far into drawing a bitmap are made during play.
FULL_SPEED  = 32                ; Of the camera, px a frame. The tick has time for four columns of colours.
PAN_SPEED   = 8
LOOK_AHEAD  = 14                ; The camera goes by where the ball will be in so many frames...
FRONT_ROOM  = 120               ; ...and keeps this much in view beyond that,
BALL_MARGIN = 24                ; but never lets the ball come nearer to an edge than this.
BACK_ROOM   = 88                ; Behind a ball that is being aimed.
NEAR_CUP    = 232               ; Up to this far from the cup, the view has both in its middle.
JUMP        = 112               ; A bitmap cannot scroll, and is drawn anew when the camera is this far off.

        .segment "PLAYVARS"
top_speed:   .res 1
camera_speed: .res 1            ; In the last frame.
screen_drawn: .res 1            ; Bit 7 is set if the last frame had to draw one.
following:   .res 1             ; Not 0 during a flight.

        .segment "PLAYCODE"

; Branches if one signed word is less than another. Their difference must fit a word. Clobbers A.
.macro  if_less first, second, target
        lda first
        cmp second
        lda first+1
        sbc second+1
        bmi target
.endmacro

.proc start_view
        set_word last_view, -320
        sta view_drop
        ldx scene+Scene::screens
:       add_constant last_view, 320
        dex
        bne :-
        stx following
        stx narrow
        stx patch_column
        stx patch_drop
        set_byte top_speed, FULL_SPEED
        lda scene+Scene::tiles+1
        beq done
        jsr start_tiles
        jsr forget_capsules
        jmp forget_changes
done:   rts
.endproc

; Makes `camera_goal` the view that has the word in A and X in its middle, low byte first.
.proc centre_on
        sta camera_goal
        stx camera_goal+1
        add_constant camera_goal, -160
        ; Falls through.
.endproc

; Moves `camera_goal` to the nearest whole column, where the screen can show all its 320 px.
.proc round_goal
        add_byte camera_goal, 4
        lda camera_goal
        and #<~7
        sta camera_goal
        ; Falls through.
.endproc

; Keeps `camera_goal` inside the hole.
.proc limit_goal
        lda camera_goal+1
        bpl :+
        set_word camera_goal, 0
:       if_less camera_goal, last_view, done
        copy_word camera_goal, last_view
done:   rts
.endproc

; Sets `temp` to the way from the ball to the cup, and X to 0 if that is to the right, and else to FACING_LEFT.
; `temp` is then made positive.
.proc measure_to_cup
        ldx #0
        sec
        lda scene+Scene::cup_x
        sbc ball_x
        sta temp
        lda scene+Scene::cup_x+1
        sbc ball_x+1
        sta temp+1
        bmi left
        rts
left:   ldx #FACING_LEFT
        ; Falls through.
.endproc

; Keeps X and Y.
.proc negate_temp
        sec
        lda #0
        sbc temp
        sta temp
        lda #0
        sbc temp+1
        sta temp+1
        rts
.endproc

; Sets `camera_goal` for a stroke the way that the golfer faces.
.proc frame_stroke
        jsr measure_to_cup
        cpx golfer_facing
        bne ahead
        lda temp+1
        bne ahead
        lda temp
        cmp #NEAR_CUP
        bcs ahead
        add_words temp, ball_x, scene+Scene::cup_x
        lsr a
        tax
        lda temp
        ror a
        jmp centre_on
ahead:  copy_word camera_goal, ball_x
        lda golfer_facing
        beq :+
        add_constant camera_goal, 2 * BACK_ROOM - 320
:       add_constant camera_goal, -BACK_ROOM
        jmp round_goal
.endproc

; Shows the ball where it lies. A hole that scrolls gets there by move_camera, unless it has to be drawn anew.
.proc view_lie
        jsr frame_stroke
        ; Falls through.
.endproc

; The same for whatever `camera_goal` is.
.proc view_goal
        ldx #STATUS_HEIGHT
        lda ball_y+1
        bmi :+
        lda ball_y
        cmp #HIGH_LIE
        bcc :+
        ldx #0
:       cpx view_drop
        bne draw_view
        lda scrolling
        bne done
        jsr measure_to_goal
        bne draw_view
done:   rts
.endproc

; Draws the hole at `camera_goal`, moved down by X, in `state_wanted`.
.proc draw_view
        jsr sx_view_begin
        stx view_drop
        ldx #0
        stx sprites_on
        stx VIC_SPRITES_ON
        stx sprites_busy
        stx ticks
        lda camera_goal
        and #<~7
        sta sx_view
        sta temp
        lda camera_goal+1
        sta sx_view+1
        ldx scrolling
        beq bitmap
        jsr draw_tiles
        jmp drawn

bitmap: jsr to_column
        sta patch_column
        ldy #STATUS_ROWS
        ldx view_drop
        stx patch_drop
        beq :+
        ldy #0
:       ldx #STATUS_ROWS
        jsr draw_picture
        jsr frame_capsules
        jsr forget_changes
state:  lda ticks
        cmp #VIEW_TICKS
        bcs drawn
        jsr update_changes
        lda changes_due
        bne state
drawn:  jsr sx_view_end
        jsr forget_ticks
        jmp wait_tick           ; The caller gets a whole frame.
.endproc

; Sets `temp` to how far the view is from `camera_goal`, Y to bit 7 if that lies to the left, and Z if it is there.
; Keeps X.
.proc measure_to_goal
        sec
        lda camera_goal
        sbc sx_view
        sta temp
        lda camera_goal+1
        sbc sx_view+1
        sta temp+1
        tay
        bpl :+
        jsr negate_temp
:       ora temp
        rts
.endproc

; Takes the view a quarter of the way to `camera_goal`, and sets `sprites_busy` for what is to be placed in it.
.proc move_camera
        set_byte camera_speed, 0
        lda scrolling
        bne scroll
        jsr measure_to_goal
        lda temp
        cmp #JUMP
        lda temp+1
        sbc #0
        bcc :+
        ldx view_drop
        jsr draw_view
:       inc sprites_busy
        rts

scroll: inc sprites_busy
        jsr measure_to_goal
        bne move
        lda sx_view
        and #7
        ora following
        bne show
        sta narrow
        beq show                ; Always.
move:   lda temp+1
        bne fastest
        ldx temp
        dex
        txa
        lsr a
        lsr a
        tax
        inx
        cpx top_speed
        bcc :+
fastest:
        ldx top_speed
:       stx camera_speed
        stx narrow
        stx temp
        set_byte temp+1, 0
        tya
        bpl :+
        jsr negate_temp
:       add_words sx_view, sx_view, temp
show:   jsr scroll_to_view
        ror screen_drawn
        rts
.endproc

; Lets time pass until the camera is at its goal. The player can hurry it.
.proc await_camera
        lda scrolling
        beq done
        jsr measure_to_goal
        ora narrow
        beq done
        jsr next_frame
        lda held
        beq :+
        set_byte top_speed, FULL_SPEED
:       jsr pass_time
        jmp await_camera
done:   set_byte top_speed, FULL_SPEED
        rts
.endproc

; Sets `camera_goal` for a ball in flight, and takes the picture up if the ball has gone below it.
.proc follow_ball
        lda ball_y+1
        bmi across
        clc
        lda ball_y
        adc view_drop
        cmp #200
        bcc across
        lda view_drop
        beq across
        copy_word camera_goal, sx_view
        ldx #0
        jsr draw_view

across: lda last_view+1
        bne :+
        rts
:       jsr frames_ahead
        cmp #LOOK_AHEAD
        bcc :+
        lda #LOOK_AHEAD
:       clc
        adc shown_slot
        and #QUEUE_SIZE - 1
        tay
        take_word count, queued_x
        if_less count, ball_x, left
        add_constant count, FRONT_ROOM - 320
        if_less count, camera_goal, near
        bpl lead                ; Always.
left:   add_constant count, -FRONT_ROOM
        if_less camera_goal, count, near
lead:   copy_word camera_goal, count

near:   copy_word count, ball_x
        add_constant count, -BALL_MARGIN
        if_less count, camera_goal, hold
        add_constant count, 2 * BALL_MARGIN - 320
        if_less count, camera_goal, done
hold:   copy_word camera_goal, count
done:   jsr limit_goal
        jsr measure_sides
        bcc seen
        jsr measure_to_goal     ; Only a portal takes the ball so far out of view. The view follows it at once.
        lda temp+1
        bne :+
        lda temp
        cmp #2 * FULL_SPEED
        bcc seen
:       lda ball_x
        ldx ball_x+1
        jsr centre_on
        ldx view_drop
        jmp draw_view
seen:   rts
.endproc

; Returns in A how far the ball is from the screen's left edge, and in X how far from its right one, each up to
; 255. Sets the carry instead if the ball is out of view.
.proc measure_sides
        sec
        lda ball_x
        sbc sx_view
        sta temp
        lda ball_x+1
        sbc sx_view+1
        sta temp+1
        bmi unseen
        sec
        lda #<319
        sbc temp
        tax
        lda #>319
        sbc temp+1
        bmi unseen
        beq :+
        ldx #255
:       lda temp
        ldy temp+1
        beq :+
        lda #255
:       clc
        rts
unseen: sec
        rts
.endproc
