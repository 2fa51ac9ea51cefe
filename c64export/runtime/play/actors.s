; The sprites of a hole. Twin of the shapes: art/sprites.cpp.

        .export sx_ball_shown := ball_x

.enum Sprite
        ball
        marker                  ; The aim's arc, or else the ball's rim.
        flag                    ; In front of the golfer.
        golfer
        mover                   ; And the next three. Those that no mover needs are the aim's dots and the rim.
.endenum

SHAPE_BALL   = (SPRITES & $3FFF) / 64
SHAPE_DOT    = SHAPE_BALL + 2
SHAPE_LEFT   = SHAPE_BALL + 4
SHAPE_RIGHT  = SHAPE_BALL + 5
SHAPE_RIM    = SHAPE_BALL + 6
SHAPE_SPLASH = SHAPE_BALL + 7   ; Three frames.
SHAPE_FLAG   = SHAPE_BALL + 10  ; From here on, four frames that face right and then four that face left.
SHAPE_GOLFER = SHAPE_FLAG + 8
SHAPE_MOVER  = (MOVER_SPRITES & $3FFF) / 64
FACING_LEFT  = 4

CENTRE_X = 12                   ; The pixel of a sprite that stands for its place.
CENTRE_Y = 10
STANCE = 11                     ; From the golfer's centre to the ball, px.
GOLFER_ROOM = 7                 ; That stays so far inside the hole.

        .zeropage
place_x:     .res 2             ; Where in the hole a sprite goes; signed.
place_y:     .res 2

        .segment "PLAYVARS"
golfer_x:    .res 2
golfer_y:    .res 2
mover_was:   .res 4             ; The low byte of each mover's x.
mover_facing: .res 4
mover:       .res 1

        .segment "PLAYCODE"

.proc start_actors
        ldx shown_slot
        jsr queue_movers
        rts
.endproc

; Shows sprite X with shape A, centred on `place_x` and `place_y`, if any of it is in view. Its bits of
; `sprites_on` and `sprite_x_high` must be clear. Keeps X. About 110 cycles.
.proc show_sprite
        sta sprite_shape,x
        clc
        lda view_drop
        adc #FIRST_LINE - 1 - CENTRE_Y
        adc place_y
        sta sprite_y,x
        lda place_y+1
        adc #0
        bne done
        sec
        lda place_x
        sbc sx_view
        tay
        lda place_x+1
        sbc sx_view+1
        sta temp
        tya
        clc
        adc #24 - CENTRE_X
        sta sprite_x,x
        lda temp
        adc #0
        beq show
        cmp #1
        bne left
        lda sprite_x,x
        cmp #<344
        bcc high
done:   rts

left:   cmp #$FF                ; A large sprite still shows from x = -23, which is 512 - 23 to the
        bne done                ; VIC-II on NTSC and 504 - 23 on PAL.
        lda sprite_x,x
        cmp #<-23
        bcc done
        ldy is_ntsc
        bne high
        sbc #8
        sta sprite_x,x
high:   lda bit_masks,x
        ora sprite_x_high
        sta sprite_x_high
show:   lda bit_masks,x
        ora sprites_on
        sta sprites_on
        rts
.endproc

; Moves the camera, and places every sprite but the aim's, with the movers of `shown_slot`. About 600 cycles, and 250 for each mover.
.proc show_actors
        jsr move_camera
        lda scene+Scene::flag_colour
        sta sprite_colour+Sprite::flag
        lda scene+Scene::mover_large
        sta sprites_large
        lda #0
        sta sprites_on
        sta sprite_x_high
        lda own_multicolour
        ora scene+Scene::mover_multi
        sta sprites_multi
        jsr show_ball

        copy_word place_x, golfer_x
        copy_word place_y, golfer_y
        add_constant place_y, -8
        lda golfer_facing
        bne :+
        add_constant place_x, -2 * STANCE
:       add_byte place_x, STANCE
        set_word count, GOLFER_ROOM
        if_less place_x, count, inside
        copy_word count, last_view
        add_constant count, 320 - GOLFER_ROOM
        if_less place_x, count, :+
