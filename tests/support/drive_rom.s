; A stand-in for the 1541's ROM, which is not free: just enough DOS to take M-W and M-E over the serial bus. It has no
; files, and its status says that the disk is write-protected. The rest is JAM, so a call into Commodore's routines
; stops the drive.

BUS        = $1800
DATA_IN    = $01
PULL_DATA  = $02
CLOCK_IN   = $04
PULL_CLOCK = $08
ATN_SEEN   = $10
COMMAND    = $0200

address    = $30
length     = $32
byte       = $33
role       = $34                ; The LISTEN or TALK that was for this drive, or 0.
channel    = $35
lines      = $36                ; ATN_SEEN while ATN is.
said       = $37

.macro  put value
        lda #value
        ora lines
        sta BUS
.endmacro

; Waits until a line is pulled, or until it is let go; a change of ATN starts everything afresh.
.macro  await line, branch
        .local again
again:  jsr look
        and #line
        branch again
.endmacro

        .org $C000
        .res $3C00, $02

reset:  sei
        cld
        ldx #$FF
        txs
        lda #PULL_DATA
        sta BUS
        lda #PULL_DATA | PULL_CLOCK | ATN_SEEN
        sta $1802
        lda #$6F
        sta $1C02
        lda #0
        sta role
        sta length
        sta said
        sta $22
        tay
:       dex                     ; A 1541 tests its memory meanwhile.
        bne :-
        dey
        bne :-

idle:   lda #0
        sta lines
        sta BUS
:       jsr look
        jmp :-

; Returns the bus in A, unless ATN has changed.
look:   lda BUS
        bmi :+
        ldx lines
        bne released
        rts
:       ldx lines
        beq attention
        rts

attention:
        ldx #$FF
        txs
        lda #ATN_SEEN
        sta lines
        put PULL_DATA
        await CLOCK_IN, beq
order:  jsr receive
        cmp #$60
        bcs secondary
        ldx #0
        stx said
        tay
        lda BUS                 ; Its jumpers give the drive's number.
        and #$60
        asl a
        asl a
        rol a
        rol a
        ora #8
        sta byte
        tya
        and #$1F
        cmp byte
        beq :+
        ldy #0
:       sty role
        jmp order
secondary:
        and #$0F
        sta channel
        jmp order

released:
        ldx #$FF
        txs
        inx
        stx lines
        lda role
        beq obey
        cmp #$40
        bcs talk
        put PULL_DATA
listen: jsr receive
        ldx channel
        cpx #15
        bne listen
        ldx length
        sta COMMAND,x
        inc length
        bne listen

obey:   stx BUS
        lda length
        beq idle_again
        stx length
        lda COMMAND+3
        sta address
        lda COMMAND+4
        sta address+1
        lda COMMAND+2
        cmp #'E'
        bne :+
        jsr execute
idle_again:
        jmp idle
:       cmp #'W'
        bne idle_again
        ldy COMMAND+5
:       dey
        lda COMMAND+6,y
        sta (address),y
        tya
        bne :-
        jmp idle
execute:
        jmp (address)

talk:   put 0
        await CLOCK_IN, bne
        put PULL_CLOCK
        jsr pause
next:   ldx said
        lda status,x
        sta byte
        put 0
        await DATA_IN, bne
        lda byte
        cmp #13
        bne :+
        await DATA_IN, beq      ; The listener takes note that this is the last.
        await DATA_IN, bne
:       ldy #8
bit_out:
        put PULL_CLOCK
        jsr pause
        lda #0
        lsr byte
        bcs :+
        lda #PULL_DATA
:       ora #PULL_CLOCK
        sta BUS
        jsr pause
        eor #PULL_CLOCK
        sta BUS
        jsr pause
        dey
        bne bit_out
        put PULL_CLOCK
        await DATA_IN, beq
        inc said
        ldx said
        cpx #status_end - status
        bne next
:       jsr look
        jmp :-

pause:  ldx #16
:       dex
        bne :-
        rts

; Takes a byte, as a listener.
receive:
        await CLOCK_IN, bne
        put 0
        ldy #10
:       jsr look
        and #CLOCK_IN
        bne bits
        dey
        bne :-
        put PULL_DATA           ; The talker's silence says that this is the last.
        jsr pause
        put 0
        await CLOCK_IN, beq
bits:   ldy #8
bit_in: lda BUS
        lsr a
        and #CLOCK_IN >> 1
        bne bit_in
        ror byte
:       lda BUS
        and #CLOCK_IN
        beq :-
        dey
        bne bit_in
        put PULL_DATA
        lda byte
        eor #$FF
        rts

status: .byte "26,WRITE PROTECT ON,00,00", 13
status_end:

        .res $FFFA - *, $02
        .word reset, reset, reset
