; ---- Sprites

; Takes up the hole's sprites, which `source` points at.
take_sprites:
        ldy #5
@head:  lda (source),y
        sta cup_x,y
        dey
        bpl @head
        add source, 6
        ldy #7
@colour:
        lda (source),y
        sta $d027,y
        dey
        bpl @colour
        lda multicolour_sprites
        sta $d01c
        lda large_sprites
        sta $d017
        sta $d01d
        add source, 8
        set target, SHAPE_RAM + $400
        lda movers
        asl
        tax
        bne copy_pages
        rts

show_sprites:
        lda #0
        sta sprites_on
        sta sprites_right
        copy place_x, ball_x
        copy place_y, ball_y
        ldx #BALL
        lda #BALL_SHAPE
        jsr place_sprite
        jsr show_marker
        jsr show_golfer
        jsr show_flag
        jsr show_movers
        lda sprites_right
        sta $d010
        lda sprites_on
        sta $d015
        rts

; The marker lies along the shot's angle, and moves away as the power grows.
show_marker:
        lda pose
        cmp #3
        beq @done
        copy place_x, ball_x
        copy place_y, ball_y
        lda sx_angle
        clc
        adc #64                 ; cos a = sin (a + 64)
        ldx #0
        jsr move_by_sine
        lda sx_angle
        eor #128                ; y grows downwards.
        ldx #2
        jsr move_by_sine
        ldx #MARKER
        lda #MARKER_SHAPE
        jmp place_sprite
@done:  rts

; Adds (16 + power / 2) times the sine of angle A to the word at place_x + X.
move_by_sine:
        stx number
        pha
        and #127
        tax
        ldy sx_maths_sines_hi,x ; In 64ths.
        lda sx_power
        asl
        adc #64
        jsr sx_multiply
        tay
        ldx number
        pla
        bmi @back
        tya
        clc
        adc place_x,x
        sta place_x,x
        bcc @done
        inc place_x + 1,x
        rts
@back:  tya
        eor #$ff
        sec
        adc place_x,x
        sta place_x,x
        bcs @done
        dec place_x + 1,x
@done:  rts

; The golfer stands behind the lie, and faces the way of the shot.
show_golfer:
        copy place_x, sx_lie
        copy place_y, sx_lie + 2
        add place_x, -11
        add place_y, -8
        ldy #GOLFER_SHAPE
        lda sx_angle
        clc
        adc #63
        bpl @turned
        add place_x, 22
        ldy #GOLFER_SHAPE + FACING_LEFT
@turned:
        tya
        clc
        adc pose
        ldx #GOLFER
        jmp place_sprite

show_flag:
        copy place_x, cup_x
        set place_y, 0
        lda cup_y
        sta place_y
        add place_y, -13
        jsr animation_frame
        adc #FLAG_SHAPE
        ldx #FLAG
        jmp place_sprite

show_movers:
        lda movers
        sta number
@mover: dec number
        bmi @done
        ldx number
        jsr sx_mover_at
        copy place_x, sx_mover_x
        copy place_y, sx_mover_y
        ldx number
        lda place_x             ; It faces the way that it last moved.
        sec
        sbc mover_was,x
        beq @facing
        and #$80
        beq @turn
        lda #FACING_LEFT
@turn:  sta mover_facing,x
        lda place_x
        sta mover_was,x
@facing:
        jsr animation_frame
        adc mover_facing,x
        adc mover_shapes,x
        tay
        txa
        adc #MOVER
        tax
        tya
        jsr place_sprite
        jmp @mover
@done:  rts

; Returns 0 to 3 in A, with the carry clear.
animation_frame:
        lda ticks
        lsr
        lsr
        lsr
        and #3
        clc
        rts

; Centres sprite X, with shape A, on the hole's pixel `place_x`, `place_y`, if that is in view.
place_sprite:
        sta SCREEN_RAM + $3f8,x
        add place_x, 24 - 12
        add place_y, 50 - 10
        lda sprite_bits,x
        and large_sprites
        beq @sized
        add place_x, -12
        add place_y, -10
@sized: lda place_y + 1
        bne @done
        txa
        asl
        tay
        lda place_y
        sta $d001,y
        sec
        lda place_x
        sbc view_x
        sta $d000,y
        lda place_x + 1
        sbc view_x + 1
        beq @on
        cmp #1
        bne @done
        lda $d000,y
        cmp #<344
        bcs @done
        lda sprite_bits,x
        ora sprites_right
        sta sprites_right
@on:    lda sprite_bits,x
        ora sprites_on
        sta sprites_on
@done:  rts
