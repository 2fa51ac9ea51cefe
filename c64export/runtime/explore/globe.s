; A planet's picture for the chart: a lit ball with bands of its own colours, which is larger the heavier it is.

GLOBE_COLUMN = 33
GLOBE_ROW    = 2
GLOBE_SIZE   = 56
GLOBE_MIDDLE = GLOBE_SIZE / 2
LIGHT_SHIFT  = 8                ; The brightest spot is this far up and to the left.

borrowed .set SHARED
        borrow globe_y
        borrow shades, 4        ; The darkness from which each pixel of the dither is black.
        borrow extent           ; As `eighths` has it.
        borrow band
        borrow down_middle
        borrow down_light
        borrow pixels

; An eighth of the square of the distance from the middle.
eighths:
    .repeat GLOBE_SIZE + LIGHT_SHIFT, n
        .byte (2 * (n - GLOBE_MIDDLE) + 1) * (2 * (n - GLOBE_MIDDLE) + 1) / 32
    .endrepeat

; About 200,000 cycles.
.proc draw_globe
        jsr take_planet_seed
        lda gravity_step
        asl a
        adc #33
        sta extent
        lsr a
        sta temp
        sta shades
        adc temp
        sta shades+3
        adc temp
        sta shades+1
        adc temp
        sta shades+2
        set_byte globe_y, 0
        sta band

line:   lda globe_y
        and #7
        bne :++
        roll_under 6
        adc #0                  ; The carry is set.
        jsr roll
        lsr a
        tax
        lda colours,x
        bcs :+
        jsr high_half
:       and #15
        sta ink
:       roll_under 3
        bne :+
        lda shades
        jsr roll
        sta band
:       ldx globe_y
        lda eighths,x
        sta down_middle
        lda eighths+LIGHT_SHIFT,x
        clc
        adc band
        sta down_light
        txa
        lsr a
        lsr a
        lsr a
        clc
        adc #GLOBE_ROW
        tay
        ldx #GLOBE_COLUMN
        jsr move_to

        ldx #0
pixel:  lda eighths,x
        clc
        adc down_middle
        cmp extent
        bcs put
        txa
        lsr a
        lda globe_y
        rol a
        and #3
        tay
        lda eighths+LIGHT_SHIFT,x
        adc down_light
        bcs put
        cmp shades,y
put:    rol pixels              ; A set bit is black.
        inx
        txa
        and #7
        bne pixel
        tay
        lda ink
        sta (cell_screen),y
        lda globe_y
        and #7
        tay
        lda pixels
        sta (cell_bits),y
        jsr next_cell
        cpx #GLOBE_SIZE
        bne pixel
        inc globe_y
        cpx globe_y
        jne line
        rts
.endproc

.proc high_half
    .repeat 4
        lsr a
    .endrepeat
        rts
.endproc
