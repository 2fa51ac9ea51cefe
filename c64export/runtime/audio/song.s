; Plays a song in three voices: a built-in tune or a MIDI file. audio/song.cpp appends the song, and
; docs/c64-internals.md gives its format. The entry is described in tune.inc.

        .macpack longbranch
        .include "tune.inc"
        .export entry, at_low
        .export REST, TIE, FIRST_NOTE, FIRST_DRUM, CHOOSE, LENGTH, REPEAT

REST       = 0
TIE        = 1
FIRST_NOTE = 2                  ; C1
FIRST_DRUM = $54
CHOOSE     = $60
LENGTH     = $80
REPEAT     = $FF

VIBRATO_AGE   = 14

entry:  bcs start
        ldy #$FF
        asl a
        bcc :+
        ldy #THIRD_VOICE
:       sty borrowed_voice
        ldx #0
        jsr play_voice
        ldx #SECOND_VOICE
        jsr play_voice
        ldx #THIRD_VOICE
        bne play_voice          ; Always.

.proc start
        tax
        beq done
        ldx #FIRST_DRUM - 1
lower:  find_drift {pitch_low,x}, {pitch_high,x}
        sec
        lda pitch_low,x
        sbc drift
        sta pitch_low,x
        lda pitch_high,x
        sbc drift+1
        sta pitch_high,x
        dex
        cpx #FIRST_NOTE
        bcs lower
done:   rts
.endproc

; One tick of the voice whose registers are at X. An event is read in one tick and passed in the next, which halves
; the worst frame. A note is struck in the third: an envelope starts on time only after 33 ms at its fastest rates.
.proc play_voice
        dec wait,x
        jeq read_event
        ldy event_bytes,x
        jne pass_event
        inc age,x
        beq strike
        bpl sound
        lda #$78                ; The vibrato keeps its phase.
        sta age,x
        bne sound               ; Always.

strike: ldy instrument,x
        lda attack_decays,y
        sta attack_decay,x
        lda sustain_releases,y
        sta sustain_release,x
        lda first_rows,y
        sta row,x
        lda #$FF
        sta gate_mask,x

sound:  ldy row,x
        beq held
        lda row_nexts,y
        sta row,x
        lda row_waveforms,y
        sta waveform,x
        lda row_pitches,y
        bmi :+
        clc
        adc note,x
:       and #$7F
        tay
        lda pitch_low,y
        sta frequency_low,x
        lda pitch_high,y
        sta frequency_high,x

sweep:  ldy instrument,x
        clc
        lda pulse_phase,x
        adc pulse_speeds,y
        sta pulse_phase,x
        bpl :+
        eor #$FF
:       lsr a
        adc pulse_widths,y
        sta pulse_width,x

::write_voice:
        cpx borrowed_voice
        beq done
        lda frequency_low,x
        sta SID_FREQUENCY,x
        lda frequency_high,x
        sta SID_FREQUENCY+1,x
        lda pulse_width,x
        lsr a
        lsr a
        lsr a
        lsr a
        sta SID_PULSE+1,x
::write_envelope:
        lda waveform,x
        and gate_mask,x
        sta SID_CONTROL,x       ; Before the rates: a slow release would delay the attack.
        lda attack_decay,x
        sta SID_ATTACK_DECAY,x
        lda sustain_release,x
        sta SID_SUSTAIN_RELEASE,x
done:   rts

; Vibrato: two ticks down, and then four each way, each by 1/256 of the frequency.
held:   lda age,x
        cmp #VIBRATO_AGE
        bcc sweep
        and #4
        bne down
        clc
        lda frequency_low,x
        adc frequency_high,x
        sta frequency_low,x
        bcc sweep
        inc frequency_high,x
        bcs sweep               ; Always.
down:   lda frequency_low,x
        sbc frequency_high,x    ; C is set.
        sta frequency_low,x
        bcs sweep
        dec frequency_high,x
        bcc sweep               ; Always.
        .assert VIBRATO_AGE & 7 = 6, error, "the vibrato is off centre"
.endproc

; Reads the voice's next note, drum, rest or tie, and the commands before it.
.proc read_event
        lda at_low,x
        sta read+1
        lda at_high,x
        sta read+2
        ldy #0
read:   lda $FFFF,y
        iny
        cmp #CHOOSE
        bcc event
        eor #LENGTH
        bmi choose
        sta length,x
        bpl read                ; Always.
choose: and #LENGTH - CHOOSE - 1
        sta chosen,x
        bpl read                ; Always.

event:  cmp #TIE
        beq timed
        bcc release
        sta note,x
        sbc #FIRST_DRUM
        bcs :+
        lda chosen,x
:       sta instrument,x
        lda #0
        sta attack_decay,x
        sta sustain_release,x
        lda #$FF
        sta age,x
release:
        lda #<~GATE
        sta gate_mask,x
timed:  tya
        sta event_bytes,x
        lda length,x
        sta wait,x
        cpx borrowed_voice
        jne write_envelope
        rts
.endproc

; Moves on from an event of Y bytes, and into or out of a repeat.
.proc pass_event
        dec repeats,x
        beq return
        bpl :+
        inc repeats,x
:       tya
        clc
        adc at_low,x
        ldy at_high,x
        bcc peek
        iny
        bcs peek                ; Always.
return: lda back_low,x
        ldy back_high,x
peek:   sta at_low,x
        sta read+1
        tya
        sta at_high,x
        sta read+2
        lda #0
        sta event_bytes,x
        tay
        jsr read
        cmp #REPEAT
        bne done
        lda read+1
        adc #4 - 1              ; C is set.
        sta back_low,x
        lda read+2
        adc #0
        sta back_high,x
        jsr read
        sta repeats,x
        jsr read
        sta at_low,x
        jsr read
        sta at_high,x
done:   rts
read:   lda $FFFF,y
        iny
        rts
.endproc

borrowed_voice: .byte 0
drift:  .word 0

; The voices' variables are interleaved like their registers, seven to a group.
wait = *
length = * + 1
at_low = * + 2
at_high = * + 3
back_low = * + 4
back_high = * + 5
repeats = * + 6                 ; Events left of a repeat.
    .repeat 3
        .byte 1, 0, 0, 0, 0, 0, 0
    .endrepeat
chosen = *
instrument = * + 1
note = * + 2
age = * + 3                     ; Ticks since the note was struck.
row = * + 4
waveform = * + 5
gate_mask = * + 6
    .repeat 3
        .byte 0, 0, 0, 1, 0, 0, 0
    .endrepeat
frequency_low = *
frequency_high = * + 1
pulse_phase = * + 2
pulse_width = * + 3
attack_decay = * + 4
sustain_release = * + 5
event_bytes = * + 6             ; Not 0 between reading an event and passing it.
        .res 21

; Equal temperament on PAL's clock, from C7 down.
.macro  scale part
    .repeat FIRST_DRUM - FIRST_NOTE, n
        semitone .set n .mod 12
        frequency .set 35640 * 256
      .repeat semitone
        frequency .set frequency + frequency / 17 + frequency / 1564
      .endrepeat
        .byte part((frequency >> (6 - n / 12)) / 256)
    .endrepeat
.endmacro
pitch_low = * - FIRST_NOTE
        scale .lobyte
pitch_high = * - FIRST_NOTE
        scale .hibyte

        .include "instruments.s"
