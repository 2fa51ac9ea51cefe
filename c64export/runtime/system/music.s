; Shares the SID between a tune, the effects and a spoken line. The players of tunes and lines are not here: they
; come in a cue, which is an item for the bottom of the arena. Twin: pack/cues.cpp.

        .export cue_record, cue_items, title_cue, ending_cue, title_line
        .export sx_music_off := music_off, sx_speaking := speaking, update_sound, line_begun, line_ended

.enum TuneState
        none
        fresh
        playing
.endenum

        .data
cue_items:   .res 2             ; The item before the first cue's. Cues count from 1, and 0 is silence.
title_cue:   .res 1
ending_cue:  .res 1
title_line:  .res 2             ; It comes with the title's picture.

        .segment "VARS"
cue_record:                     ; A cue's last chunk sets these, in this order.
tune_entry:   .res 2
speech_entry: .res 2
ace_line:     .res 2            ; In the ending's cue, that screen's line.
hazard_line:  .res 2
cue_in:       .res 1
tune_state:   .res 1
CUE_RECORD_SIZE = * - cue_record

music_off:   .res 1
speaking:    .res 1             ; 1 during a line, and $80 while one is being started.
sid_state:   .res 1             ; For the tune: see audio/tune.inc.

        .code

; Runs in the interrupt, once a tick. Keeps Y.
.proc update_sound
        lda speaking
        beq music
        bmi done
        set_byte effect_request, 0
        lda CIA2_CONTROL_A
        lsr a
        bcs done
::line_ended:
        jmp silence
done:   rts

music:  lda effect_request
        ora effect_time
        beq :+
        set_byte sid_state, SID_BORROWED
:       ldx tune_state
        beq effects
        lda music_off
        bne effects
        tya
        pha
        lda is_ntsc
        dex
        beq start
        lda sid_state
        clc
        bcc :+                  ; Always.
start:  inc tune_state
        sec
:       jsr call
        pla
        tay
effects:
        lda sid_state           ; A voice that was borrowed is disturbed in the next tick.
        lsr a
        and #SID_DISTURBED
        sta sid_state
        jmp update_effect
call:   jmp (tune_entry)
        .assert <tune_entry <> $FF && <speech_entry <> $FF, lderror, "JMP cannot read an address across a page"
.endproc

; Ends the line, if one is being said. Nothing may be loaded during one, nor the I/O chips banked out. Keeps Y.
.proc stop_line
        lda speaking
        beq update_sound::done
        ; Falls through.
.endproc

; The same, and the SID is silent until the next tick. Keeps Y.
.proc silence
        jsr clear_sid
        sta speaking
        rts
.endproc

; Returns 0 in A.
.proc clear_sid
        set_byte CIA2_CONTROL_A, 0
        set_byte CIA2_NMI, $7F
        bit CIA2_NMI
        set_word NMI_VECTOR, ignore_restore
        set_byte SID_VOLUME, 15
        lda #0
        ldx #SID_ROUTING - SID_FREQUENCY
:       sta SID_FREQUENCY,x
        dex
        bpl :-
        sta effect_time
        ldx #SID_DISTURBED
        stx sid_state
        rts
.endproc

; Starts to say the line at A and X, low byte first; with 0 in X, nothing. The cue must have the speech player.
.proc say_line
        cpx #0
        beq done
        ldy speech_entry+1
        beq done
        pha
        txa
        tay
        set_byte speaking, $80
        jsr clear_sid
        tya
        tax
        pla
        ldy is_ntsc
        jsr call
::line_begun:
        set_byte speaking, 1
done:   rts
call:   jmp (speech_entry)
.endproc

.proc toggle_music
        lda music_off
        eor #1
        sta music_off
        lda speaking
        beq silence
        rts
.endproc

; Unless cue A is in memory, drops the one that is. Returns with Z clear if A is still to be loaded, and A in Y.
.proc drop_other_cue
        tay
        cpy cue_in
        beq done
        lda #0
        ldx #CUE_RECORD_SIZE - 1
:       sta cue_record,x
        dex
        bpl :-
        jsr silence
        tya
done:   rts
.endproc

; Has cue A play, from its start unless it is playing already. It may run over whatever is in the arena.
.proc play_music
        pha
        jsr join_background
        pla
        jsr drop_other_cue
        beq drop_other_cue::done
        pha
        jsr clear_splits
        pla
        tay
        lda cue_items
        ldx cue_items+1
        jmp load_nth_item
.endproc

        .segment "PLAYCODE"

; The catalogue has the planets' cues after their first holes.
.proc play_round_music
        sec
        lda planet
        adc planet_count
        tay
        lda (planet_firsts),y
        jmp play_music
.endproc

; Each says its line, if there is one, and lets time pass until it has ended.
.proc say_hazard
        lda sx_status
        cmp #SX_HAZARD
        bne hear_out
        lda hazard_line
        ldx hazard_line+1
        jsr say_line
        jmp hear_out
.endproc

.proc say_ace
        ldx player
        ldy strokes,x
        dey
        bne hear_out
        lda ace_line+1
        beq hear_out
        lda #10                 ; The ball is heard to drop first.
        jsr idle
        lda ace_line
        ldx ace_line+1
        jsr say_line
        ; Falls through.
.endproc

.proc hear_out
        lda speaking
        beq done
        lda #1
        jsr idle
        jmp hear_out
done:   rts
.endproc
