; The turning system on the planet screen: planets, moons and stars on 48 sprites. Twin: art/orrery.cpp, which makes
; the tables and spreads the bodies so that each finds a sprite free in time.
;
; While it runs, its interrupt stands in for the core's: it also makes the page's two splits and the tick. It uses no
; zero page, since a user's tune may have that swapped out.

        .export orrery_item, orrery_tables, orrery_moved

BODIES      = 48
SEATS       = 9                 ; So many bodies are planets, and as many their moons. Six layers of stars follow.
LAYER_SIZE  = 5
RING_MIDDLE = 172               ; A sprite's x.
STARS_LEFT  = 24
STARS_RIGHT = 344
SHAPE_MOON  = (MOVER_SPRITES & $3FFF) / 64 + 28
PICTURE_SPLIT = FIRST_LINE + 1 * 8
TEXT_SPLIT  = FIRST_LINE + 14 * 8
FIRST_WAKE  = 54                ; When the sprite of the highest star is free.
STAR_ROWS   = 5                 ; Below the picture, all shapes are blank from this row on.
STAR_NAP    = 9                 ; There, the interrupt comes this far below a star, and places several at once.

        .segment "ORRERY"       ; In place of the engine's tables.
orrery_tables:
body_x:      .res BODIES
body_y:      .res BODIES
body_shape:  .res BODIES
body_colour: .res BODIES        ; Bit 7 is the ninth of x.
by_height:   .res BODIES        ; The bodies, from the top down.
body_rank:   .res BODIES        ; Each one's place in that.
seat_step:   .res SEATS         ; Along its half of the ring...
seat_side:   .res SEATS         ; ...which is the right for 0, and the left for $FF.
seat_shapes: .res SEATS         ; The smallest of its planet's seven.
ring_x:      .res 256           ; The right half, from far to near. The left is its mirror image.
ring_y:      .res 256
moon_x:      .res 256
moon_y:      .res 256
ring_sizes:  .res 32            ; For each eight steps.
parade_next: .res 1             ; The planet that takes the next seat to come round the far side.
parade_size: .res 1
parade:      .res 99            ; Each planet's style times 16, plus its colour.
orrery_phase: .res 1
seat:        .res 1             ; The next to move.

        .segment "MENUS"
orrery_item: .res 2             ; Those tables, and the shapes.
next_rank:   .res 1             ; Of the next body to be given a sprite.
turn_line:   .res 1             ; Of the next split.
busy_rows:   .res 1             ; A sprite can take a new body once this many of its rows have been shown.
nap_rows:    .res 1
ticking:     .res 1
moving_body: .res 1

style_shapes:
    .repeat 4, style
        .byte (MOVER_SPRITES & $3FFF) / 64 + 7 * style
    .endrepeat
drifters:                       ; The last star of the layer that moves, in each frame of eight.
        .byte 22, 32, 27, 37, 22, 42, 27, 47

; It runs until the page is next cleared, of which rows 1 and 14 must be blank.
.proc start_orrery
        lsr page_lost
        bcc done
        sei
        ldx #0
        stx VIC_SPRITES_WIDE
        stx VIC_SPRITES_TALL
        dex
        stx VIC_SPRITES_MULTI
        set_word IRQ_VECTOR, orrery_interrupt
        set_word resume, all_placed
        set_byte VIC_RASTER, TICK_LINE - 8
        set_byte VIC_IRQ, 1
        cli
done:   rts
.endproc

; The page must have no splits. It leaves `play_in` at 1, so that need_play makes the engine's tables again.
.proc load_orrery
        lda orrery_item
        ldx orrery_item+1
        jmp load_item
.endproc

; Makes the engine ready without need_play, which would forget the tour so far.
.proc end_orrery
        jsr blank_page
        inc play_in
        jmp sx_init
.endproc

orrery_interrupt:
        sta kept_a
        stx kept_x
        sty kept_y
        ldx next_rank
