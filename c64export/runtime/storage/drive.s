; The drive's half of the fast loader, for the 1541 family. It calls nothing in the drive's ROM.
;
; A request is a byte: the sector, plus NEW_TRACK if a byte of track follows. Track 0 ends the loader. The C64 sends
; each bit on DATA, and lets CLK go when it stands.
;
; The drive answers by pulling DATA if it has found the sector, and CLK if not. It sends a sector as it lay on the
; disk, last byte first, two bits for each change of ATN; the C64 tests the checksum.
;
; Five bytes on the disk hold eight codes of five bits, a to h, and each code a nibble:
;       aaaaabbb bbcccccd ddddeeee efffffgg ggghhhhh
; There is no time to decode them as they come. So they are only cut apart, each left turned as it lay: a, c, f and h
; fill the zero page, and b, d, e and g the stack. Tables take them straight to the lines. So nothing here has a
; variable in the zero page, or calls a routine while it holds a sector.

.scope drive

BUS          = $1800
BUS_DIRECTION = $1802
DATA_IN      = $01
PULL_DATA    = $02
CLOCK_IN     = $04
PULL_CLOCK   = $08
ATN_SEEN     = $10              ; Unless this is as ATN is, the hardware pulls DATA.
MECHANISM    = $1C00            ; Bit 7 is 0 during a sync mark.
STEPPER      = $03
MOTOR_AND_LIGHT = $0C
HEAD         = $1C01
HEAD_DIRECTION = $1C03
LATCHING     = $1C0B
HEAD_CONTROL = $1C0C
DOS_TRACK    = $22
RESET_VECTOR = $FFFC

EVEN_TURNS   = $0200            ; For d, f and h. Codes that are turned by one bit more would clash with these.
ODD_TURNS    = $0300            ; For a, c, e and g.
B_TURN       = EVEN_TURNS + $38 ; It fits in the gaps.
CODES_A      = $00              ; With an index that counts up from FIRST_GROUP.
CODES_C      = $40
CODES_F      = $80
CODES_H      = $C0
FIRST_GROUP  = $C0
HEADER_A     = $50              ; A header's mark, $08.
HEADER_B     = $22
ROUNDS       = 9                ; Of looking for a sector: at each density, again half a track on, and as at first.
HALF_STEP_TIME = 5              ; In 1.28 ms.
MOTOR_TIME   = 6                ; In 0.72 s.

        .segment "DRIVECODE"

; The DOS is given this much, and the rest comes by get_byte. Any other kind of drive returns at once.
start:  lda BUS_DIRECTION
        and #$1F
        cmp #PULL_DATA | PULL_CLOCK | ATN_SEEN
        bne leave
        sei
:       dex                     ; 32 ms, for the KERNAL to be done with the lines.
        bne :-
        sbc #1
        bne :-
        set_byte BUS, PULL_CLOCK
        lda #DATA_IN
:       bit BUS
        beq :-
        set_byte BUS, 0
        ldy #<rest
:       jsr get_byte
upload: sta start,y
        iny
        bne :+
        inc upload+2
:       cpy #<end
        bne :--
        lda upload+2
        cmp #>end
        bne :--
        beq rest                ; Always.

; Keeps X and Y.
get_byte:
        set_byte received, $80
get_bit:
        lda #CLOCK_IN
:       bit BUS
        beq :-
:       lda BUS
        alr #CLOCK_IN | DATA_IN
        bne :-
        ror received
        bcc get_bit
        lda received
leave:  rts
received: .res 1

; A pulse of ATN, which this drive does not answer, shows the C64 whether another does.
rest:   bit BUS
        bpl rest
        set_byte BUS, ATN_SEEN
:       bit BUS
        bmi :-
        set_byte BUS, 0
        sta HEAD_DIRECTION
        set_byte HEAD_CONTROL, $EE      ; Reading, with V set by each byte.
        set_byte LATCHING, $41
        lda DOS_TRACK           ; A guess, which the first header puts right.
        beq :+
        cmp #36
        bcs :+
        asl a
        sta half_track
