; The start of the ball's flight, as dots at even times: by the planet's gravity, wind and drag, and longer with more
; power. As many as fit are drawn into one sprite of twice the size, and the rest take those that the movers leave.

DOTS       = 7
ARC_SHAPE  = $FF40              ; The VIC-II sees it, and it is not under the I/O chips.
SHAPE_ARC  = (ARC_SHAPE & $3FFF) / 64
ARC_WIDTH  = 48                 ; px
ARC_HEIGHT = 42
BIAS       = 128                ; Makes a dot's place positive.
LAST_ARC_LINE = 80              ; An arc that is begun here is done by the tick.

        .segment "PLAYVARS"
arc_angle:   .res 1             ; What the arc was worked out for. A power of 0 says that it has to be again.
arc_power:   .res 1
arc_scaled:  .res 1             ; 1 while the dots have yet to follow that power.
spacing:     .res 1             ; Of the first dots, in 16ths of a px.
dot_time:    .res 2             ; Between two, in 256ths of a frame.
arc_drag:    .res 1             ; 256ths lost from one to the next.
pull_low:    .res 2             ; These have a byte for x and one for y. Speeds are in 256ths of a px a dot.
pull_high:   .res 2
speed_low:   .res 2
speed_high:  .res 2
dot_low:     .res 2
dot_high:    .res 2
box_first:   .res 2             ; Of the dots that are in the large sprite.
box_last:    .res 2
box_shift:   .res 2             ; What it takes to keep those on the screen.
dots_boxed:  .res 1             ; Twice their number; 0 before the first arc of a stroke.
dot:         .res 1
dots:        .res 2 * DOTS      ; From the ball, plus BIAS; x and y in turn.

        .segment "PLAYCODE"

; 255 times the sine of a quarter turn, by Bhaskara's formula.
arc_sines:
    .repeat 65, step
        .byte (255 * 32 * step * (128 - step) / (5 * 128 * 128 - 4 * step * (128 - step)) + 1) / 2
    .endrepeat
box_sizes: .byte ARC_WIDTH - 1, ARC_HEIGHT - 1

; Sets `spacing`, the pull and the drag for `arc_power`. A very weak stroke bends less than it would, so that its way
; can still be seen.
.proc scale_arc
        lda arc_power
        lsr a
        lsr a
        clc
        adc arc_power
        adc #64
        sta spacing

        lda arc_power           ; dot_time = spacing / speed
        jsr speed_of_power
        lda #0
        sta temp
        sta temp+1
        sta dot_time
        sta dot_time+1
        lda spacing
        sta count
        ldx #8 + 12
divide: asl count
        rol temp
        rol temp+1
        sec
        lda temp
        sbc factor
        tay
        lda temp+1
        sbc factor+1
        bcc :+
        sty temp
        sta temp+1
:       rol dot_time
        rol dot_time+1
        lda dot_time+1
        cmp #8                  ; A longer time would soon overflow its square.
        bcs :+
        dex
        bne divide

:       ldy #Constants::drag
        jsr take_constant
        jsr times_dot_time
        lda product+2
        ldx product+3
        bne :+
        cmp #$60
        bcc :++
:       lda #$60
:       sta arc_drag
        copy_word factor, dot_time
        jsr times_dot_time
        copy_word dot_time, product+1
        ldy #Constants::wind
        ldx #0
        jsr take_pull
        ldy #Constants::gravity
        inx
        jsr take_pull

limit:  lda pull_high
        ora pull_high+1
        beq signs
        cmp #1
        bne :+
        lda pull_low
        ora pull_low+1
        bpl signs
:       ldx #1
:       lsr pull_high,x
        ror pull_low,x
        dex
        bpl :-
        bmi limit               ; Always.
signs:  ldy #Constants::wind_sign
        lda (source),y
        beq done
        sec
        lda #0
        sbc pull_low
        sta pull_low
        lda #0
        sbc pull_high
        sta pull_high
done:   rts

take_pull:
        stx dot
        jsr take_constant
        jsr times_dot_time
        ldx dot
        lda product+2
        sta pull_low,x
        lda product+3
        sta pull_high,x
        rts

times_dot_time:
        lda dot_time
        ldx dot_time+1
        jmp multiply_words
.endproc

; Sets `temp` to A times Y over 16, less than 0 if the carry is set. Keeps X.
.proc signed_sixteenth
        php
        stx dot
        jsr sx_multiply
        ldx sx_product
        stx temp
    .repeat 4
        lsr a
        ror temp
    .endrepeat
        sta temp+1
        ldx dot
        plp
        jcs negate_temp
        rts
.endproc

; Starts axis X with the speed of angle A's sine, and half a pull, which makes whole steps land on the true curve.
.proc start_axis
        pha
        and #$7F
        cmp #64
        bcc :+
        eor #$7F
        adc #0                  ; The carry is set.
:       tay
        pla
        asl a
        lda arc_sines,y
        ldy spacing
        jsr signed_sixteenth
        lda pull_high,x
        cmp #$80
        ror a
        tay
        lda pull_low,x
        ror a
        clc
        adc temp
        sta speed_low,x
        tya
        adc temp+1
        sta speed_high,x
        set_byte {dot_low,x}, $80
        set_byte {dot_high,x}, BIAS
        rts
.endproc

; Takes axis X on by a dot, and returns its place in A.
.proc step_axis
        clc
        lda dot_low,x
        adc speed_low,x
        sta dot_low,x
        lda dot_high,x
        adc speed_high,x
        sta dot_high,x
        lda pull_low,x
        ldy pull_high,x
        jsr speed_up
        ldy arc_drag
        beq done
        lda speed_low,x
        sta temp
        lda speed_high,x
        cmp #$80
        php
    .repeat 4
        asl temp
        rol a
    .endrepeat
        plp
        bcc :+
        eor #$FF
        clc
        bcc :++                 ; Always.
