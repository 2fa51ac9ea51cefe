; Movers that run into the ball. Twin: MoverWalk in core/engine/shove.hpp.

        .segment "SXBSS"

spot:           .res 4          ; The ball's pixel, or the one that it is offered: two words, as in sx_lie.
spot_was:       .res 4
outwards:       .res 2          ; For x and y: 1 or -1, the way out of a mover.
walk_way:       .res 2          ; For x and y: 1 or -1.
walk_twice:     .res 2          ; For x and y: twice the pixels that the mover goes.
walk_left:      .res 1          ; Pixels that it has still to go.
turns_left:     .res 1
walk_error:     .res 1          ; Negative if the next is along x.
met:            .res 1          ; Not 0 once it has reached the ball.
disturbed:      .res 1          ; Not 0 once any has.
shoves_left:    .res 1
way_index:      .res 1
nearest:        .res 1          ; The distance that a nudge must better.
goal_x:         .res MAX_MOVERS ; Like mover_x.
goal_y:         .res MAX_MOVERS

        .segment "SXCODE"

; Sets off_x and off_y for `spot` and mover X. Carry is set if a byte cannot hold them. Clobbers A and Y.
.proc spot_offsets
        .repeat 2, I
        lda spot + 2 * I
        sec
        sbc mover_x + MAX_MOVERS * I,x
        tay
        lda spot + 2 * I + 1
        sbc mover_x_hi + MAX_MOVERS * I,x
        sta scratch
        tya
        clc
        adc #128 - CENTRE
        eor #$80
        sta off_x + I
        lda scratch
        adc #0
        bne far
        .endrepeat
        clc
        rts
far:    sec
        rts
.endproc

; The same as mover_distance for `spot`.
.proc spot_distance
        jsr spot_offsets
        bcs far
        jmp mover_distance
far:    lda #255
        rts
.endproc

; Puts the ball's pixel in `spot`. Clobbers A.
.proc take_spot
        .repeat 2, I
        lda sx_x + ALONG_Y * I + WHOLE
        sta spot + 2 * I
        lda sx_x + ALONG_Y * I + PAGE
        sta spot + 2 * I + 1
        .endrepeat
        rts
.endproc

; Carry is set if a mover is over sx_lie at sx_clock. Clobbers A, X and Y. 70 cycles, and up to 450 a mover.
.proc sx_covered
        ldx #3
:       lda sx_lie,x
        sta spot,x
        dex
        bpl :-
        ldx sx_mover_count
next:   dex
        bmi clear
        jsr fetch_mover
        jsr spot_distance
        bcs next
        sec
        rts
clear:  clc
        rts
.endproc

; Puts the ball in the pixel `spot`, which is near the picture, and locates it. Clobbers A and X.
.proc place_spot
        .repeat 2, I
        lda spot + 2 * I
        sta sx_x + ALONG_Y * I + WHOLE
        lda spot + 2 * I + 1
        sta sx_x + ALONG_Y * I + PAGE
        and #$80
        sta sx_x + ALONG_Y * I + SIGN
        .endrepeat
        jmp locate
.endproc

; Adds A, which is -1, 0 or 1, to the word whose bytes are given. Clobbers A.
.macro add_small low, high
        .local back
        clc
        pha
        adc low
        sta low
        pla
        bmi back
        lda #0
back:   adc high
        sta high
.endmacro

; Takes each mover from where it was a frame ago to where place_movers has it, a pixel at a time, and leaves
; the ball's pixel in `spot`. May crush the ball. Clobbers A, X and Y.
; 500 cycles a mover, and 150 for each pixel that it goes; 1,700 for an impulse.
.proc walk_movers
        jsr take_spot
        lda when
        bne :+
        dec when + 1            ; Its bits above the tenth do not matter.
:       dec when
        ldx sx_mover_count
        dex
rewind: lda mover_x,x
        sta goal_x,x
        lda mover_y,x
        sta goal_y,x
        jsr pose_at
        jsr keep_mover
        dex
        bpl rewind

        inx
        stx disturbed
next:   stx body
        lda mover_pressing,x    ; One that cannot reach the ball goes straight to its place.
        ora disturbed
        bne walk
        jsr fetch_mover
        jmp :+
walk:   jsr walk_mover
        bcc :+
        lda sx_status
        bne done
        jmp crush
:       ldx body
        inx
        cpx sx_mover_count
        bne next
