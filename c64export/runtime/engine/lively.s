; Belts, springs and shapes that break. Twins: responseOf and Impulse in core/engine/contact.hpp.

        .segment "SXBSS"

kicked = * - WHOLE              ; The impulse with a spring's kick.
                .res 3

        .segment "SXCODE"

; Does what find_impulse and find_slip do, for a material that may be a belt or a spring and a gate that may break.
; Sets `lively`. Clobbers A, X and Y.
.proc find_lively_slip
        ldx material
        ldy frames + 1
        lda #0
        sta lively
        sta kicked + LOW
        lda kick_lo,x
        cmp rebound_limit_lo,y
        lda kick_hi,x
        sbc rebound_limit_hi,y
        lda kick_lo,x
        pha
        lda kick_hi,x
        bcc :+
        pla
        lda rebound_limit_lo,y
        pha
        lda rebound_limit_hi,y
:       sta kicked + WHOLE
        pla
        sta kicked + HIGH
        ora kicked + WHOLE
        beq :+
        lda #SX_SPRING
        sta lively
:       ora breaking
        ora breaking + 1
        bne hard
        jsr find_impulse
        jmp slip
hard:   .repeat 2, I
        lda breaking + I
        ora sx_broken + I
        sta sx_broken + I
        .endrepeat
        jsr add_bounce
        add sum, kicked, kicked

slip:   jsr find_slip
        lda frames + 1
        cmp #>CALM_FROM
        bcs done
        ldx material
        lda belt_lo,x
        ora belt_hi,x
        beq done
        sec
        lda sum + HIGH
        sbc belt_lo,x
        sta sum + HIGH
        lda sum + WHOLE
        sbc belt_hi,x
        sta sum + WHOLE
        lda lively
        ora #SX_BELT
        sta lively
done:   lda lively
        ora sx_events
        sta sx_events
        rts
.endproc

; Once friction is known, makes `kicked` the operand IMPULSE if the material is a spring. Clobbers A and Y.
.proc add_kick
        lda lively
        and #SX_SPRING
        beq done
        lda #PLUS
        load_operand IMPULSE, kicked
done:   rts
.endproc
