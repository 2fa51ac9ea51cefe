; What is shown while a stroke is being aimed: the marker, and the way to the flag.

AIM_RADIUS = 60                 ; Large enough for every angle to move the marker.

        .segment "VARS"
aim_x:       .res 1             ; From the ball to the marker; signed.
aim_y:       .res 1

        .rodata
; AIM_RADIUS times the sine of half a turn, by Bhaskara's formula, which is within 0.1 px here.
aim_sines:
    .repeat 128, step
        .byte (AIM_RADIUS * 32 * step * (128 - step) / (5 * 128 * 128 - 4 * step * (128 - step)) + 1) / 2
    .endrepeat

        .code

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

; Turns the golfer, and adds the marker and the dots that lead to it to what show_actors has placed.
.proc show_aim
        jsr show_way_to_flag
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
        and #$80
        beq :+
        lda #FACING_LEFT
:       sta golfer_facing

        lda scene+Scene::ball_colour
        sta sprite_colour+Sprite::marker
        ldx #Sprite::marker
        lda #SHAPE_CROSS
        jsr show_at_aim
        ldx #7                  ; Dots half and a quarter of the way there.
dot:    txa
        sec
        sbc #Sprite::mover
        cmp sx_mover_count
        bcc done
        lda aim_x
        jsr halve
        sta aim_x
        lda aim_y
        jsr halve
        sta aim_y
        lda #SHAPE_DOT
        jsr show_at_aim
        dex
        cpx #5
        bne dot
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
        jmp show_sprite
.endproc
