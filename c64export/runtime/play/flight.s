; Shows a stroke from the queue, a frame for each tick.

STRIKE_TICKS  = 4
HURRIED_FRAMES = 4              ; For each tick while fire is held...
HURRY_RESERVE = QUEUE_SIZE / 2  ; ...as long as the physics stays this many ahead.
HURRY_SPEED   = 20              ; Nor does it leave the camera behind.

        .segment "PLAYVARS"
hurry_left:  .res 1

        .segment "PLAYCODE"

; Plays sx_angle and sx_power, and returns when the last frame has been placed.
.proc show_flight
        jsr start_physics
swing:  jsr next_queued
        bpl strike
        cmp #COVERED
        bne :+
        jsr show_cover          ; The CMP set the carry.
:       jsr show_actors
        jsr flash_ball
        jmp swing

strike: clc
        jsr show_cover
        inc following
        lda replaying
        bne :+
        jsr count_stroke
:       set_byte effect_request, SOUND_HIT
        set_byte golfer_pose, Pose::striking
        set_byte stroke_time, STRIKE_TICKS
fly:    jsr take_ball
        jsr hurry
        dec stroke_time
        bne :+
        set_byte golfer_pose, Pose::through
:       jsr follow_ball
        jsr show_actors
        ldx #Sprite::marker
        jsr show_rim
        inc ball_flying
        ldx shown_slot
        lda queued_status,x
        bne done
        jsr next_queued
        jmp fly
done:   set_byte following, 0
        rts
.endproc

; Waits for a tick that has a frame ready, and takes it as take_frame does.
.proc next_queued
        jsr next_frame
        jsr frames_ahead
        jne take_frame
        inc sx_late_frames
        jmp next_queued
.endproc

; While fire is held, takes more frames.
.proc hurry
        lda held
        and #FIRE
        beq done
        lda camera_speed
        cmp #HURRY_SPEED
        bcs done
        set_byte hurry_left, HURRIED_FRAMES - 1
next:   jsr frames_ahead
        beq done
        ldx has_background
        beq take
        cmp #HURRY_RESERVE + 1
        bcc done
take:   jsr take_frame
        jsr take_ball
        dec hurry_left
        bne next
done:   rts
.endproc

; Takes the ball and the state from `shown_slot`, and asks for its sound.
.proc take_ball
        ldy shown_slot
        take_word ball_x, queued_x
        take_word ball_y, queued_y
        jsr hear_state
        jeq hear_events
        take_word state_wanted, queued_state
        take_word state_wanted+2, queued_state+2*QUEUE_SIZE
        jmp want_state
.endproc
