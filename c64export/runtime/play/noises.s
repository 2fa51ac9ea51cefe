; Chooses the sound of a frame of flight.

LOUD_IMPACT = 12                ; In the units of sx_impact.

        .segment "PLAYCODE"

; Asks for the sound of whatever in slot Y differs from `state_wanted`. Returns with Z set if nothing does.
; Keeps Y.
.proc hear_state
        ldx #SOUND_SWITCH
        lda queued_state+State::switches*QUEUE_SIZE,y
        cmp state_wanted+State::switches
        bne play
        ldx #SOUND_COIN
        lda queued_state+State::coins*QUEUE_SIZE,y
        cmp state_wanted+State::coins
        bne play
        ldx #SOUND_PEG
        lda queued_state,y
        eor state_wanted
        sta temp
        and scene+Scene::peg_bits
        bne play
        lda queued_state+QUEUE_SIZE,y
        eor state_wanted+1
        bit scene+Scene::peg_bits+1
        bne play
        ldx #SOUND_BREAK
        ora temp
        beq done
play:   stx effect_request
done:   rts
.endproc

; Asks for the sound of what the ball meets in slot Y. A bounce does not cut a rarer sound short, and a field
; is heard only when nothing else is.
.proc hear_events
        lda queued_events,y
        ldx #SOUND_PORTAL
        lsr a
        bcs play
        ldx #SOUND_SPRING
        lsr a
        bcs play
        sta temp
        .assert SX_PORTAL = 1 && SX_SPRING = 2 && SX_BELT = 4, error, "the shifts miss the events"

        lda effect_request
        bne :+
        ldx effect_time
        beq :+
        lda effect
:       cmp #FIRST_RARE_SOUND
        bcs done
        lsr temp
        bcc :+
        ldx #SOUND_BELT
        cmp #SOUND_BELT
        bne play
        rts
:       ldx queued_impact,y
        beq lasting
        cpx #LOUD_IMPACT
        ldx #SOUND_TAP
        bcc play
        ldx #SOUND_BOUNCE
play:   stx effect_request
done:   rts

lasting:
        tax
        bne done
        lda temp
        ldx #SOUND_WELL
        cmp #SX_WELL >> 3
        bcs play
        ldx #SOUND_FAN
        lsr a
        bcs play
        ldx #SOUND_SYRUP
        lsr a
        bcs play
        rts
        .assert SX_FORCE = 8 && SX_DRAG = 16 && SX_WELL = 128, error, "the shifts miss the events"
.endproc
