; Switches, coins, portals and black holes. Twin: Frame::tryTriggers in core/engine/frame.hpp.

        .segment "SXBSS"

near_triggers:  .res 1
trigger_list:   .res MAX_TRIGGERS       ; Those that this frame may meet, the last first.
trigger_turn:   .res 1

        .segment "SXCODE"

; Lists the triggers within this frame's reach. Clobbers A, X and Y. 25 cycles, and up to 75 a trigger.
.proc find_triggers
        lda #0
        sta near_triggers
        ldx trigger_count
        bne next
done:   rts
next:   dex
        bmi done
        .repeat 2, I
        lda sx_x + ALONG_Y * I + WHOLE
        sec
        sbc trigger_x_lo + 2 * MAX_TRIGGERS * I,x
        tay
        lda sx_x + ALONG_Y * I + PAGE
        sbc trigger_x_hi + 2 * MAX_TRIGGERS * I,x
        bne next
        cpy #CENTRE - MOVER_REACH
        bcc next
        cpy #CENTRE + MOVER_REACH
        bcs next
        .endrepeat
        txa
        ldy near_triggers
        sta trigger_list,y
        inc near_triggers
        lda near
        ora #$20
        sta near
        bne next
.endproc

; Goes to `missed` unless trigger X covers the pixel of these two numbers.
.macro test_trigger across, down, missed
        lda across + WHOLE
        sec
        sbc trigger_x_lo,x
        tay
        lda distances,y
        sta scratch
        lda down + WHOLE
        sec
        sbc trigger_y_lo,x
        tay
        lda distances,y
        clc
        adc scratch
        bcs missed
        cmp trigger_reach,x
        bcs missed
.endmacro

; Tries the sweep's place against the near triggers, and goes on to the bodies. 30 cycles, and 65 a trigger.
.proc try_triggers
        lda #0
        sta breaking
        sta breaking + 1
        lda near_triggers
        sta trigger_turn
next:   dec trigger_turn
        bpl :+
        jmp try_bodies
:       ldy trigger_turn
        ldx trigger_list,y
        test_trigger sx_x, sx_y, next
        lda trigger_value,x
        ldy trigger_kind,x
        cpy #SETS_COIN
        bcc portal
        beq coin
        cpy #SWALLOWS
        beq swallow
        ora sx_switches
        sta sx_switches
        bne next
coin:   ora sx_coins
        sta sx_coins
missed: jmp next

swallow:
        note SX_SWALLOWED
        lda #SX_HAZARD
        sta sx_status
        rts

portal: lda frames + 1
        cmp #>CALM_FROM
        bcs missed
        jsr find_free_place
        test_trigger at_x, at_y, teleport
        bcc missed
.endproc

; Takes the ball through portal X, which ends the frame. 1,300 cycles.
.proc teleport
        note SX_PORTAL
        lda trigger_value,x
        lsr a
        sta normal + 1
        lda #0
        ror a
        sta normal
        ldy trigger_kind,x
        ldx #0
:       lda exits,y
        sta spot,x
        iny
        inx
        cpx #4
        bne :-
        jsr place_spot
        lda #0
        .repeat 2, I
        sta sx_x + HIGH + I
        sta sx_y + HIGH + I
        .endrepeat

        ; Along this normal and across it lie the parts of the turned velocity.
        jsr load_velocity
        jsr approach_speed
        ldx #ALONG_Y
        jsr take_speed
        jsr find_slip
        ldx #ALONG_X
        jsr take_speed
        jmp clamp_speed

take_speed:
        lda #PLUS
        jsr unsign_sum
        sta sx_vx + SIGN,x
        .repeat 3, I
        lda sum + WHOLE + I
        sta sx_vx + WHOLE + I,x
        .endrepeat
        rts
.endproc
