; What all the play code reads. It is in the zero page, which saves a byte at each use.

        .zeropage
ball_x:        .res 2           ; These two are sx_ball_shown.
ball_y:        .res 2
ball_shape:    .res 1
golfer_facing: .res 1
golfer_pose:   .res 1
sx_view:       .res 2           ; The x of the screen's left edge.
camera_goal:   .res 2
last_view:     .res 2           ; Of the last screen.
view_drop:     .res 1           ; How far down the picture is moved, px: 0 or STATUS_HEIGHT. $FF before the first view.
shown_slot:    .res 1           ; The frame on the screen. Only the game moves it on.
stroke_time:   .res 1
looked:        .res 1           ; Not 0 if fire has been used for something other than a stroke.
first_hole:    .res 1           ; Of this round...
end_hole:      .res 1           ; ...and the one after its last.
practice:      .res 1           ; Not 0 if the round can set no record.
changes_due:   .res 1           ; 0 if the picture is up to date; else the cells that go before the capsules.
total:         .res 2