:       jmp make_tables

; Waits for a request, and stops the motor if none comes.
idle:   set_byte BUS, 0
        set_byte patience, MOTOR_TIME
        lda #CLOCK_IN
:       bit BUS
        bne take_request
        dex
        bne :-
        dey
        bne :-
        dec patience
        bne :-
        lda MECHANISM
        and #<~MOTOR_AND_LIGHT
        sta MECHANISM
        jmp idle

take_request:
        jsr get_byte
        tax
        and #NEW_TRACK - 1
        sta sector
        txa
        bpl :+
        jsr get_byte
        sta track
        bne :+
        jmp (RESET_VECTOR)
:       set_byte seeks_left, 4

seek_afresh:
        set_byte round, 0
seek:   lda track
        ldx round               ; Density = 3 + round - the zones that lie further out, modulo 4.
        ldy #2
:       cmp zones,y
        bcs :+
        inx
:       dey
        bpl :--
        txa
        lsr a
        ror a
        ror a
        ror a
        eor MECHANISM
        and #$60
        eor MECHANISM
        ora #MOTOR_AND_LIGHT
        sta MECHANISM
step:   lda round
        lsr a
        lsr a
        lsr a
        lda track
        rol a
        cmp half_track
        beq look
        ldx MECHANISM
        inx
        inc half_track
        bcs :+
        dex
        dex
        dec half_track
        dec half_track
:       txa
        eor MECHANISM
        and #STEPPER
        eor MECHANISM
        sta MECHANISM
        ldy #HALF_STEP_TIME
        ldx #0
:       dex
        bne :-
        dey
        bne :-
        beq step                ; Always.

look:   set_byte patience, 0
next_header:
        ldy #$FF
await_sync:
        sty groups
tire:   dec patience            ; This lasts a turn and a half.
        bne :+
        inc round
        lda round
        cmp #ROUNDS
        bne seek
give_up:
        ldx #PULL_CLOCK
        stx BUS
        jmp await_release
:       ldx #$80
:       dex
        beq tire
        bit MECHANISM
        bmi :-
        ldx #$FF
        txs
        lda HEAD
        clv

        ; 115 cycles for five bytes, which take 126 on the outer tracks at 310 rpm.
group:  bvc group
        clv
        lda HEAD
        ldx #$F8
        sax CODES_A,y
        and #$07
        sta b_high
:       bvc :-
        clv
        lda HEAD
        ldx #$3E
        sax CODES_C,y
        alr #$C1
b_high = * + 1
        ora #0
        pha
:       bvc :-
        lax HEAD
        and #$F0
        adc #0                  ; It also clears V.
        pha
        lda #$0F
        sax e_high
:       bvc :-
        clv
        lda HEAD
        ldx #$7C
        sax CODES_F,y
        ldx #$03
        sax g_high
        and #$80
e_high = * + 1
        ora #0
        pha
:       bvc :-
        clv
        lda HEAD
        ldx #$1F
        sax CODES_H,y
        and #$E0
g_high = * + 1
        ora #0
        pha
        iny
        bne group
:       bvc :-                  ; A sector's last byte and its checksum.
        clv
        lda HEAD
        sta tail,y
        iny
        cpy #3
        bne :-
        lda groups
        cmp #FIRST_GROUP
        beq send

        lda <(CODES_A + $FF)
        cmp #HEADER_A
        bne other
        pla
        ldx <(CODES_H + $FF)
        tay
        pla
        sta tail
        pla
        pla
        cmp #HEADER_B
        bne other
        jsr decode
        cmp track
        bne astray
        asl a
        sta half_track
        ldy tail
        ldx <(CODES_F + $FF)
        jsr decode
        cmp sector
        bne other
        ldy #FIRST_GROUP
        set_byte patience, 8
        jmp await_sync

