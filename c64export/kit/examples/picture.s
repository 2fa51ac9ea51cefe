; ---- The picture

; Turns to the screen that the ball is on, unless it is shown already.
follow_ball:
        ldx hole_index
        ldy sx_course_screens,x
        ldx #0
@next:  dey
        beq @found
        lda ball_x
        cmp screen_x_lo + 1,x
        lda ball_x + 1
        sbc screen_x_hi + 1,x
        bcc @found
        inx
        bne @next
@found: lda screen_columns,x
        cmp first_column
        beq @done
        sta first_column
        lda screen_x_lo,x
        sta view_x
        lda screen_x_hi,x
        sta view_x + 1
        lda #0
        sta $d015
        jsr draw_picture
        set drawn_state, 0
        set drawn_state + 2, 0
        jsr update_picture
        jsr draw_strokes
        lda #%00111011          ; Show the bitmap.
        sta $d011
@done:  rts

; Draws 40 columns from `first_column` on, in state 0.
draw_picture:
        copy source, picture
        ldy #2
        lda (source),y
        sta $d021
        ldy #0                  ; The shared cells follow the header and the map, and count from 1.
        lda (source),y
        ldy #ROWS
        jsr sx_multiply
        pha
        clc
        lda sx_product
        adc source
        sta shared
        pla
        adc source + 1
        sta shared + 1
        add shared, 4 - CELL_SIZE
        ldy #3
        lda (source),y
        jsr find_shared
        copy single, cell
        add single, CELL_SIZE
        add source, 4

        lda first_column
        sta columns_left
        beq @draw
@skip:  jsr skip_column
        dec columns_left
        bne @skip
@draw:  set target, BITMAP
        set to_screen, SCREEN_RAM
        set to_colour, COLOUR_RAM
        lda #40
        sta columns_left
@next:  jsr draw_column
        add target, 8 - ROWS * 320
        add to_screen, 1 - ROWS * 40
        add to_colour, 1 - ROWS * 40
        dec columns_left
        bne @next
        rts

skip_column:
        ldy #ROWS - 1
@cell:  lda (source),y
        bne @shared
        add single, CELL_SIZE
@shared:
        dey
        bpl @cell
        add source, ROWS
        rts

draw_column:
        lda #ROWS
        sta rows_left
@cell:  jsr draw_cell
        add source, 1
        add target, 320
        add to_screen, 40
        add to_colour, 40
        dec rows_left
        bne @cell
        rts

draw_cell:
        ldy #0
        lda (source),y
        beq @single
        jsr find_shared
        jmp @found
@single:
        copy cell, single
        add single, CELL_SIZE
@found: ldy #9
        lda (cell),y
        pha
        dey
        lda (cell),y
        pha
        dey
@byte:  lda (cell),y
        sta (target),y
        dey
        bpl @byte
        iny
        pla
        sta (to_screen),y
        pla
        sta (to_colour),y
        rts

; Points `cell` at shared cell A.
find_shared:
        ldy #CELL_SIZE
        jsr sx_multiply
        tax
        clc
        lda sx_product
        adc shared
        sta cell
        txa
        adc shared + 1
        sta cell + 1
        rts

; Takes the picture from `drawn_state` to `state`: pegs, doors, switches and coins.
update_picture:
        ldx #3
@same:  lda state,x
        cmp drawn_state,x
        bne @start
        dex
        bpl @same
        rts
@start:
        copy cell, changes
@next:  ldy #0
        lda (cell),y
        iny
        ora (cell),y
        beq @done
        jsr update_change
        ldy #0
        clc
        lda (cell),y
        adc cell
        tax
        iny
        lda (cell),y
        adc cell + 1
        sta cell + 1
        stx cell
        jmp @next
@done:  copy drawn_state, state
        copy drawn_state + 2, state + 2
        rts

; Applies the stamps of the change at `cell`, if it holds in just one of the two states.
update_change:
        copy source, cell
        add source, 4           ; So that one index reaches a byte of the mask and of the value.
        ldx #0
        jsr test_change
        sta number
        ldx #drawn_state - state
        jsr test_change
        cmp number
        beq @done
        add source, 6
@stamp: ldy #0
        lda (source),y
        beq @done
        jsr apply_stamp
        jmp @stamp
@done:  rts

; Returns A = 0 if the change holds in the state at state + X, and else 1.
test_change:
        ldy #2
@byte:  lda state,x
        and (cell),y
        cmp (source),y
        bne @fails
        inx
        iny
        cpy #6
        bne @byte
        lda #0
        rts
@fails: lda #1
        rts

; Applies the stamp at `source`, whose first byte is A, and steps over it.
apply_stamp:
        tax
        and #7
        sta last_stamped
        txa
        lsr
        lsr
        lsr
        sta places_left
        add source, 1
        copy single, source
        ldx last_stamped
@line:  add source, 1
        dex
        bpl @line
@place: jsr stamp_place
        add source, 2
        dec places_left
        bne @place
        rts

; XORs the lines at `single` into the place at `source`.
stamp_place:
        ldy #0
        lda (source),y
        sec
        sbc first_column
        cmp #40
        bcs @done
        sta number
        iny                     ; target = BITMAP + 8 (40 (y / 8) + column) + y mod 8
        lda (source),y
        lsr
        lsr
        lsr
        ldy #40
        jsr sx_multiply
        sta target + 1
        lda sx_product
        clc
        adc number
        bcc @times
        inc target + 1
@times: ldy #3
@twice: asl
        rol target + 1
        dey
        bne @twice
        sta target
        iny
        lda (source),y
        and #7
        ora target
        sta target
        add target, BITMAP
        ldy last_stamped
@byte:  lda (single),y
        eor (target),y
        sta (target),y
        dey
        bpl @byte
@done:  rts

draw_strokes:
        ldx strokes
        beq @done
@dot:   dex
        lda $d027 + BALL
        sta COLOUR_RAM,x
        ldy hole_index
        lda sx_course_pars,y
        beq @shape              ; The par is not known.
        txa
        cmp sx_course_pars,y
        bcc @shape
        lda #RED
        sta COLOUR_RAM,x
@shape: txa
        asl
        asl
        asl
        sta target
        lda #>BITMAP
        sta target + 1
        ldy #7
@byte:  lda stroke_dot,y
        sta (target),y
        dey
        bpl @byte
        txa
        bne @dot
@done:  rts
