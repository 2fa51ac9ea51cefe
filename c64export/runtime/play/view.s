; The part of the hole that is in view.

        .export sx_view, sx_view_drop := view_drop

        landmark sx_view_begin
        landmark sx_view_end

HYSTERESIS = 16                 ; The ball is this far off the screen before the view follows, px.
ELBOW_ROOM = 32                 ; A ball nearer than this to the join of two screens is seen between them.
HIGH_LIE   = 40                 ; For a ball that rests above this y, the picture drops below the status line.
VIEW_TICKS = 15                 ; Patches that are left this far into a change of screen are made during play.

        .segment "PLAYVARS"
sx_view:     .res 2             ; The x of the screen's left edge.
view_column: .res 1             ; The same in cells.
view_drop:   .res 1             ; How far down the picture is moved, px: 0 or STATUS_HEIGHT.
wanted_drop: .res 1
last_column: .res 1             ; The view of the last screen.
events_met:  .res 1             ; sx_events of the frames since follow_ball.

        .segment "PLAYCODE"

; Returns in A the first column of the screen that holds the ball, and in X the ball's column in it.
.proc screen_of_ball
        ldx #0
        lda ball_x+1
        bmi :+
        sta temp
        lda ball_x
    .repeat 3
        lsr temp
        ror a
    .endrepeat
        tax
:       lda #0
next:   cmp last_column
        bcs done
        cpx #40
        bcc done
        adc #40 - 1             ; The carry is set.
        pha
        txa
        sbc #40 - 1             ; The carry is clear.
        tax
        pla
        bne next                ; Always.
done:   rts
.endproc

; Shows the best view for a stroke from where the ball is.
.proc view_lie
        ldx #STATUS_HEIGHT
        lda ball_y+1
        bmi :+
        lda ball_y
        cmp #HIGH_LIE
        bcc :+
        ldx #0
:       stx wanted_drop
        jsr screen_of_ball
        cpx #ELBOW_ROOM / 8
        bcs :+
        cmp #0
        beq set_view
        sbc #20                 ; The CMP set the carry.
        bne set_view            ; Always.
:       cpx #40 - ELBOW_ROOM / 8
        bcc set_view
        cmp last_column
        bcs set_view
        adc #20
        ; Falls through.
.endproc

; Shows the hole from column A on, moved down by `wanted_drop`, in `state_wanted`.
.proc set_view
        ldx wanted_drop
        cpx view_drop
        bne draw
        cmp view_column
        bne draw
        rts
draw:   jsr sx_view_begin
        sta view_column
        stx view_drop
        ldx #0
        stx sprites_on
        stx sprites_busy
        stx ticks
        stx sx_view+1
    .repeat 3
        asl a
        rol sx_view+1
    .endrepeat
        sta sx_view
        ldy #STATUS_ROWS
        lda view_drop
        beq :+
        ldy #0
:       lda view_column
        ldx #STATUS_ROWS
        jsr draw_picture
        jsr forget_capsules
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

; Changes the screen if the ball has left it far enough behind, or through a portal.
.proc follow_ball
        lda ball_y+1
        bmi across
        clc
        lda ball_y
        adc view_drop
        cmp #200
        bcc across
        lda view_drop
        bne follow
across: lsr events_met
        .assert SX_PORTAL = 1, error, "the shift misses the portal"
        set_byte events_met, 0
        bcc :+
        jsr measure_sides
        bcs away
:       sec
        lda ball_x
        sbc sx_view
        sta temp
        lda ball_x+1
        sbc sx_view+1
        sta temp+1
        add_byte temp, HYSTERESIS
        lda temp
        cmp #<(320 + 2 * HYSTERESIS)
        lda temp+1
        sbc #>(320 + 2 * HYSTERESIS)
        bcc done
away:   jsr screen_of_ball
        cmp view_column
        beq done
follow: set_byte wanted_drop, 0
        jsr screen_of_ball
        jmp set_view
done:   rts
.endproc