:       sec
:       jsr signed_sixteenth
        lda temp
        ldy temp+1
        jsr speed_up
done:   lda dot_high,x
        rts

speed_up:
        clc
        adc speed_low,x
        sta speed_low,x
        tya
        adc speed_high,x
        sta speed_high,x
        rts
.endproc

; Works the dots out for `arc_angle`, and draws those that fit the large sprite. About 3,000 cycles; 5,000 with drag.
.proc draw_arc
        ldx #0
        clc
        lda arc_angle
        adc #64
        jsr start_axis
        inx
        lda arc_angle
        eor #$80                ; The screen's y runs downwards.
        jsr start_axis
        set_byte count, 0
step:   lda count
        and #1
        tax
        jsr step_axis
        ldy count
        sta dots,y
        iny
        sty count
        cpy #2 * DOTS
        bne step

        copy_word box_first, dots
        copy_word box_last, dots
        ldy #2
fit:    ldx #0
axis:   lda dots,y
        cmp box_first,x
        bcc :+
        lda box_first,x
:       sta temp,x
        lda dots,y
        cmp box_last,x
        bcs :+
        lda box_last,x
:       sta count,x
        sec
        sbc temp,x
        cmp box_sizes,x
        bcs boxed
        iny
        inx
        cpx #2
        bne axis
        copy_word box_first, temp
        copy_word box_last, count
        cpy #2 * DOTS
        bne fit
boxed:  tya
        and #<~1
        sta dots_boxed

        tay
        lda #0
        ldx #62
:       sta ARC_SHAPE,x
        dex
        bpl :-
plot:   sec
        lda dots-1,y
        sbc box_first+1
        lsr a
        sta temp
        asl a
        adc temp
        sta temp
        sec
        lda dots-2,y
        sbc box_first
        lsr a
        pha
        lsr a
        lsr a
        lsr a
        clc
        adc temp
        sta temp
        pla
        and #7
        eor #7
        tax
        lda bit_masks,x
        ldx temp
        ora ARC_SHAPE,x
        sta ARC_SHAPE,x
        dey
        dey
        bne plot
        rts
.endproc

; Takes one step of bringing the arc up to date, if this frame has the time.
.proc update_arc
        ldx player
        lda arc_scaled
        bne draw
        lda powers,x
        cmp arc_power
        bne scale
        lda angles,x
        cmp arc_angle
        bne draw
done:   rts
scale:  jsr check_time
        sta arc_power
        inc arc_scaled
        jmp scale_arc
draw:   jsr check_time
        ldx player
        lda angles,x
        sta arc_angle
        lsr arc_scaled
        jmp draw_arc

; Leaves update_arc if it is too late. Keeps A.
check_time:
        ldy VIC_RASTER
        cpy #TICK_LINE
        bcs done
        cpy #LAST_ARC_LINE
        bcc done
        pla
        pla
        rts
.endproc

; Sets `box_shift` for axis Y, where there is room A towards the top left and room X the other way.
.proc keep_box_in
        sta temp
        sec
        lda #BIAS + 2
        sbc box_first,y
        bcc :+
        sbc temp
        bcs done
:       stx temp
        sec
        lda box_last,y
        sbc #BIAS - 2
        bcc inside
        sbc temp
        bcc inside
        eor #$FF
        adc #0                  ; The carry is set.
        jmp done
inside: lda #0
done:   sta box_shift,y
        rts
.endproc

; Places sprite X with shape A at the ball, moved by the two bytes of `temp`, which have BIAS, and by `box_shift`.
.proc show_by_ball
        pha
        copy_word place_x, ball_x
        copy_word place_y, ball_y
        lda temp
        clc
        adc box_shift
        add_a place_x
        lda temp+1
        clc
        adc box_shift+1
        add_a place_y
        add_constant place_x, -BIAS
        add_constant place_y, -BIAS
        jsr take_aim_colour
        pla
        jmp show_sprite
.endproc

; Gives sprite X the aim's colour. It blinks now and then, to show against ground of its own. Keeps X.
.proc take_aim_colour
        ldy #0
        lda time
        and #3 << 3
        bne :+
        iny
:       lda scene+Scene::aim_colours,y
        sta sprite_colour,x
        rts
.endproc

; Adds the arc, the ball's rim and the way to the flag to what show_actors has placed.
.proc show_aim
        jsr show_way_to_flag
        lda dots_boxed
        beq done
        jsr measure_sides
        bcs done
        ldy #0
        jsr keep_box_in
        clc
        lda ball_y
        adc view_drop
        pha
        eor #$FF
        sec
        adc #199
        tax
        pla
        iny
        jsr keep_box_in

        clc
        lda box_first
        adc #CENTRE_X
        sta temp
        lda box_first+1
        adc #CENTRE_Y
        sta temp+1
        lda sprites_large
        ora #1 << Sprite::marker
        sta sprites_large
        ldx #Sprite::marker
        lda #SHAPE_ARC
        jsr show_by_ball

        lda dots_boxed
        sta dot
        ldx #Sprite::mover + 3
        jsr is_spare
        bcc done
        jsr show_rim
next:   dex
        jsr is_spare
        bcc done
        ldy dot
        cpy #2 * DOTS
        beq done
        lda dots,y
        sta temp
        lda dots+1,y
        sta temp+1
        inc dot
        inc dot
        lda #SHAPE_DOT
        jsr show_by_ball
        jmp next
done:   rts

; Sets the carry if no mover has sprite X.
is_spare:
        txa
        sec
        sbc #Sprite::mover
        bcc :+
        cmp sx_mover_count
:       rts
.endproc
