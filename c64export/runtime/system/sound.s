; Effects, on the SID's third voice. The game stores a request, and the interrupt plays it.

        .export start_effect, effect

        .segment "VARS"
effect_request: .res 1          ; One of the SOUND_ values, or 0.
effect:         .res 1
effect_time:    .res 1
effect_pitch:   .res 1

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
        define_effect SOUND_OCTAVE, PULSE,    $0A, $48, 0,   24
        define_effect SOUND_FIFTH,  PULSE,    $0A, $36, 0,   4,  SOUND_OCTAVE
        define_effect SOUND_THIRD,  PULSE,    $0A, $2D, 0,   4,  SOUND_FIFTH
        define_effect SOUND_HOLED,  PULSE,    $0A, $24, 0,   4,  SOUND_THIRD

        .code

; Runs in the interrupt, once a tick.
.proc update_effect
        ldx effect_request
        beq playing
        stx effect
::start_effect:
        lda #0
        sta effect_request
        sta SID_CONTROL+THIRD_VOICE
        sta SID_SUSTAIN_RELEASE+THIRD_VOICE
        sta SID_FREQUENCY+THIRD_VOICE
        set_byte SID_PULSE+1+THIRD_VOICE, 8
        lda effects+Effect::envelope,x
        sta SID_ATTACK_DECAY+THIRD_VOICE
        lda effects+Effect::length,x
        sta effect_time
        lda effects+Effect::waveform,x
        ora #GATE
        sta SID_CONTROL+THIRD_VOICE
        lda effects+Effect::pitch,x
        bne pitch               ; Always.
playing:
        lda effect_time
        beq done
        ldx effect
        dec effect_time
        bne :+
        lda effects+Effect::waveform,x
        sta SID_CONTROL+THIRD_VOICE
        lda effects+Effect::next,x
        sta effect_request
:       clc
        lda effect_pitch
        adc effects+Effect::slide,x
pitch:  sta effect_pitch
        sta SID_FREQUENCY+1+THIRD_VOICE
done:   rts
.endproc
