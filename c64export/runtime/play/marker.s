; What is shown while a stroke is being aimed: the marker, and the way to the flag.

AIM_RADIUS = 60                 ; Large enough for every angle to move the marker.
AIM_MARGIN = 4                  ; The marker keeps this far inside the screen, if it can.
SHORT_AIM    = 4                ; In 16ths of AIM_RADIUS. Under this, the dots go behind the ball.
SHORTEST_AIM = 2
GOLFER_ROOM = 20                ; With less behind the ball, the golfer stands on its other side.

        .segment "PLAYVARS"
aim_x:       .res 1             ; From the ball to the marker; signed.
aim_y:       .res 1
aim_room:    .res 2             ; These have a byte for x and one for y.
aim_length:  .res 2
aim_fraction: .res 2
aim_step:    .res 2             ; A 16th of the full length...
aim_step_fraction: .res 2       ; ...and its fraction.
dots_x:      .res 1             ; The dots lie a half and a quarter of this from the ball.
dots_y:      .res 1

        .segment "PLAYCODE"
; AIM_RADIUS times the sine of half a turn, by Bhaskara's formula, which is within 0.1 px here.
aim_sines:
    .repeat 128, step
        .byte (AIM_RADIUS * 32 * step * (128 - step) / (5 * 128 * 128 - 4 * step * (128 - step)) + 1) / 2
    .endrepeat

; Returns AIM_RADIUS times the sine of angle A, signed.
.proc aim_sine
        tax
        bmi :+
        lda aim_sines,x
        rts
:       sec
        lda #0
        sbc aim_sines-128,x
        rts
.endproc

; target += A, signed. Clobbers Y.
.macro  add_signed target
        .local positive
        ldy #0
        ora #0
        bpl positive
        dey
positive:
        clc
        adc target
        sta target
        tya
        adc target+1
        sta target+1
.endmacro

; If the flag is out of view, its sprite becomes an arrow that points the way. Call it after show_actors.
.proc show_way_to_flag
        lda sprites_on
        and #1 << Sprite::flag
        bne done
        lda sprites_multi
        and #<~(1 << Sprite::flag)
        sta sprites_multi
        lda scene+Scene::cup_y
        sta place_y
        set_byte place_y+1, 0
        copy_word place_x, scene+Scene::cup_x
        ldx #SHAPE_FLAG
        jsr keep_in_view
        txa
        ldx #Sprite::flag
        jmp show_sprite
done:   rts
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

; Takes the room along axis Y from A or X, whichever the aim points to: A is towards the top left.
.proc take_room
        pha
        lda aim_x,y
        bmi back
        sta aim_length,y
        pla
        txa
        jmp room
back:   eor #$FF
        clc
        adc #1
        sta aim_length,y
        pla
room:   sta aim_room,y
        lda aim_length,y
    .repeat 4
        lsr a
    .endrepeat
        sta aim_step,y
        lda aim_length,y
    .repeat 4
        asl a
    .endrepeat
        sta aim_step_fraction,y
        set_byte {aim_fraction,y}, $80
        rts
.endproc

; Shortens the aim until the marker is on the screen, and sets the dots. Takes A and X from measure_sides.
.proc fit_aim
        ldy #0
        jsr take_room
        clc
        lda ball_y
        adc view_drop
        sta temp
        sec
        lda #199
        sbc temp
        tax
        lda temp
        cmp #STATUS_HEIGHT + AIM_MARGIN + AIM_RADIUS * SHORT_AIM / 16
        bcc :+
        sbc #STATUS_HEIGHT      ; There is room to keep off the status line.
:       iny
        jsr take_room

        ldy #16                 ; The 16ths that are left.
try:    ldx #1
:       clc
        lda aim_length,x
        adc #AIM_MARGIN - 1
        cmp aim_room,x
        bcs shorten
        dex
        bpl :-
        bmi signs               ; Always.
shorten:
        cpy #SHORTEST_AIM
        beq signs
        dey
        ldx #1
:       sec
        lda aim_fraction,x
        sbc aim_step_fraction,x
        sta aim_fraction,x
        lda aim_length,x
        sbc aim_step,x
        sta aim_length,x
        dex
        bpl :-
        bmi try                 ; Always.

signs:  ldx #1
axis:   sec
        lda #0
        sbc aim_x,x
        sta dots_x,x
        lda aim_length,x
        cmp aim_room,x
        bcc :+
        lda aim_room,x
:       asl aim_x,x
        bcc :+
        eor #$FF
        adc #0                  ; The carry is set.
:       sta aim_x,x
        cpy #SHORT_AIM
        bcc :+
        sta dots_x,x
:       dex
        bpl axis
        rts
.endproc

; Has the golfer face the way of the aim, or else the ball from the side that has room.
.proc turn_golfer
        jsr measure_sides
        bcs done
        ldy #FACING_LEFT
        cmp #GOLFER_ROOM
        bcc face
        cpx #GOLFER_ROOM
        bcc right
        ldx player
        lda angles,x
        sbc #64 + 1             ; The CPX set the carry.
        cmp #128 - 1
        bcc face
right:  ldy #0
face:   sty golfer_facing
done:   rts
.endproc

; Turns the golfer, and adds the marker and the dots that lead to it to what show_actors has placed.
.proc show_aim
        jsr show_way_to_flag
        jsr turn_golfer
        ldx player
        lda angles,x
        pha
        eor #$80                ; The screen's y runs downwards.
        jsr aim_sine
        sta aim_y
        pla
        clc
        adc #64
        jsr aim_sine
        sta aim_x
        jsr measure_sides
        bcs done
        jsr fit_aim

        ldx #Sprite::marker
        lda #SHAPE_CROSS
        jsr show_at_aim
        lda time                ; It blinks now and then, to show against ground of its own colour.
        and #3 << 3
        bne :+
        lda sprite_colour+Sprite::marker
        eor #BLACK ^ WHITE
        sta sprite_colour+Sprite::marker

:       copy_word aim_x, dots_x
        lda sx_mover_count      ; The rest take the sprites that the movers leave.
        cmp #4
        bcs done
        ldx #Sprite::mover + 3
        jsr show_dot
        lda sx_mover_count
        cmp #3
        bcs done
        dex
        jsr show_rim
        lda sx_mover_count
        cmp #2
        bcs done
        dex
show_dot:
        lda aim_x
        jsr halve
        sta aim_x
        lda aim_y
        jsr halve
        sta aim_y
        lda #SHAPE_DOT
        jmp show_at_aim
done:   rts

halve:  cmp #$80
        ror a
        bpl :+
        adc #0                  ; Towards zero on both sides.
:       rts

show_at_aim:
        pha
        copy_word place_x, ball_x
        copy_word place_y, ball_y
        lda aim_x
        add_signed place_x
        lda aim_y
        add_signed place_y
        pla
        jmp show_mark
.endproc
