; A sprite with an arrow and a number of metres, for a ball above the screen or a flag beside it.

TAG_SHAPE = $FF80
SHAPE_TAG = (TAG_SHAPE & $3FFF) / 64
TAG_TOP   = STATUS_HEIGHT + CENTRE_Y + 1        ; Its place on the screen when it is as high as it goes.

        .segment "PLAYVARS"
tag_arrow:   .res 1             ; What it shows.
tag_metres:  .res 2

        .segment "PLAYCODE"

; Shows sprite X as the tag, with arrow A and the px in `temp`, at `place_y`, and as near to `place_x` as the screen
; allows. 1,300 cycles if it is to show something new.
.proc show_tag
        tay
        txa
        pha
        add_byte temp, 16
        ldx #5                  ; 32 px are a metre.
:       lsr temp+1
        ror temp
        dex
        bne :-
        cpy tag_arrow
        bne draw
        lda temp
        cmp tag_metres
        beq place
draw:   copy_word number, temp
        copy_word tag_metres, temp
        sty tag_arrow
        jsr draw_tag

place:  copy_word count, sx_view
        add_byte count, CENTRE_X + 8
        if_less place_x, count, edge
        add_constant count, 320 - 2 * (CENTRE_X + 9)
        if_less place_x, count, :+
edge:   copy_word place_x, count
:       pla
        tax
        lda scene+Scene::aim_colours
        sta sprite_colour,x
        lda #SHAPE_TAG
        jmp show_sprite
.endproc

.proc draw_tag
        lda #0
        ldx #62
:       sta TAG_SHAPE,x
        dex
        bpl :-
        tya
        ldx #1
        jsr letter
        jsr to_digits
        ldx #8 * 3
        lda digits+2
        cmp #'0'
        beq short
        jsr letter
        lda digits+3
        jsr letter
        lda digits+4
        bne letter              ; Always.
short:  lda digits+3
        cmp #'0'
        bne :+
        lda #' '
:       jsr letter
        lda digits+4
        jsr letter
        lda #'M'

; Draws letter A from byte X down, and moves X on by one.
letter: stx temp
        jsr find_glyph
        ldy #0
:       lda (glyph),y
        eor #$FF
        sta TAG_SHAPE,x
        inx
        inx
        inx
        iny
        cpy #8
        bne :-
        ldx temp
        inx
        rts
.endproc

; Shows how high above its lie the ball is, in its sprite.
.proc show_height
        sec
        lda #TAG_TOP
        sbc view_drop
        sta place_y
        set_byte place_y+1, 0
        sec
        lda golfer_y
        sbc ball_y
        sta temp
        lda golfer_y+1
        sbc ball_y+1
        sta temp+1
        bpl :+
        set_word temp, 0
:       lda #ARROW_UP
        ldx #Sprite::ball
        jmp show_tag
.endproc

; If the flag is out of view, its sprite says how far it is from the ball. Call it after show_actors.
.proc show_way_to_flag
        lda sprites_on
        and #1 << Sprite::flag
        bne done
        lda sprites_multi
        and #<~(1 << Sprite::flag)
        sta sprites_multi
        lda scene+Scene::cup_y
        cmp #TAG_TOP + 32
        bcs :+
        lda #TAG_TOP + 32
:       sbc #32 - 1
        sta place_y
        set_byte place_y+1, 0
        copy_word place_x, scene+Scene::cup_x
        jsr measure_to_cup
        ldy #ARROW_LEFT
        if_less place_x, sx_view, :+
        ldy #ARROW_RIGHT
:       tya
        ldx #Sprite::flag
        jmp show_tag
done:   rts
.endproc
