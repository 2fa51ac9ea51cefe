; Lies after a user's PSID tune, and lets it share the machine. The entry is described in tune.inc.
;
; audio/psid.cpp fills in the exported places and appends three things:
; - a routine that swaps the tune's bytes of zero page with the game's;
; - a stub for each instruction with which the tune writes to the SID. It stores to `shadow`, passes a gate, and
;   stores to the SID. The instruction itself becomes a call of its stub;
; - a routine that stores A at every gate: NOP lets the writes through as they are, and RTS holds them back.

        .include "tune.inc"
        .export entry, song_number, init_call, play_call, swap_call, gates_call, own_standard, extra_rate, shadow

OPEN_GATE = $EA
SHUT_GATE = $60

entry:  bcc tick
        eor own_standard
        sta foreign
        jsr swap_call
        lda song_number
        ldx #0
        ldy #0
init_call:
        jsr $FFFF
        cld
swap_call:
        jmp $FFFF

tick:   sta sid_state
        tax
        lda #OPEN_GATE
        cpx #0
        beq :+
        lda #SHUT_GATE
:       cmp gates
        beq :+
        sta gates
gates_call:
        jsr $FFFF

:       jsr swap_call
        clc
        lda extra_phase
        adc extra_rate
        sta extra_phase
        bcc :+
        jsr play_call
:       jsr play_call
        cld
        jsr swap_call

        ldx #THIRD_VOICE + 6
        lda sid_state
        beq retune
        bpl :+
        ldx #SECOND_VOICE + 6
:       lda shadow,x
        sta SID_FREQUENCY,x
        dex
        bpl :-
        ldx #3
:       lda shadow+21,x
        bit sid_state
        bpl :+
        and effect_masks,x
:       sta SID_FREQUENCY+21,x
        dex
        bpl :--

retune: lda foreign
        beq done
        bit sid_state
        bmi :+
        ldx #THIRD_VOICE
        jsr retune_voice
:       ldx #SECOND_VOICE
        jsr retune_voice
        ldx #0

; Gives the voice at X the pitch that it has on the machine that the tune was written for.
retune_voice:
        find_drift {shadow,x}, {shadow+1,x}
        lda own_standard
        bne raise
        sec
        lda shadow,x
        sbc drift
        tay
        lda shadow+1,x
        sbc drift+1
store:  sta SID_FREQUENCY+1,x
        tya
        sta SID_FREQUENCY,x
done:   rts
raise:  clc
        lda shadow,x
        adc drift
        tay
        lda shadow+1,x
        adc drift+1
        bcc store
        lda #$FF
        bne store               ; Always.

play_call:
        jmp $FFFF

effect_masks: .byte $FF, $FF, $FB, $7F  ; The third voice is neither filtered nor switched off.
song_number:  .byte 0
own_standard: .byte 0           ; 1 for a tune written on NTSC.
extra_rate:   .byte 0           ; Further calls in 256 ticks, for a tune that wants 60 a second.
extra_phase:  .byte 0
foreign:      .byte 0           ; Not 0 if this machine is of the other standard.
gates:        .byte OPEN_GATE
sid_state:    .byte 0
drift:        .word 0
shadow:       .res 32