resume = * + 1
go_on:  jmp $FFFF

; Gives sprite n to the body of rank X, once it is free. 68 cycles.
.macro  place_body n
        .local busy, free, left
        lda VIC_RASTER
        cmp turn_line
        bcs busy
        sbc busy_rows           ; And one more, since the carry is clear.
        cmp VIC_SPRITE_XY+2*n+1
        bcs free
busy:   jmp doze
free:   ldy by_height,x
        lda body_y,y
        sta VIC_SPRITE_XY+2*n+1
        lda body_x,y
        sta VIC_SPRITE_XY+2*n
        lda body_shape,y
        sta SPRITE_SHAPES+n
        lda body_colour,y
        sta VIC_SPRITE_COLOUR+n
        asl a
        lda VIC_SPRITE_X_HIGH
        and #<~(1 << n)
        bcc left
        ora #1 << n
left:   sta VIC_SPRITE_X_HIGH
        inx
.endmacro

placers:
        place_body 0
PLACER_SIZE = * - placers
    .repeat 7, n
        place_body {(n+1)}
    .endrepeat
        cpx #BODIES
        jne placers
all_placed:
        jsr begin_frame

        ; The tick may be long, so the next frame's sprites interrupt it.
        lda ticking
        bne leave_orrery
        inc ticking
        lda kept_a
        pha
        lda kept_x
        pha
        lda kept_y
        pha
        cli
        jsr count_tick
        sei
        dec ticking
        pla
        tay
        pla
        tax
        pla
        rti

placer_addresses:
    .repeat 8, n
        .word placers + n * PLACER_SIZE
    .endrepeat

; Makes a split that is due, or else sleeps until the next one or until the sprite for rank X is free.
doze:   stx next_rank
        txa
        and #7
        asl a
        tay
        lda placer_addresses,y
        sta resume
        lda placer_addresses+1,y
        sta resume+1
        lda VIC_RASTER
        cmp turn_line
        bcs split
        lda VIC_SPRITE_XY+1,y
        adc nap_rows
        cmp turn_line
        bcc :+
        lda turn_line
:       sta VIC_RASTER
        sta next_interrupt
        ldy #1
        sty VIC_IRQ
        cmp VIC_RASTER
        beq :+
        bcs leave_orrery
:       jmp go_on

leave_orrery:
kept_a = * + 1
        lda #0
kept_x = * + 1
        ldx #0
kept_y = * + 1
        ldy #0
        rti

split:  set_byte VIC_CONTROL_Y, BLACKED_OUT
        lda VIC_CONTROL_X
        eor #HIRES ^ MULTICOLOUR
        sta VIC_CONTROL_X
        set_byte VIC_CONTROL_Y, BITMAP_ON
        lda #TEXT_SPLIT
        cmp turn_line
        bne :+
        set_byte busy_rows, STAR_ROWS
        set_byte nap_rows, STAR_NAP
        lda #$FF
:       sta turn_line
        jmp go_on

; Moves the bodies, places the first eight, and sets the interrupt for the rest. The highest four are always the same
; stars, which cannot wait for the planets to be moved.
.proc begin_frame
        jsr move_stars
:       lda VIC_CONTROL_Y
        bmi :+
        lda VIC_RASTER
        bpl :+
        cmp #TICK_LINE
        bcc :-
:       ldx #0
        jsr place_four
        jsr move_seats
        ldx #4
        jsr place_four
        stx next_rank
        lda sx_sprite_mask
        sta VIC_SPRITES_ON
        set_word resume, placers
        set_byte VIC_CONTROL_X, HIRES
        set_byte turn_line, PICTURE_SPLIT
        set_byte busy_rows, 21
        set_byte nap_rows, 22
        set_byte VIC_RASTER, FIRST_WAKE
        sta next_interrupt
        set_byte VIC_IRQ, 1
::orrery_moved:
        rts
.endproc