astray: cmp stray_track         ; A header has no checksum here, so two must agree before the head moves.
        sta stray_track
        bne other
        asl a
        sta half_track
        dec seeks_left
        jeq give_up
        jmp seek_afresh
other:  jmp next_header

; Returns the byte whose high code is Y, and its low one X.
decode: lda ODD_TURNS,y
        tay
        lda lines-ATN_SEEN,y
        asl a
        asl a
        asl a
        asl a
        ldy EVEN_TURNS,x
        eor lines-ATN_SEEN,y
        eor #ATN_SEEN
        rts

.macro  send_first_pair table
        .local wait
        lda table,x
wait:   bit BUS
        bpl wait
        sta BUS
        asl a
        and #$0F
.endmacro

.macro  send_second_pair
        .local wait
wait:   bit BUS
        bmi wait
        sta BUS
.endmacro

.macro  send_stored codes, table
        ldx <(codes + FIRST_GROUP),y
        send_first_pair table
.endmacro

.macro  send_stacked table
        pla
        tax
        send_first_pair table
.endmacro

; Between two pairs there are at most 11 cycles of work, so each stands 15 after its change of ATN.
send:   ldy #63
        lda #PULL_DATA
send_group:
        send_second_pair
        send_stored CODES_H, EVEN_TURNS
        send_second_pair
        send_stacked ODD_TURNS
        send_second_pair
        send_stored CODES_F, EVEN_TURNS
        send_second_pair
        send_stacked ODD_TURNS
        send_second_pair
        send_stacked EVEN_TURNS
        send_second_pair
        send_stored CODES_C, ODD_TURNS
        send_second_pair
        send_stacked B_TURN
        send_second_pair
        send_stored CODES_A, ODD_TURNS
        dey
        bmi :+
        jmp send_group
:       send_second_pair
        asl groups
        bpl await_release

        lda tail                ; The tail goes as one more group.
        ldx #$F8
        sax <(CODES_A + FIRST_GROUP)
        and #$07
        sta tail
        lda tail+1
        ldx #$3E
        sax <(CODES_C + FIRST_GROUP)
        alr #$C1
        ora tail
        pha
        lda tail+2
        and #$F0
        adc #0
        pha
        pha
        pha
        iny
        jmp send_group + 8

await_release:
        bit BUS
        bpl await_release
:       bit BUS
        bmi :-
        jmp idle

make_tables:
        ldy #15
nibble: lda codes,y
        ldx #4
        stx round
turn:   tax
        lda lines,y
        sta EVEN_TURNS,x
        txa
        cmp #$80
        rol a
        tax
        lda lines,y
        sta ODD_TURNS,x
        txa
        cmp #$80
        rol a
        dec round
        bne turn
        lsr a                   ; b lies as 0 b1 b0 0 0 b4 b3 b2.
        ror round
        lsr a
        ror round
        lsr round
        ora round
        tax
        lda lines,y
        sta B_TURN,x
        dey
        bpl nibble
        jmp idle

zones:  .byte 18, 25, 31        ; The first track of each lower density.
codes:  .byte $0A, $0B, $12, $13, $0E, $0F, $16, $17, $09, $19, $1A, $1B, $0D, $1D, $1E, $15
lines:                          ; A nibble's first pair as BUS takes it, and its second one bit lower. The same table
    .repeat 16, n               ; takes that back to the nibble.
        .byte ATN_SEEN | ((n & 1) << 3 | n & 6 | n >> 3) ^ $0F
    .endrepeat
half_track:  .byte 2 * DIRECTORY_TRACK
end:

track       = EVEN_TURNS + $FF  ; No code is turned to these places.
sector      = EVEN_TURNS + $FE
round       = EVEN_TURNS + $FD
patience    = EVEN_TURNS + $FC
seeks_left  = EVEN_TURNS + $FB
groups      = EVEN_TURNS + $FA  ; The index at which the reading began.
stray_track = EVEN_TURNS + $F9
tail        = EVEN_TURNS + $F5

.endscope
