; Plays a spoken line through the SID's volume, from the NMI of the second CIA's timer A.
;
; A line is a count N, a book of N runs of four 4-bit samples, and then the numbers of its runs from 1, ending in
; 0. The book has every run's first two samples, and then every run's last two, the earlier in the high nibble.

        .include "system/machine.inc"
        .include "audio/sid.inc"
        .export entry, handlers_end, PAL_PERIOD, NTSC_PERIOD

PAL_PERIOD  = 160               ; Cycles a sample.
NTSC_PERIOD = 166
AT_REST     = $FF               ; Two samples at the volume that music has.

; The four handlers take turns, and must lie in one page. They take 46 to 67 cycles with the interrupt itself,
; 52 on average, and keep every register.

.macro  begin_sample name
        sta name+1
.endmacro
.macro  end_sample name, next
        set_byte NMI_VECTOR, <next
name:   lda #0
        bit CIA2_NMI
        rti
.endmacro

first:  begin_sample first_a
        lda early_pair+1
        lsr a
        lsr a
        lsr a
        lsr a
        sta SID_VOLUME
        end_sample first_a, second

second: begin_sample second_a
early_pair:
        lda #AT_REST
        and #15
        sta SID_VOLUME
        increment next_run+1
        end_sample second_a, third

third:  begin_sample third_a
        lda late_pair+1
        lsr a
        lsr a
        lsr a
        lsr a
        sta SID_VOLUME
        end_sample third_a, fourth

fourth: begin_sample fourth_a
late_pair:
        lda #AT_REST
        and #15
        sta SID_VOLUME
handlers_end:
        stx fourth_x+1
next_run:
        ldx $FFFF
        beq finish
early_book:
        lda $FFFF,x
        sta early_pair+1
        set_byte NMI_VECTOR, <first
        bit CIA2_NMI            ; Any later, a bad line among sprites would lose a sample. `first` may interrupt the rest.
late_book:
        lda $FFFF,x
        sta late_pair+1
fourth_x:
        ldx #0
fourth_a:
        lda #0
        rti
finish: stx CIA2_CONTROL_A      ; The game sees that the timer has stopped.
        bit CIA2_NMI
        txa
        beq fourth_x            ; Always.

; Starts the line at A and X, low and high. Y is 1 on NTSC and 0 on PAL. The SID must be silent, and the timer's
; NMI off. Takes 200 cycles, and 4,400 more the first time.
entry:  sta count+1
        stx count+2
        sta early_book+1
        stx early_book+2
        lda periods,y
        sta CIA2_TIMER_A
count:  ldy $FFFF
        tya
        clc
        adc early_book+1
        sta late_book+1
        bcc :+
        inx
        clc
:       stx late_book+2
        tya
        adc late_book+1
        sta next_run+1
        bcc :+
        inx
:       stx next_run+2
        lda #AT_REST
        sta early_pair+1
        sta late_pair+1

        lda chip
        bne known
        ; Sawtooth and triangle together reach the top half on an 8580, and never on a 6581.
        set_byte SID_FREQUENCY+1+THIRD_VOICE, $20
        set_byte SID_CONTROL+THIRD_VOICE, SAWTOOTH | TRIANGLE
        ldy #0
:       lda SID_OSCILLATOR
        ora chip
        sta chip
        dey
        bne :-
        ora #1
        sta chip
known:  bpl start

        ; A 6581 has an offset for the volume to scale. On an 8580, three voices held at their lowest make as much.
        ldx #THIRD_VOICE
:       lda #$10
        sta SID_ATTACK_DECAY,x
        lda #$F0
        sta SID_SUSTAIN_RELEASE,x
        lda #SAWTOOTH | TEST | GATE
        sta SID_CONTROL,x
        txa
        sec
        sbc #SECOND_VOICE
        tax
        bcs :-

start:  lda first_address
        sta NMI_VECTOR
        lda first_address+1
        sta NMI_VECTOR+1
        set_byte CIA2_TIMER_A+1, 0
        set_byte CIA2_CONTROL_A, $11
        bit CIA2_NMI
        set_byte CIA2_NMI, $81
        rts

chip:   .byte 0                 ; 0 until it is known; then bit 7 is set for an 8580.
periods: .byte PAL_PERIOD - 1, NTSC_PERIOD - 1
first_address: .word first