; Gives the bodies from rank X on the sprites of the same numbers, and moves X on.
.proc place_four
        ldy by_height,x
        lda body_shape,y
        sta SPRITE_SHAPES,x
        lda body_colour,y
        sta VIC_SPRITE_COLOUR,x
        asl a
        lda VIC_SPRITE_X_HIGH
        ora bit_masks,x
        bcs :+
        eor bit_masks,x
:       sta VIC_SPRITE_X_HIGH
        txa
        asl a
        tax
        lda body_x,y
        sta VIC_SPRITE_XY,x
        lda body_y,y
        sta VIC_SPRITE_XY+1,x
        txa
        lsr a
        tax
        inx
        and #3
        cmp #3
        bne place_four
        rts
.endproc

; Sets the x of body `first` + X from step Y of `table`, on the side of seat X. Keeps X and Y.
.macro  move_across table, first
        .local right
        lda table,y
        eor seat_side,x
        asl body_colour+first,x
        clc
        adc #RING_MIDDLE
        sta body_x+first,x
        lda seat_side,x
        bpl right
        clc
right:  ror body_colour+first,x
.endmacro

.proc move_stars
        lda orrery_phase
        inc orrery_phase
        and #7
        tay
        ldx drifters,y
        ldy #LAYER_SIZE
star:   inc body_x,x
        beq cross
        lda body_x,x
        cmp #<STARS_RIGHT
        bne drifted
        lda body_colour,x
        bpl drifted
        lda #STARS_LEFT
        sta body_x,x
cross:  lda body_colour,x
        eor #$80
        sta body_colour,x
drifted:
        dex
        dey
        bne star
        rts
.endproc

; Moves every third seat a step, and keeps by_height sorted. About 750 cycles.
.proc move_seats
next:   ldx seat
        inc seat_step,x
        bne step
        lda seat_side,x
        eor #$FF
        sta seat_side,x
        bne step
        jsr seat_next_planet
step:   lda seat_step,x
        and #7
        bne sized
        lda seat_step,x
        eor seat_side,x
        lsr a
        lsr a
        lsr a
        tay
        lda ring_sizes,y
        cmp #4
        lda #SHAPE_MOON
        adc #0
        sta body_shape+SEATS,x
        lda ring_sizes,y
        adc seat_shapes,x
        sta body_shape,x
sized:  lda seat_step,x
        eor seat_side,x
        tay
        move_across ring_x, 0
        move_across moon_x, SEATS
        lda moon_y,y
        pha
        lda ring_y,y
        jsr move_down
        txa
        clc
        adc #SEATS
        tax
        pla
        jsr move_down
        ldx seat
        lda next_seats,x
        sta seat
        cmp #3
        jcs next
        rts

next_seats: .byte 3, 4, 5, 6, 7, 8, 1, 2, 0
.endproc

; Gives seat X to the next planet of the parade. Keeps X.
.proc seat_next_planet
        ldy parade_next
        lda parade,y
        sta body_colour,x
        iny
        cpy parade_size
        bcc :+
        ldy #0
:       sty parade_next
        lsr a
        lsr a
        lsr a
        lsr a
        tay
        lda style_shapes,y
        sta seat_shapes,x
        rts
.endproc

; Moves body X to the y in A, and to its place in by_height. Stars lie at both ends of that, so none runs out.
; Keeps X.
.proc move_down
        cmp body_y,x
        beq done
        sta body_y,x
        stx moving_body
        ldy body_rank,x
        bcc rise
sink:   ldx by_height+1,y
        cmp body_y,x
        beq settle
        bcc settle
        jsr pass
        iny
        bne sink                ; Always.
rise:   ldx by_height-1,y
        cmp body_y,x
        bcs settle
        jsr pass
        dey
        bne rise                ; Always.
settle: ldx moving_body
pass:   pha
        txa
        sta by_height,y
        tya
        sta body_rank,x
        pla
done:   rts
.endproc
