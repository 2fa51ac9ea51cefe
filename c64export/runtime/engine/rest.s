; The rules of rest. Twin: RestRules in core/engine/rest.hpp.

        .segment "SXCODE"

; Carry is clear if `material` can hold a still ball at `normal`. Clobbers A, X and Y. 50 cycles.
.proc grips
        ldx material
        sec
        lda normal
        sbc grip_from_lo,x
        tay
        lda normal + 1
        sbc grip_from_hi,x
        and #3
        sta scratch + 1
        tya
        cmp grip_count_lo,x
        lda scratch + 1
        sbc grip_count_hi,x
        rts
.endproc

; Decides, after a soft contact that leaves the ball sliding at `slide`, whether it is at rest.
; Clobbers A, X and Y. 100 to 200 cycles.
.proc settle
        jsr move_anchor
        lda rest_signs
        and #SLOPE_SIGNS
        sta scratch             ; The last slope.
        eor rest_signs
        sta rest_signs
        lda driven
        ora lively              ; A spring's contact is never soft.
        beq :+
        jmp drift

:       jsr grips
        bcs steep
        lda slide + WHOLE
        ora slide + HIGH
        ora slide + LOW
        bne done
        lda #REST_RULE_GRIP
        jmp stop
done:   rts

        ; tilt = normal - up_normal, in (X Y). It overhangs from 256 to 768.
steep:  sec
        lda normal
        sbc up_normal
        tay
        lda normal + 1
        sbc up_normal + 1
        and #3
        tax
        lda facings,x
        cpx #3
        bne :+
        cpy #0
        bne :+
        tya
:       sta scratch + 1         ; 0 if it overhangs.
        ora rest_signs
        sta rest_signs
        lda scratch
        cmp opposites,x
        bne crawling
        lda scratch + 1
        beq halted
        lda slide_sign
        cmp uphill_signs,x
        bne halted
        lda slide + WHOLE
        bne halted
        lda slide + HIGH
        cmp pit_speed
        bcs halted
        lda #REST_RULE_PIT
        bne rest

crawling:
        lda slide + WHOLE
        ora slide + HIGH
        bne done
        lda slide + LOW
        cmp #CRAWL
        bcs done
halted: jmp stall

; By the quarter of the tilt.
facings:        .byte SLOPE_FACED_LEFT, 0, 0, SLOPE_FACED_RIGHT
opposites:      .byte SLOPE_FACED_RIGHT, SLOPE_FACED_RIGHT, SLOPE_FACED_LEFT, SLOPE_FACED_LEFT
uphill_signs:   .byte PLUS, PLUS, MINUS, MINUS
.endproc

; Stops the ball by the rule Pit or Still in A, unless it leans on a mover. Clobbers A, X and Y.
.proc rest
        bit near
        bvc stop
        pha
        jsr leans_on_mover
        pla
        bcc stop
        cmp #REST_RULE_PIT
        beq stall
        lda frames
        sbc first_stall         ; Carry is set.
        cmp #PATIENCE
        bcs crush
        rts
.endproc

crush:  lda #REST_RULE_CRUSHED
        ldx #SX_HAZARD
        bne :+

; Stops the ball by the rule in A. Clobbers A and X. 110 cycles.
stop:   ldx #SX_REST
:       sta rest_rule
        stx sx_status

; Takes all the ball's speed away. Returns A = 0. Clobbers X.
.proc halt
        lda #0
        ldx #2 * 5 - 1
:       sta sx_vx,x
        dex
        bpl :-
        rts
.endproc

; The rest of `settle` where a field or a belt drives the ball. `scratch` has its last slope signs.
.proc drift
        ldy #PATIENCE
        lda lively
        ora slide + WHOLE
        ora slide + HIGH
        ora slide + LOW
        bne stall_for
        lda material
        cmp #BUMPER_MATERIAL
        beq stall_for
        lda scratch
        cmp #SLOPE_SIGNS
        bne :+
        lda #REST_RULE_GRIP
        bne stop
:       lda rest_signs
        ora #SLOPE_SIGNS
        sta rest_signs
        bne stall_for
.endproc

; A ball that turns on a slope stalls once. One that keeps stalling in the same place is stuck.
; Clobbers A, X and Y. 40 cycles.
stall:  ldy still_frames

; The same, where it takes Y frames.
.proc stall_for
        sty scratch
        lda rest_signs
        and #STALL_COUNT
        bne :+
        ldx frames
        stx first_stall
:       cmp #STALL_COUNT
        beq timed
        lda rest_signs
        adc #ONE_STALL          ; Carry is clear.
        sta rest_signs
done:   rts

timed:  lda frames
        sbc first_stall         ; Carry is set.
        cmp scratch
        bcc done
        lda #REST_RULE_STILL
        jmp rest
.endproc

; Starts afresh if the ball is more than a pixel from its anchor. Clobbers A and X. 45 cycles.
.proc move_anchor
        lda sx_x + WHOLE
        sec
        sbc anchor_x
        tax
        inx
        cpx #3
        bcs moved
        lda sx_y + WHOLE
        sec
        sbc anchor_y
        tax
        inx
        cpx #3
        bcc done
moved:  lda sx_x + WHOLE
        sta anchor_x
        lda sx_y + WHOLE
        sta anchor_y
        lda #0
        sta rest_signs
done:   rts
.endproc
