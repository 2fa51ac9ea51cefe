; The chart: a galaxy's planets, a cursor, and what is known of the planet nearest to it.

CHART_TOP  = 10                 ; px. Places are 2 px in from the left, and half as far apart down as across.
NAME_ROW   = 18
WORDS_ROW  = 20
PROMPT_ROW = 24
BAR        = BLUE << 4

; No hole is in `room` while the chart is up.
xs := room + 256
ys := room + 512

        .segment "EXPLOREVARS"
cursor_x:       .res 1
cursor_y:       .res 1
described:      .res 1          ; 0 while the cursor has chosen another planet than the page tells of.
star:           .res 1
star_mark:      .res 1
dots_left:      .res 1

        .segment "EXPLORE"

; Each Mark's star has so many of these dots, which are 2 px wide.
dot_counts:     .byte 2, 6, 10
dots_across:    .byte 1, 1, 0, 0, 2, 2, 1, 1, 1, 1
dots_down:      .byte 2, 3, 2, 3, 2, 3, 0, 1, 4, 5
mark_inks:      .byte GREY, CYAN, YELLOW

; Returns the Mark of planet A in A and X. Leaves `target`, Y and `temp` at its byte and bit among the visited.
.proc mark_of
        pha
        and #7
        tax
        lda single_bits,x
        sta temp
        lda galaxy
        sta temp+1
        pla
    .repeat 3
        lsr temp+1
        ror a
    .endrepeat
        tay
        copy_word target, marks_at
        ldx #Mark::beaten
        inc target+1
        lda (target),y
        dec target+1
        and temp
        bne done
        dex
        lda (target),y
        and temp
        bne done
        dex
done:   txa
        rts
.endproc

; Shows `galaxy`, with the cursor on planet `index`.
.proc chart_screen
        ldx #$FF
        txs
        set_byte pilot, Pilot::player
        jsr clear_page
        jsr need_galaxy
        ldy #0
        lda #BAR
        jsr paint_row
        print 1, 0, BAR | WHITE, "GALAXY "
        ldx galaxy
        jsr put_player_number
        lda galaxy
        jsr first_planet
        ldx #0
:       lda dice+Seed::w1+1
        sta xs,x
        lda dice+Seed::w0+1
        sta ys,x
        jsr next_planet
        inx
        bne :-

        stx star_mark
        jsr draw_stars
        print 13, 0, BAR | CYAN, "VISITED "
        jsr draw_stars
        print 28, 0, BAR | YELLOW, "BEATEN "
        jsr draw_stars
        print GLOBE_COLUMN, 13, LABEL, "F FIND"
        print GLOBE_COLUMN, 14, LABEL, "N NEXT"
        print GLOBE_COLUMN, 15, LABEL, "G GAL."
        lda scores_unsaved
        beq aim
        print GLOBE_COLUMN, 16, YELLOW, "V SAVE"

aim:    ldx index
        lda xs,x
        sta cursor_x
        lda ys,x
        sta cursor_y
        jsr show_cursor
tell:   jsr draw_planet_facts
prompt: print 0, PROMPT_ROW, GREY, "FIRE TEE OFF  1-4 PLAYERS "
        lda players
        jsr put_white_byte
        print_on GREY, "  STOP LEAVES"
        jsr forget_ticks

wait:   jsr next_input
        jsr sx_charting
        jsr wants_pause
        jne leave_explore
        lda pressed
        and #FIRE
        beq :+
        jsr finish_answer
        jcs leave_explore
        jmp tee_off
:       lda held
        and #DIRECTIONS
        beq still
        jsr move_cursor
        jmp wait
still:  lda described
        beq tell
        jsr read_key
        cmp #'N'
        bne :+
        inc index
        jmp aim
:       cmp #'F'
        jeq find_by_name
        cmp #'G'
        beq next_galaxy
        cmp #'V'
        jeq save_and_return
        sec
        sbc #'1'
        cmp #MAX_PLAYERS
        bcs wait
        adc #1
        sta players
        jmp prompt
.endproc

chart_prompt := chart_screen::prompt

next_galaxy:
        lda #1
