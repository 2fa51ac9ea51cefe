; Effects on the first voice, and short tunes on the other two. The game stores a request, and the
; interrupt plays it.

        .export start_effect, effect

TRIANGLE = $10
SAWTOOTH = $20
PULSE    = $40
NOISE    = $80
GATE     = $01
SECOND_VOICE = 7
THIRD_VOICE  = 14

        .segment "VARS"
effect_request: .res 1          ; One of the SOUND_ values, or 0.
tune_request:   .res 1          ; One of the TUNE_ values, or 0.
effect:         .res 1
effect_time:    .res 1
effect_pitch:   .res 1
tune_at:        .res 1
tune_time:      .res 1

.struct Effect
        waveform .byte
        envelope .byte          ; Attack and decay.
        pitch    .byte          ; The frequency's high byte.
        slide    .byte          ; Added to it each tick.
        length   .byte          ; Ticks.
        next     .byte          ; The effect that follows it, or 0.
.endstruct

.macro  define_effect name, waveform, envelope, pitch, slide, length, next
name = * - effects
        .export name
        .byte waveform, envelope, pitch, <(slide), length, next + 0
.endmacro

; A note of the tune: semitones above middle C, and ticks.
.macro  note semitone, length
        .byte length, semitone
.endmacro

        .rodata
effects:
        .byte 0
        define_effect SOUND_HIT,    NOISE,    $05, $90, -16, 7
        define_effect SOUND_BOUNCE, TRIANGLE, $05, $16, -2,  6
        define_effect SOUND_TAP,    TRIANGLE, $02, $0E, -1,  3
        define_effect SOUND_PEG,    PULSE,    $08, $40, 6,   8
        define_effect SOUND_SPLASH, NOISE,    $2A, $48, -2,  32
        define_effect SOUND_SQUASH, PULSE,    $09, $18, -2,  11
        define_effect SOUND_LOST,   SAWTOOTH, $0A, $1C, -1,  24
        define_effect SOUND_CUP,    TRIANGLE, $07, $28, -4,  8
        define_effect SOUND_CLICK,  PULSE,    $01, $38, 0,   2
        define_effect SOUND_BELT,   PULSE,    $03, $04, 0,   5
        define_effect SOUND_FAN,    NOISE,    $79, $0C, 2,   14
        define_effect SOUND_WELL,   TRIANGLE, $79, $0F, 0,   14
        define_effect SOUND_SYRUP,  TRIANGLE, $35, $05, 3,   7
FIRST_RARE_SOUND = * - effects
        define_effect SOUND_SPRING, TRIANGLE, $09, $0A, 5,   12
        define_effect SOUND_PORTAL, SAWTOOTH, $29, $10, 12,  16
        define_effect SOUND_DOOR,   SAWTOOTH, $4A, $03, 0,   22
        define_effect SOUND_SWITCH, PULSE,    $03, $70, -32, 4,  SOUND_DOOR
        define_effect SOUND_BREAK,  NOISE,    $09, $20, -2,  14
        define_effect SOUND_RING,   PULSE,    $09, $8C, 0,   14
        define_effect SOUND_COIN,   PULSE,    $08, $69, 0,   4,  SOUND_RING
        define_effect SOUND_ZAP,    SAWTOOTH, $09, $C0, 107, 16
        define_effect SOUND_SWALLOW, TRIANGLE, $0B, $78, -3, 38

tunes:  .byte 0
TUNE_HOLED = * - tunes
        note 0, 5
        note 4, 5
        note 7, 5
        note 12, 20
        .byte 0
TUNE_TITLE = * - tunes
        note 2, 16
        note 9, 16
        note 7, 8
        note 6, 8
        note 7, 8
        note 11, 8
        note 9, 24
        note 2, 8
        note 4, 8
        note 9, 8
        note 14, 32
        .byte 0
TUNE_ENDING = * - tunes
        note 0, 7
        note 5, 7
        note 9, 7
        note 12, 14
        note 10, 7
        note 9, 7
        note 7, 7
        note 10, 7
        note 14, 14
        note 12, 7
        note 16, 7
        note 17, 40
        .byte 0

; Equal temperament from middle C, on PAL's clock.
.define SCALE 4455, 4720, 5001, 5298, 5613, 5947, 6300, 6675, 7072, 7493, 7938, 8410, 8910, 9440, 10001, 10596, 11226, 11894
scale_low:  .lobytes SCALE
scale_high: .hibytes SCALE

        .code

.proc start_sound
        lda #0
        ldx #SID_VOLUME - SID_FREQUENCY
:       sta SID_FREQUENCY,x
        dex
        bpl :-
        lda #8
        sta SID_PULSE+1
        sta SID_PULSE+1+SECOND_VOICE
        lda #$0A
        sta SID_ATTACK_DECAY+SECOND_VOICE
        sta SID_ATTACK_DECAY+THIRD_VOICE
        set_byte SID_VOLUME, 15
        rts
.endproc

; Runs in the interrupt, once a tick. Keeps Y. No sound is sustained, so none hangs on while it is not called.
.proc update_sound
        ldx effect_request
        beq playing
        stx effect
::start_effect:
        lda #0
        sta effect_request
        sta SID_CONTROL
        lda effects+Effect::envelope,x
        sta SID_ATTACK_DECAY
        lda effects+Effect::length,x
        sta effect_time
        lda effects+Effect::waveform,x
        ora #GATE
        sta SID_CONTROL
        lda effects+Effect::pitch,x
        bne pitch               ; Always.
playing:
        lda effect_time
        beq tune
        ldx effect
        dec effect_time
        bne :+
        lda effects+Effect::waveform,x
        sta SID_CONTROL
        lda effects+Effect::next,x
        sta effect_request
:       clc
        lda effect_pitch
        adc effects+Effect::slide,x
pitch:  sta effect_pitch
        sta SID_FREQUENCY+1

tune:   ldx tune_request
        bne play_note
        lda tune_time
        beq done
        cmp #2
        bne :+
        set_byte SID_CONTROL+SECOND_VOICE, PULSE
        set_byte SID_CONTROL+THIRD_VOICE, TRIANGLE
:       dec tune_time
        bne done
        ldx tune_at
play_note:
        set_byte tune_request, 0
        lda tunes,x
        sta tune_time
        beq done
        lda tunes+1,x
        inx
        inx
        stx tune_at
        tax
        lda scale_high,x
        sta SID_FREQUENCY+1+SECOND_VOICE
        lsr a                   ; The third voice is an octave lower.
        sta SID_FREQUENCY+1+THIRD_VOICE
        lda scale_low,x
        sta SID_FREQUENCY+SECOND_VOICE
        ror a
        sta SID_FREQUENCY+THIRD_VOICE
        set_byte SID_CONTROL+SECOND_VOICE, PULSE | GATE
        set_byte SID_CONTROL+THIRD_VOICE, TRIANGLE | GATE
done:   rts
.endproc
