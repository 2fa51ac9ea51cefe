; Moves the ball through a frame's substeps. Twin: Frame::sweep in core/engine/frame.hpp.
;
; The sweep and the routines that it jumps to share one return: RTS ends the frame.

        .segment "SXCODE"

.macro find_target position, speed, target
        .local back, done
        bit speed + SIGN
        bmi back
        add position, speed, target
        jmp done
back:   subtract position, speed, target
done:
.endmacro

; Clobbers A, X and Y. 220 cycles in open sky; else 450, and 110 a substep.
.proc sweep
        find_target sx_x, sx_vx, target_x
        find_target sx_y, sx_vy, target_y
        lda near
        bne by_substeps

        ; A flight that stays above every column's first listed row can meet nothing.
        lda target_y + WHOLE
        sec
        sbc cell_y
        bpl :+
        lda #0
:       and_lsr $F8
        lsr a
        lsr a
        adc row                 ; The bits shifted out were 0.
        bpl :+
        lda #0
:       tax                     ; The lowest row on the way.
        ldy column
        lda target_x + WHOLE
        sec
        sbc cell_x
next_column:
        sta scratch             ; The target's x, from this column's first pixel.
        txa
        cmp (tops),y
        bcs by_substeps
        lda scratch
        bmi leftwards
        iny
        sbc #8 - 1              ; Carry is clear.
        bpl next_column
        copy target_x, sx_x
        copy target_y, sx_y
        rts

leftwards:
        dey
        adc #8                  ; Carry is clear.
        jmp next_column
.endproc

; Twin: countSubsteps. The carry from HIGH is substepSlack, and an OR is as wide as the larger number.
by_substeps:
        lda sx_vx + HIGH
        cmp #$FF
        lda sx_vx + WHOLE
        adc #0
        sta scratch
        lda sx_vy + HIGH
        cmp #$FF
        lda sx_vy + WHOLE
        adc #0
        ora scratch
        tax
        ldy bit_widths,x
        sty shift
        lda last_substeps,y
        sta left
        sta first_left
        lda #0
        sta touches
        sta contacts
        sta last_surface + 1
        lda #$FF
        sta at_for
        jsr find_cell
find_step_and_retry:
        ldx #ALONG_X
        jsr find_step
        ldx #ALONG_Y
        jsr find_step

substep:
        add sx_x, step_x, sx_x
        add sx_y, step_y, sx_y
try_place:
        lda near
        bne near_bodies
try_ground:
        lda sx_y + WHOLE
        eor cell_y
        cmp #8
        bcs leave_cell
        tay
        lda sx_x + WHOLE
        eor cell_x
        cmp #8
        bcs leave_cell
        tax
        lda (cell),y
        and bits,x
        bne solid
        dec left
        beq last_substep
        bpl substep
        rts

near_bodies:
        jmp try_triggers
leave_cell:
        jsr follow_cell
        jmp try_ground
solid:  jmp touch_ground

; The last substep takes the remainder, so a free flight moves by exactly its velocity.
last_substep:
        lda touches
        bne :+
        subtract target_x, sx_x, step_x
        subtract target_y, sx_y, step_y
:       jmp substep

; Sets the substep along axis X from the velocity. Clobbers A and Y. 50 to 130 cycles.
.proc find_step
        ldy shift
        cpy #5
        beq twentieth
        lda sx_vx + LOW,x
        sta scratch
        lda sx_vx + WHOLE,x
        sta scratch + 1
        lda sx_vx + HIGH,x
        dey
        bmi shifted
halve:  lsr scratch + 1
        ror a
        ror scratch
        dey
        bpl halve
shifted:
        ldy scratch + 1
        beq signed              ; The magnitude is (A scratch).
longest:
        lda #$FF
        sta scratch
signed: ldy sx_vx + SIGN,x
        bmi negative
        sta step_x + HIGH,x
        lda scratch
        sta step_x + LOW,x
        sty step_x + WHOLE,x
        rts

negative:
        sta scratch + 1
        sec
        lda #0
        tay
        sbc scratch
        sta step_x + LOW,x
        tya
        sbc scratch + 1
        sta step_x + HIGH,x
        tya
        sbc #0
        sta step_x + WHOLE,x
        rts

twentieth:
        lda #TWENTIETH
        set_factor
        ldy sx_vx + HIGH,x
        byte_product scratch
        ldy sx_vx + WHOLE,x
        clc
        adc twentieths,y
        bcc signed
        bcs longest
.endproc

; Works out the last free place, once for each blocked substep. Clobbers A. 75 cycles.
.proc find_free_place
        lda left
        cmp at_for
        beq done
        sta at_for
        subtract sx_x, step_x, at_x
        subtract sx_y, step_y, at_y
done:   rts
.endproc

; Takes the ball back to the last free place. Clobbers A. 42 cycles.
.proc go_back
        copy at_x, sx_x
        copy at_y, sx_y
        rts
.endproc

bit_widths:
        .repeat 32, N
        .byte (N >= 1) + (N >= 2) + (N >= 4) + (N >= 8) + (N >= 16)
        .endrepeat
last_substeps:
        .byte 0, 1, 3, 7, 15, MAX_SUBSTEPS - 1
twentieths:
        .repeat MAX_SUBSTEPS, N
        .byte N * TWENTIETH
        .endrepeat
bits:   .byte 1, 2, 4, 8, 16, 32, 64, 128