; Goes on by A galaxies.
.proc change_galaxy
        clc
        adc galaxy
        and #GALAXY_COUNT - 1
        sta galaxy
        jmp chart_screen
.endproc

; Draws the stars that have at least `star_mark`, prints how many they are unless that is all, and steps the mark on.
.proc draw_stars
        lda cell_screen
        pha
        set_word number, 0
        sta star
next:   lda star
        jsr mark_of
        cmp star_mark
        bcc skip
        increment number
        ldx star_mark
        lda dot_counts,x
        sta dots_left
dot:    ldx star
        ldy dots_left
        lda xs,x
        lsr a
        clc
        adc dots_across-1,y
        sta count
        lda ys,x
        lsr a
        clc
        adc dots_down-1,y
        adc #CHART_TOP - 2
        pha
        lda count
        lsr a
        lsr a
        tax
        pla
        pha
        lsr a
        lsr a
        lsr a
        tay
        jsr move_to
        lda count
        and #3
        tax
        pla
        and #7
        tay
        lda pixel_masks,x
        eor #$FF
        and (cell_bits),y
        sta (cell_bits),y
        ldx star_mark
        lda mark_inks,x
        ldy #0
        sta (cell_screen),y
        dec dots_left
        bne dot
skip:   inc star
        bne next
        pla                     ; In the top row, that is the cursor's column.
        tax
        ldy star_mark
        inc star_mark
        tya
        beq done
        ldy #0
        jsr move_to
        ldx #0
        jmp put_number
done:   rts
.endproc

; Moves the cursor as the held directions say, and chooses the planet nearest to it. A new push against a side
; changes the galaxy.
.proc move_cursor
        jsr repeat_step
        asl a
        sta count
        ldx #1
        lda held
axis:   lsr a
        pha
        bcc :+
        lda cursor_x,x
        beq least
        sbc count
        bcs move
        lda #0
        beq move                ; Always.
:       lsr a
        bcc moved
        lda cursor_x,x
        cmp #255
        beq most
        adc count
        bcc move
        lda #255
move:   sta cursor_x,x
moved:  pla
        lsr a
        dex
        bpl axis
        bmi choose              ; Always.
least:  lda #<-1
        bne :+                  ; Always.
most:   lda #1
:       cpx held_time
        bne moved
        cpx #0
        bne moved
        jmp change_galaxy

choose: lda count
        beq done
        ldx index
        jsr distance
        sta count
        ldx #0
next:   jsr distance
        cmp count
        bcs :+
        sta count
        stx index
        set_byte described, 0
:       inx
        bne next
        beq show_cursor         ; Always.

; Returns in A how far planet X is from the cursor on the screen, by way of a corner.
distance:
        sec
        lda ys,x
        sbc cursor_y
        bcs :+
        eor #$FF
        adc #1
:       lsr a
        sta temp
        sec
        lda xs,x
        sbc cursor_x
        bcs :+
        eor #$FF
        adc #1
:       clc
        adc temp
        bcc done
        lda #255
done:   rts
.endproc

; Puts a large ring on the cursor, and a small one on the chosen planet.
.proc show_cursor
        inc sprites_busy
        set_byte sprite_x_high, 0
        sta sprites_multi
        set_byte sprites_large, 2
        lda cursor_x
        ldy cursor_y
        ldx #1
        jsr put
        ldx index
        lda xs,x
        ldy ys,x
        ldx #0
        jsr put
        set_byte sprite_shape, SHAPE_RIM
        sta sprite_shape+1
        set_byte sprite_colour+1, WHITE
        set_byte sprite_colour, LIGHT_GREEN
        set_byte sprites_on, 3
        dec sprites_busy
        rts

put:    and #<~1
        clc
        adc sprite_lefts,x
        sta sprite_x,x
        rol sprite_x_high
        tya
        lsr a
        clc
        adc sprite_tops,x
        sta sprite_y,x
        rts

sprite_lefts: .byte 24 + 3 - CENTRE_X, 24 + 2 - 2 * CENTRE_X
sprite_tops:  .byte FIRST_LINE + CHART_TOP - CENTRE_Y, FIRST_LINE + CHART_TOP - 1 - 2 * CENTRE_Y
.endproc
