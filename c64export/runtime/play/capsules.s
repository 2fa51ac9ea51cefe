; Draws capsules into the bitmap, in blocks of 2x2 px. Twin: art/capsules.cpp.
;
; Each keeps the ends of what it has drawn in every row of blocks, so moving it flips only the blocks that
; differ. The work can stop after any row, and go on in the next frame.

.struct Window                  ; The screen that a capsule is drawn in: the bitmap, or some of a scrolling hole's letters.
        left   .word            ; Its place in the hole.
        top    .word
        cells  .word            ; The address of its first...
        stride .word            ; ...and the bytes from one row of them to the next.
.endstruct

.struct Drawn                   ; In the scene, just before a Capsule.
        top   .byte             ; The screen's y of its first row...
        end   .byte             ; ...and of the one after its last.
        window .tag Window
        .res ::STATUS_HEIGHT - 2 - .sizeof(Window)
        ends  .res 200 - ::STATUS_HEIGHT        ; At a row's y: its left end and its right, in blocks.
.endstruct

.struct Capsule
        pattern .byte           ; Four blocks of it.
        shift   .byte           ; Takes an angle to the number of its shape.
        shapes  .word           ; The offset of each: its rows, and then each one's left end.
.endstruct

        .export start_capsule

SCREEN_BLOCKS = 160
END_BIAS      = 64              ; What a shape has for an end straight above the centre.
CAPSULE_REACH = 44              ; No end is this many blocks from the centre.
ROW_BIAS      = 64              ; Makes every row's number positive.

        .zeropage
drawn:       .res 2
line:        .res 2             ; The row in the bitmap. Its high byte is flip_run's scratch...
line_page:   .res 1             ; ...and this is the true one.
line_y:      .res 1
last_y:      .res 1             ; The capsule is done when `line_y` gets here.
new_top:     .res 1
new_end:     .res 1
left_index:  .res 1             ; In the shape.
right_index: .res 1
old_left:    .res 1
old_right:   .res 1
new_left:    .res 1
new_right:   .res 1
pattern:     .res 1

        .segment "PLAYVARS"
window:       .tag Window
next_cells:   .res 2            ; From below a row of cells to the top of the next.
capsule:      .res 1            ; The mover whose turn it is.
capsules_due: .res 1            ; How many more turns begin in this frame.
left_base:    .res 1            ; A left end is this plus the shape's...
right_base:   .res 1            ; ...and a right one this less the shape's,
screen_edge:  .res 1            ; or else this, if that is off the screen.

        .segment "PLAYCODE"
tails:  .byte $FF, $3F, $0F, $03, $00   ; A byte's blocks from each on.

; Points `drawn` at the capsule of mover X. Returns with Z set if it is a disc. Keeps X.
.proc find_capsule
        txa
        asl a
        tay
        lda scene+Scene::capsules,y
        sta drawn
        lda scene+Scene::capsules+1,y
        sta drawn+1
        rts
.endproc

; Takes note that the bitmap has been drawn anew, at the view and without capsules.
.proc frame_capsules
        copy_word window+Window::left, sx_view
        lda view_drop
        sta temp
        set_byte temp+1, 0
        jsr negate_temp
        copy_word window+Window::top, temp
        set_word window+Window::cells, BITMAP
        set_word window+Window::stride, 320
        ; Falls through.
.endproc

; The same for a hole that scrolls, whose capsules have windows of their own.
.proc forget_capsules
        ldx #0
        stx last_y
        stx capsule
next:   jsr find_capsule
        beq disc
        lda #0
        ldy #.sizeof(Drawn) - 1
:       sta (drawn),y
        dey
        cpy #Drawn::ends - 1
        bne :-
        ldy #Drawn::end
        sta (drawn),y
        dey
        lda #200
        sta (drawn),y
disc:   inx
        cpx #4
        bne next
        rts
.endproc

; Makes ready to move the capsule at `drawn`, of mover X, to its place in `shown_slot`. About 900 cycles.
.proc start_capsule
        lda scrolling
        beq framed
        ldy #Drawn::window + .sizeof(Window) - 1
:       lda (drawn),y
        sta window-Drawn::window,y
        dey
        cpy #Drawn::window
        bcs :-
framed: copy_word source, drawn
        add_byte source, .sizeof(Drawn)
        lda shown_slot
        ora mover_slots,x
        tax
        ldy #Capsule::pattern
        lda (source),y
        sta pattern
        iny
        lda (source),y
        tay
        lda queued_mover_angle,x
        bpl :+
        eor #$FF
        clc
        adc #1
