; What is left of a frame goes to the picture. In flight the physics needs it too, so the picture's share grows
; with the frames that are ready in the queue.

LAST_PATCH_LINE = TICK_LINE - 12        ; A cell that is begun here is done by the tick.
LAST_ROW_LINE   = TICK_LINE - 48        ; Likewise a row of a capsule.

        .zeropage
deadline:   .res 1              ; No work is begun from this raster line on.

        .segment "PLAYVARS"
cells_left: .res 1

        .segment "PLAYCODE"

.proc do_chores
        jsr step_phase
        lda changes_due
        ora scene+Scene::capsule_turns
        beq done
        lda changes_due
        jsr update_cells
        lda ticks
        bne done
        lda #LAST_ROW_LINE
        jsr set_deadline
        jsr update_capsules
        lda #$FF
        ; Falls through.

; Takes up to A steps of update_changes.
update_cells:
        sta cells_left
        lda #LAST_PATCH_LINE
        jsr set_deadline
next:   lda changes_due
        beq done
        lda ticks
        bne done
        lda VIC_RASTER
        cmp deadline
        bcs done
        jsr update_changes
        dec cells_left
        bne next
done:   rts
.endproc

; Sets `deadline` to A, or earlier if the physics is not far ahead.
.proc set_deadline
        sta deadline
        lda has_background
        beq done
        jsr frames_ahead
        asl a
        asl a
        asl a
        cmp deadline
        bcs done
        sta deadline
done:   rts
.endproc
