; Keeps the picture in step with the hole's state, and animates it. Twin: art/patches.cpp.
;
; A pass over the scene's changes takes the picture from one state to another, a cell at a time.

.struct Change
        size  .word             ; With its stamps; 0 ends the list.
        mask  .res 4            ; The stamps are in the picture while these bits of the state...
        value .res 4            ; ...are like this.
.endstruct

; Its stamps follow, and then 0. A stamp is a byte of 8 * places + lines - 1; the lines; and for each place a column
; and a y. The lines are XORed into one cell from that y down.

.struct State
        broken   .word
        switches .byte          ; The picture has the phases in the high half.
        coins    .byte
.endstruct

PHASE_BITS     = $30
PHASE_TICKS    = 5
ANIMATED_CELLS = 6              ; In a frame, before the capsules have their turn.

        .zeropage
change:       .res 2            ; The next to look at; its high byte is 0 between passes.
patch:        .res 2            ; The next stamp or place; likewise.
stamp:        .res 2            ; The lines in hand.

        .segment "PLAYVARS"
state_wanted: .tag State
state_after:  .tag State        ; What the picture shows once the pass is over...
state_flips:  .tag State        ; ...and the bits that were different before it.
patch_column: .res 1            ; The bitmap's first column, and its drop. A hole that scrolls has patches for its
patch_drop:   .res 1            ; letters, which lie as cells of the bitmap do; so these are 0.
places_left:  .res 1
last_stamped: .res 1            ; The number of the stamp's last line.
phases:       .res 1
next_phase:   .res 1            ; The bit of `phases` that flips next.
phase_time:   .res 1            ; `time` at the last step.

        .segment "PLAYCODE"

; Takes note that the picture has been drawn anew, in state 0.
.proc forget_changes
        lda #0
        sta change+1
        sta patch+1
        sta places_left
        sta phases
        ldx #.sizeof(State) - 1
:       sta state_after,x
        dex
        bpl :-
        lda scene+Scene::first_phase
        sta next_phase
        set_byte changes_due, $FF
        rts
.endproc

; Call it when `state_wanted` is new.
.proc want_state
        set_byte changes_due, $FF
        jmp draw_coins
.endproc

; Moves the animation on, if there is any and it is time.
.proc step_phase
        lda changes_due
        bne done
        sec
        lda time
        sbc phase_time
        cmp #PHASE_TICKS
        bcc done
        lda time
        sta phase_time
        lda next_phase
        beq done
        eor #PHASE_BITS
        ldx next_phase
        sta next_phase
        txa
        eor phases
        sta phases
        set_byte changes_due, ANIMATED_CELLS
done:   rts
.endproc

; Brings the picture a step nearer to `state_wanted`, or clears `changes_due`. At most 450 cycles.
.proc update_changes
        lda patch+1
        jne apply_patch
        lda change+1
        bne examine_change
        sta temp
        ldx #.sizeof(State) - 1
next:   lda state_wanted,x
        cpx #State::switches
        bne :+
        ora phases
:       tay
        eor state_after,x
        sta state_flips,x
        ora temp
        sta temp
        tya
        sta state_after,x
        dex
        bpl next
        lda temp
        bne :+
        sta changes_due
        rts
:       copy_word change, scene+Scene::changes
        rts
.endproc

; Steps over a change, and starts on its stamps if it holds on one side of the pass alone.
.proc examine_change
        copy_word source, change
        ldy #Change::size
        lda (source),y
        tax
        iny
        ora (source),y
        bne :+
        sta change+1
done:   rts
:       clc
        txa
        adc change
        sta change
        lda (source),y
        adc change+1
        sta change+1

        ldx #0
        stx temp                ; The bits that are amiss after the pass...
        stx temp+1              ; ...and before it.
next:   iny
        lda (source),y
        beq :+
        sta count
        tya
        pha
        adc #Change::value - Change::mask       ; The ADC and the CPX leave the carry clear.
        tay
        lda (source),y
        eor state_after,x
        tay
        and count
        ora temp
        sta temp
        tya
        eor state_flips,x
        and count
        ora temp+1
        sta temp+1
        pla
        tay
:       inx
        cpx #.sizeof(State)
        bne next

        lda temp
        beq holds
        lda temp+1
        bne done
apply:  copy_word patch, source
        add_byte patch, .sizeof(Change)
        rts
holds:  lda temp+1
        bne apply
        rts
.endproc

; Stamps the next place, if it is in view.
.proc apply_patch
        ldy #0
        lda places_left
        bne place
        lda (patch),y
        bne :+
        sta patch+1
        rts
:       tax
        lsr a
        lsr a
        lsr a
        sta places_left
        increment patch
        copy_word stamp, patch
        txa
        and #7
        sta last_stamped
        tax
        inx
        txa
        add_a patch

place:  dec places_left
        lda (patch),y
        sec
        sbc patch_column
        cmp #40
        bcs next
        tax
        iny
        lda (patch),y
        adc patch_drop          ; The carry is clear.
        cmp #STATUS_HEIGHT
        bcc next
        cmp #200
        bcs next
        pha
        lsr a
        lsr a
        lsr a
        tay
        jsr move_to
        pla
        and #7
        ora cell_bits
        sta cell_bits
        ldy last_stamped
:       lda (stamp),y
        eor (cell_bits),y
        sta (cell_bits),y
        dey
        bpl :-
next:   add_byte patch, 2
        rts
.endproc