:       lsr a
        dey
        bne :-
        adc #Capsule::shapes / 2        ; The carry rounds it.
        asl a
        tay
        lda (source),y
        adc source
        sta target
        sta left_operand
        sta right_operand
        iny
        lda (source),y
        adc source+1
        sta target+1
        sta left_operand+1
        sta right_operand+1
        ldy #0
        lda (target),y
        sta count               ; Its rows.

        ; Its first row is (y - the window's top - rows) / 2.
        sec
        lda queued_mover_y_low,x
        sbc window+Window::top
        sta temp
        lda queued_mover_y_high,x
        sbc window+Window::top+1
        sta temp+1
        sec
        lda #2 * ROW_BIAS
        sbc count
        clc
        adc temp
        tay
        lda temp+1
        adc #0
        lsr a
        tya
        ror a
        sta temp
        clc
        adc count
        jsr y_of_row
        sta new_end
        lda temp
        jsr y_of_row
        sta new_top
        lsr a
        adc #ROW_BIAS + 1
        sbc temp                ; The carry is clear. This is the rows that the status line hides.
        sta temp
        sec
        lda count
        sbc temp
        inc temp
        ldy queued_mover_angle,x
        bmi mirrored
        sta right_index
        lda temp
        ldy #INC_OPCODE
        bne steps               ; Always.
mirrored:
        ldy temp
        sty right_index
        ldy #DEC_OPCODE
steps:  sta left_index
        sty left_step
        tya
        eor #INC_OPCODE ^ DEC_OPCODE
        sta right_step

        sec
        lda queued_mover_x_low,x
        sbc window+Window::left
        sta temp
        lda queued_mover_x_high,x
        sbc window+Window::left+1
        sta temp+1
        add_byte temp, 2 * CAPSULE_REACH
        lda temp+1
        lsr a
        bne unseen
        lda temp
        ror a
        cmp #SCREEN_BLOCKS + 2 * CAPSULE_REACH
        bcc :+
unseen: set_byte new_top, 200
        set_byte new_end, 0
:       ldy #SCREEN_BLOCKS
        sec
        sbc #CAPSULE_REACH + END_BIAS
        bcs :+
        ldy #0
:       sty screen_edge
        sta left_base
        eor #2 * END_BIAS
        sta right_base

        ldy #Drawn::end
        lda (drawn),y
        cmp new_end
        bcs :+
        lda new_end
:       sta last_y
        lda new_end
        sta (drawn),y
        dey
        lda (drawn),y
        cmp new_top
        bcc :+
        lda new_top
:       sta line_y
        lda new_top
        sta (drawn),y

        lda line_y
        and #7
        ora window+Window::cells
        ldy window+Window::cells+1
        sta line
        lda line_y
        lsr a
        lsr a
        lsr a
        tax
        lda line
:       clc
        adc window+Window::stride
        pha
        tya
        adc window+Window::stride+1
        tay
        pla
        dex
        bne :-
        sta line
        sty line_page
        copy_word next_cells, window+Window::stride
        add_constant next_cells, -8
        rts

INC_OPCODE = $E6
DEC_OPCODE = $C6

; The y of row A, which has ROW_BIAS in it, held between the status line and the foot of the screen.
y_of_row:
        cmp #ROW_BIAS + STATUS_HEIGHT / 2
        bcs :+
        lda #ROW_BIAS + STATUS_HEIGHT / 2
:       cmp #ROW_BIAS + 100
        bcc :+
        lda #ROW_BIAS + 100
:       asl a
        eor #2 * ROW_BIAS
        rts
.endproc

; Moves the capsules in turn until each is in its place, or the raster is at `deadline`. A row takes about
; 350 cycles, and at most 2,300.
.proc update_capsules
        lda scene+Scene::capsule_turns
        sta capsules_due
next:   lda VIC_RASTER
        cmp deadline
        bcs done
        ldy line_y
        cpy last_y
        bcc row
        dec capsules_due
        bmi done
        dec capsule
        bpl :+
        ldx scene+Scene::capsule_turns
        dex
        stx capsule
:       ldx capsule
        jsr find_capsule
        beq next
        jsr start_capsule
        jmp next
done:   rts

blank:  lda #0
        sta new_left
        beq swap                ; Always.

row:    cpy new_top
        bcc blank
        cpy new_end
        bcs blank
        ldx left_index
        lda left_base
::left_operand = * + 1
        adc $FFFF,x
        cmp #SCREEN_BLOCKS + 1
        bcc :+
        lda screen_edge
:       sta new_left
        ldx right_index
        lda right_base
        sec
::right_operand = * + 1
        sbc $FFFF,x
        cmp #SCREEN_BLOCKS + 1
        bcc left_step
        lda screen_edge
::left_step:
        inc left_index
::right_step:
        dec right_index

swap:   sta new_right
        lda (drawn),y
        sta old_left
        lda new_left
        sta (drawn),y
        iny
        lda (drawn),y
        sta old_right
        lda new_right
        sta (drawn),y
        iny
        sty line_y

        ldx new_left            ; Runs that overlap differ at their ends. Others are flipped whole.
        cmp old_left
        bcc apart
        cpx old_right
        bcc flip
apart:  lda old_right
        stx old_right
        tax
flip:   cpx old_left
        beq :+
        lda old_left
        jsr flip_run
:       ldx old_right
        cpx new_right
        beq :+
        lda new_right
        jsr flip_run
:       inc line
        inc line
        lda line
        and #7
        jne next
        clc
        lda line
        adc next_cells
        sta line
        lda line_page
        adc next_cells+1
        sta line_page
        jmp next
.endproc

; Flips the blocks of A in both lines of byte Y of the row, and moves Y on by one.
.macro  flip_blocks
        and pattern
        sta temp
        eor (line),y
        sta (line),y
        iny
        lda temp
        eor (line),y
        sta (line),y
.endmacro

; Flips the row's blocks from A to before X if the carry is set, and else from X to before A.
.proc flip_run
        bcc :+
        stx temp
        tax
        lda temp
:       sta temp
        txa
        and #<~3
        sta count
        asl a
        tay
        lda line_page
        adc #0
        sta line+1
        txa
        and #3
        tax
        lda tails,x
        sta count+1
        lda temp
        sec
        sbc count
        tax                     ; The blocks from this byte's first to the end.
        lda count+1
        cpx #4 + 1
        bcc last
whole:  flip_blocks
        tya
        adc #7 - 1              ; The CPX set the carry.
        tay
        bcc :+
        inc line+1
:       dex
        dex
        dex
        dex
        lda #$FF
        cpx #4 + 1
        bcs whole
last:   eor tails,x
        flip_blocks
        rts
.endproc
