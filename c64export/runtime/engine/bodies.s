; Finds the peg or mover that a substep meets. Twin: Frame::tryBodies in core/engine/frame.hpp.

        .segment "SXCODE"

; Sets live_pegs from the bands, 32 px wide and high, that the ball starts in. Clobbers A, X and Y.
; 12 cycles; 85 with pegs.
find_pegs:
        lda peg_count
        beq no_pegs
        lda column
        lsr a
        lsr a
        tax
        lda row
        clc
        adc #16
        lsr a
        lsr a
        tay
        lda sx_broken
        eor #$FF
across_lo_operand = * + 1
        and $FFFF,x
down_lo_operand = * + 1
        and $FFFF,y
        sta live_pegs
        lda sx_broken + 1
        eor #$FF
across_hi_operand = * + 1
        and $FFFF,x
down_hi_operand = * + 1
        and $FFFF,y
        sta live_pegs + 1
        ora live_pegs
        beq no_pegs
        lda near
        ora #$80
        sta near
no_pegs:
        rts

; Tries the sweep's place against pegs, then movers, and goes on to the gates if it meets none.
; 50 cycles for pegs, and 100 or so for each whose square it is in; 80 for movers.
try_bodies:
        bit near
        bpl pegs_missed
        lda sx_y + WHOLE
        and #$7F
        tay
        lda sx_x + WHOLE
        and #$7F
        tax
columns_hi_operand = * + 1
        lda $FFFF,x
rows_hi_operand = * + 1
        and $FFFF,y
        and live_pegs + 1
        sta pointer + 1
columns_lo_operand = * + 1
        lda $FFFF,x
rows_lo_operand = * + 1
        and $FFFF,y
        and live_pegs
        beq :+
        jmp try_low_pegs
:       lda pointer + 1
        beq pegs_missed
        jmp try_high_pegs
pegs_missed:
        bit near
        bvs try_movers
        jmp try_gates

try_each_mover:
        ldx #0
:       lda mover_near,x
        beq :+
        jsr mover_offsets
        jsr mover_distance
        bcs :+
        jmp hit_mover
:       inx
        cpx sx_mover_count
        bne :--
        jmp try_gates

try_movers:
        lda near_capsules
        bne try_each_mover
        lda sx_y + WHOLE
        sec
test_bias_y = * + 1
        sbc #0
        tay
        load_x_less sx_x + WHOLE, test_bias_x
        sec                     ; Each test that misses leaves it set.
TEST_X     = 1
TEST_Y     = 4
TEST_REACH = 9
TEST_SIZE  = 12
mover_tests:
        .repeat MAX_MOVERS, N
        lda distances,x
        adc distances,y
        bcs :+
        cmp #0
        bcc mover_hits + 4 * N
:
        .endrepeat
        jmp try_gates

mover_hits:
        .repeat MAX_MOVERS, N
        ldx #N
        bpl hit_mover
        .endrepeat

try_low_pegs:
        ldx #<-1
        bne try_pegs
try_high_pegs:
        ldx #0
        stx pointer + 1
        ldx #8 - 1
        bne try_pegs

hit_mover:
        lda mover_hazard,x
        beq :+
        sta sx_status
        note SX_STRUCK
        rts
:       stx body
        jsr mover_offsets
        jsr mover_normal
        jmp blocked

; Tries the pegs whose bits are in A; bit 0 is peg X + 1.
.proc try_pegs
next:   inx
        lsr a
        bcc next
        sta pointer
        lda sx_x + WHOLE
        sbc peg_x,x             ; Carry is set.
        tay
        lda distances,y
        sta scratch
        lda sx_y + WHOLE
        sec
        sbc peg_y,x
        tay
        lda distances,y
        clc
        adc scratch
        bcs missed
        cmp peg_reach,x
        bcc hit
missed: lda pointer
        bne next
        lda pointer + 1
        bne try_high_pegs
        jmp pegs_missed

        ; A peg has one chance in a frame. It lets by a ball that is not going into it, and stays.
hit:    stx body
        jsr peg_bit
        eor live_pegs,y
        sta live_pegs,y
        lda peg_x,x
        ldy peg_y,x
        jsr ball_offsets
        jsr disc_normal
        jsr load_velocity
        jsr approach_speed
        bcs :+
        jmp try_bodies
:       jsr find_free_place
        jsr go_back
        lda touches
        cmp #MAX_TOUCHES
        beq spent
        lda contacts
        cmp #MAX_CONTACTS
        beq spent
        inc touches
        jsr peg_bit
        ora sx_broken,y
        sta sx_broken,y
        jsr add_bounce
        jsr push_smoothly
        lda #0
        sta last_surface + 1
        jmp find_step_and_retry
spent:  rts
.endproc

; Peg `body` is bit A of byte Y. Keeps X.
.proc peg_bit
        lda body
        and #7
        tay
        lda bits,y
        ldy body
        cpy #8
        ldy #0
        bcc :+
        iny
:       rts
.endproc

test_offsets:
        .repeat MAX_MOVERS, N
        .byte N * TEST_SIZE
        .endrepeat

; An offset's share of discDistance: n(n+1)/2, where n counts pixels from the centre; 255 at most.
distances:
        .repeat CENTRE, I
        .byte .min((CENTRE - 1 - I) * (CENTRE - I) / 2, 255)
        .endrepeat
        .repeat CENTRE, N
        .byte .min(N * (N + 1) / 2, 255)
        .endrepeat
