; The song player's instruments, in the order of Sound in audio/song.hpp.
;
; An instrument steps through rows, one a tick. After a last row it keeps its waveform, with vibrato.

FIXED = $80 + FIRST_NOTE - 24   ; Added to a MIDI note number: the row has that pitch whatever the note.

; Name, waveform, semitones above the note, and the next row if it is not the one below; 0 ends.
.macro  rows column
        column kick,    NOISE | GATE,    FIXED + 96
        column ,        PULSE | GATE,    FIXED + 50
        column ,        PULSE | GATE,    FIXED + 43
        column ,        PULSE,           FIXED + 36
        column ,        TRIANGLE,        FIXED + 31, 0
        column snare,   NOISE | GATE,    FIXED + 98
        column ,        PULSE | GATE,    FIXED + 57
        column ,        NOISE,           FIXED + 93, 0
        column hiss,    NOISE | GATE,    FIXED + 105, 0
        column tom,     TRIANGLE | GATE, FIXED + 60
        column ,        TRIANGLE | GATE, FIXED + 56
        column ,        TRIANGLE,        FIXED + 52, 0
        column chirp,   PULSE | GATE,    12
        column pulse,   PULSE | GATE,    0, 0
        column chime,   TRIANGLE | GATE, 12
        column soft,    TRIANGLE | GATE, 0, 0
        column saw,     SAWTOOTH | GATE, 0, 0
        column steady,  PULSE | GATE,    0, steady
        column round,   PULSE | GATE,    0
        column body,    TRIANGLE | GATE, 0, body
        column major,   PULSE | GATE,    0
        column ,        PULSE | GATE,    4
        column ,        PULSE | GATE,    7, major
        column minor,   PULSE | GATE,    0
        column ,        PULSE | GATE,    3
        column ,        PULSE | GATE,    7, minor
        column seventh, PULSE | GATE,    0
        column ,        PULSE | GATE,    4
        column ,        PULSE | GATE,    10, seventh
.endmacro

; Attack and decay, sustain and release, the narrowest pulse, the speed of its sweep, and the first row.
.macro  instruments column
        column $08, $88, $60, 0, kick
        column $08, $A8, $60, 0, snare
        column $02, $00, $60, 0, hiss           ; Hat
        column $09, $00, $60, 0, hiss           ; Cymbal
        column $08, $A8, $60, 0, tom
        column $09, $99, $40, 3, pulse          ; Lead
        column $29, $D9, $40, 0, soft           ; Flute
        column $19, $A8, $40, 0, saw            ; Brass
        column $0B, $3B, $40, 0, chime          ; Bell
        column $09, $39, $20, 7, chirp          ; Pluck
        column $6A, $8A, $20, 2, pulse          ; Strings
        column $08, $75, $30, 5, steady         ; Bass
        column $09, $D8, $50, 0, round          ; Soft bass
        column $05, $38, $10, 2, major
        column $05, $38, $10, 2, minor
        column $05, $38, $10, 2, seventh
.endmacro

.macro  row_waveform name, waveform, pitch, next
    .ifnblank name
        .ident(.concat("row_", .string(name))) = * - row_waveforms
    .endif
        .byte waveform
.endmacro
.macro  row_pitch name, waveform, pitch, next
        .byte pitch
.endmacro
.macro  row_next name, waveform, pitch, next
    .ifblank next
        .byte <(* - row_nexts + 1)
    .elseif .match(next, 0)
        .byte 0
    .else
        .byte <.ident(.concat("row_", .string(next)))
    .endif
.endmacro
row_waveforms = * - 1
        rows row_waveform
row_pitches = * - 1
        rows row_pitch
row_nexts = * - 1
        rows row_next

.macro  instrument_field envelope, sustain, width, speed, first
    .if field = 0
        .byte envelope
    .elseif field = 1
        .byte sustain
    .elseif field = 2
        .byte width
    .elseif field = 3
        .byte speed
    .else
        .byte <.ident(.concat("row_", .string(first)))
    .endif
.endmacro
.macro  instrument_table number
        field .set number
        instruments instrument_field
.endmacro
attack_decays:    instrument_table 0
sustain_releases: instrument_table 1
pulse_widths:     instrument_table 2
pulse_speeds:     instrument_table 3
first_rows:       instrument_table 4