inside: copy_word place_x, count
:       lda golfer_facing
        ora golfer_pose
        clc
        adc #SHAPE_GOLFER
        ldx #Sprite::golfer
        jsr show_sprite

        copy_word place_x, scene+Scene::cup_x
        sec
        lda scene+Scene::cup_y
        sbc #21 - CENTRE_Y + 2
        sta place_y
        lda #0
        sbc #0
        sta place_y+1
        lda time
        lsr a
        lsr a
        lsr a
        and #3
        ldx scene+Scene::wind_left
        beq :+
        ora #FACING_LEFT
:       clc
        adc #SHAPE_FLAG
        ldx #Sprite::flag
        jsr show_sprite

        ldx sx_mover_count
        beq done
:       dex
        stx mover
        jsr show_mover
        ldx mover
        bne :-
done:   rts
.endproc

; Shows the ball, or an arrow at the edge of the screen that points to it; in white over the status line.
.proc show_ball
        copy_word place_x, ball_x
        copy_word place_y, ball_y
        ldx ball_shape
        cpx #SHAPE_BALL
        bne show
        clc
        lda ball_y
        adc view_drop
        tay
        lda ball_y+1
        adc #0
        bmi above
        cpy #STATUS_HEIGHT - 2
        bcs sides
above:  jmp show_height

sides:  jsr keep_in_view
show:   txa
        ldx #Sprite::ball
        jsr show_sprite
        lda sprite_y,x
        cmp #FIRST_LINE - 1 - CENTRE_Y + STATUS_HEIGHT
        lda scene+Scene::ball_colour
        bcs :+
        lda #WHITE
:       sta sprite_colour,x
        rts
.endproc

; If `place_x` is beside the screen, moves it to the edge and replaces shape X with an arrow.
.proc keep_in_view
        sec
        lda place_x
        sbc sx_view
        tay
        lda place_x+1
        sbc sx_view+1
        bmi left
        beq done
        cmp #>320
        bne right
        cpy #<320
        bcc done
right:  copy_word place_x, sx_view
        add_constant place_x, 320 - 5
        ldx #SHAPE_RIGHT
        rts
left:   copy_word place_x, sx_view
        add_byte place_x, 4
        ldx #SHAPE_LEFT
done:   rts
.endproc

; Flashes the ball that show_actors has placed, while a mover is over it.
.proc flash_ball
        lda cover_shown
        beq done
        lda time
        and #4
        beq done
        set_byte sprite_colour+Sprite::ball, RED
done:   rts
.endproc

; Adds a rim in sprite X to the ball that show_actors has placed, so that it shows against any backdrop. Keeps X.
.proc show_rim
        lda sprite_shape+Sprite::ball
        cmp #SHAPE_BALL
        bne done
        lda scene+Scene::ball_colour
        eor #BLACK ^ WHITE
        sta sprite_colour,x
        copy_word place_x, ball_x
        copy_word place_y, ball_y
        lda #SHAPE_RIM
        jmp show_sprite
done:   rts
.endproc

; Shows mover X, which `mover` holds too, facing the way it goes.
.proc show_mover
        lda time
        and #4
        ora mover
        tay
        lda scene+Scene::mover_colours,y
        sta sprite_colour+Sprite::mover,x
        lda shown_slot
        ora mover_slots,x
        tay
        lda queued_mover_y_low,y
        sta place_y
        lda queued_mover_y_high,y
        sta place_y+1
        lda queued_mover_x_high,y
        sta place_x+1
        lda queued_mover_x_low,y
        sta place_x
        sec
        sbc mover_was,x
        beq turned
        and #$80
        beq :+
        lda #FACING_LEFT
:       sta mover_facing,x
        lda place_x
        sta mover_was,x
turned: lda bit_masks+Sprite::mover,x
        and sprites_large
        beq :+
        add_constant place_x, -CENTRE_X
        add_constant place_y, -CENTRE_Y - 1
:       lda time
        and #3 << 3
        lsr a
        lsr a
        lsr a
        ora mover_facing,x
        ora mover_shapes,x
        inx
        inx
        inx
        inx
        .assert Sprite::mover = 4, error, "the increments miss the sprite"
        jmp show_sprite

mover_shapes:
        .byte SHAPE_MOVER, SHAPE_MOVER + 8, SHAPE_MOVER + 16, SHAPE_MOVER + 24
.endproc