done:   rts
.endproc

; Walks mover X, which is `body`. Carry is set if it crushes the ball, or is a hazard that touches it.
.proc walk_mover
        .repeat 2, I
        lda goal_x + MAX_MOVERS * I,x
        sec
        sbc mover_x + MAX_MOVERS * I,x
        ldy #1
        ora #0
        bpl :+
        ldy #<-1
        eor #$FF
        clc
        adc #1
:       sty walk_way + I
        sta scratch + I
        asl a
        sta walk_twice + I
        .endrepeat
        lda scratch + 1
        adc scratch             ; Carry is clear.
        sta walk_left
        lda scratch + 1
        sec
        sbc scratch
        sta walk_error
        lda mover_rate,x
        bpl :+
        eor #$FF
        clc
        adc #1
:       sta turns_left
        lda #0
        sta met

test:   jsr spot_distance
        bcs clear
        lda met
        bne :+
        inc met
        inc disturbed
        lda mover_hazard,x
        sta sx_status
        cmp #1
        bcc push
        note SX_STRUCK
        rts
push:   jsr mover_normal
        jsr load_relative
        jsr approach_speed
        bcc :+
        jsr find_impulse
        jsr push_smoothly
:       jsr shove
        bcs done
clear:  ldx body
        clc
        dec walk_left
        bmi turn
        lda walk_error
        bpl down
        adc walk_twice + 1
        sta walk_error
        lda walk_way
        add_small {mover_x,x}, {mover_x_hi,x}
        jmp test
down:   sec
        sbc walk_twice
        sta walk_error
        lda walk_way + 1
        add_small {mover_y,x}, {mover_y_hi,x}
        jmp test
done:   rts

turn:   dec turns_left
        bmi done
        lda mover_rate,x
        ora #$7F
        bmi :+
        lda #1
:       add_small {mover_angle_lo,x}, {mover_angle_hi,x}
        jmp test
.endproc

; Gets `spot` out of mover `body`. Carry is set if it cannot. Clobbers A, X and Y.
.proc shove
        lda #MAX_SHOVE
        sta shoves_left
        ldx body
        jsr spot_distance
again:  sta nearest
        jsr nudge
        bcs done
        ldx body
        jsr spot_distance
        bcs free
        dec shoves_left
        bne again
        sec
done:   rts
free:   clc
        rts
.endproc

; Moves `spot` a pixel further from mover X, which is `body`, as straight outwards as there is room for.
; Carry is set if there is none. Clobbers A, X and Y. 150 cycles, and up to 800 for each way tried.
.proc nudge
        jsr mover_normal        ; spot_distance has left the offsets.
        jsr find_outwards
        lda normal
        asl a
        lda normal + 1
        adc #0
        and #1
        sta way_index
        ldx #3
:       lda spot,x
        sta spot_was,x
        dex
        bpl :-

try:    ldy way_index
        .repeat 2, I
        lda nudges + (nudges_y - nudges) * I,y
        beq :+
        eor outwards + I        ; Their product.
        ora #1
:
        add_small spot + 2 * I, spot + 2 * I + 1
        .endrepeat
        jsr has_room
        bcc done
        ldx #3
:       lda spot_was,x
        sta spot,x
        dex
        bpl :-
        lda way_index
        adc #2 - 1              ; Carry is set.
        sta way_index
        cmp #nudges_y - nudges
        bcc try
done:   rts
.endproc

; Outwards along x and along y, in pairs: for a normal that is nearer to x, and to y.
nudges:   .lobytes 1, 0,  1, 1,  0, 1,  1, -1,  -1, 1
nudges_y: .lobytes 0, 1,  1, 1,  1, 0,  -1, 1,  1, -1

; Carry is clear if `spot` is further from mover `body` than `nearest`, and in no other mover, gate or ground.
; Clobbers A, X and Y.
.proc has_room
        ldx body
        jsr spot_distance
        cmp nearest
        beq none
        bcc none
        ldx sx_mover_count
next:   dex
        bmi ground
        cpx body
        beq next
        jsr spot_distance
        bcs next
none:   sec
        rts

ground: jsr place_spot
        jsr find_cell
        lda spot + 2
        and #7
        tay
        lda spot
        and #7
        tax
        lda (cell),y
        and bits,x
        bne none
        jsr find_gates
        lda spot_was
        ldy spot_was + 2
        jmp gate_at
.endproc
