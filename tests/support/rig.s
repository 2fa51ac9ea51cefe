; Runs the engine on a list of jobs, for tests/support/rig.hpp. With ON_C64 it is a C64 program that leaves
; a report of each job in memory; without, a sim65 program that prints the ball and the coins after every frame.

        .include "engine.inc"
        .export jobs, finished, reports, products_begin, products_end, products_call

; A job is one of these bytes, then its data.
JOB_END      = 0
JOB_HOLE     = 1                ; A word's size, and a hole image.
JOB_SHOT     = 2                ; sx_lie, sx_angle, sx_power and sx_clock. Plays the stroke.
JOB_FRAME    = 3                ; sx_ball. Plays one frame, begun just above the first bad line.
JOB_PRODUCTS = 4                ; Multiplies every pair of bytes.

        .zeropage
job:    .res 2
pair:   .res 2
report: .res 2                  ; On sim65, the C stack's pointer.
tally:  .res 12                 ; Two checksums, the worst frame's cycles and the frames, then all the cycles.

        .segment "HEADER"
.ifdef ON_C64
        .word $0801
        .code
        .byte 11, 8, 0, 0, $9E, "2061", 0, 0, 0
.else
        .byte "sim65", 2, 0, report
        .word start, start
        .code
.endif

start:  sei
        cld
        ldx #$FF
        txs
        jsr prepare
        jsr sx_init
next:   jsr take
        cmp #JOB_HOLE
        bcc finished
        beq hole
        cmp #JOB_FRAME
        bcc shot
        beq frame
        jsr products
        jmp next

finished:
        lda #0
.ifdef ON_C64
        sta $D7FF
        jmp *
.else
        jmp $FFF9
.endif

hole:   jsr take
        pha
        jsr take
        pha
        lda job
        ldx job + 1
        jsr sx_set_hole
        pla
        tax
        pla
        clc
        adc job
        sta job
        txa
        adc job + 1
        sta job + 1
        jmp next

shot:   ldx #0
:       jsr take
        sta sx_lie,x
        inx
        cpx #8
        bne :-
        jsr take
        sta sx_angle
        jsr take
        sta sx_power
        jsr take
        sta sx_clock
        jsr take
        sta sx_clock + 1
        jsr sx_launch
        jsr show_ball
:       jsr step
        lda sx_status
        beq :-
        jsr sx_next_lie
        jsr end_job
        jmp next

frame:  ldx #0
:       jsr take
        sta sx_ball,x
        inx
        cpx #SX_BALL_SIZE
        bne :-
        jsr await_picture
        jsr step
        jsr end_job
        jmp next

products:
        lda #0
        sta pair
        sta pair + 1
        jsr blank
products_begin:
        nop
:       lda pair + 1
        ldy pair
products_call:
        jsr sx_multiply
        jsr show_product
        inc pair
        bne :-
        inc pair + 1
        bne :-
products_end:
        rts

; The next byte of the jobs. Keeps X.
take:   ldy #0
        lda (job),y
        inc job
        bne :+
        inc job + 1
:       rts

.ifdef ON_C64

reports = $C000
TIMER_OVERHEAD = 1 + 2 + 6 + 3 + 6 + 2  ; Of the timer itself, and all that is outside the two labels.

; The screen is on, with eight sprites in its midst.
prepare:
        lda #$35
        sta $01
        ldx #15
        lda #100
:       sta $D000,x
        dex
        bpl :-
        stx $D015
        stx $DD04
        stx $DD05
        lda #<reports
        sta report
        lda #>reports
        sta report + 1
        jsr clear_tally
        jmp first_job

blank:  lda #0
        sta $D015
        sta $D011
        jsr await_picture
await_picture:
        lda #48
:       cmp $D012
        beq :-
:       cmp $D012
        bne :-
        bit $D011
        bmi await_picture
show_product:
        rts

step:   lda #%00011001
        sta $DD0E
        jsr sx_step
        lda #0
        sta $DD0E
        sec
        lda #<($FFFF - TIMER_OVERHEAD)
        sbc $DD04
        tax
        lda #>($FFFF - TIMER_OVERHEAD)
        sbc $DD05
        tay
        cpx tally + 4
        sbc tally + 5
        bcc :+
        stx tally + 4
        sty tally + 5
:       inc tally + 6
        bne :+
        inc tally + 7
:       clc
        txa
        adc tally + 8
        sta tally + 8
        tya
        adc tally + 9
        sta tally + 9
        bcc show_ball
        inc tally + 10
        bne show_ball
        inc tally + 11

; Adds each byte to the first checksum; and that, after the last, to the second.
show_ball:
        ldx #SX_BALL_SIZE - 1
        lda tally
:       clc
        adc sx_ball,x
        asl a
        adc #0
        dex
        bpl :-
        sta tally
        clc
        adc tally + 2
        sta tally + 2
        bcc :+
        inc tally + 3
:       rts

end_job:
        ldy #12 - 1
:       lda tally,y
        sta (report),y
        dey
        bpl :-
        clc
        lda report
        adc #12
        sta report
        bcc clear_tally
        inc report + 1
clear_tally:
        ldx #12 - 1
        lda #0
:       sta tally,x
        dex
        bpl :-
        rts

.else

reports = 0

prepare:
        jmp first_job

step:   jsr sx_step
show_ball:
        lda #SX_BALL_SIZE
        ldx #<sx_ball
        ldy #0
        jsr print
        lda #1
        ldx #<sx_coins
        ldy #>sx_coins
        bne print

end_job:
        lda #8
        ldx #<sx_lie
        ldy #>sx_lie
        bne print

show_product:
        sta tally + 1
        lda sx_product
        sta tally
        lda #2
        ldx #<tally
        ldy #0

; Writes A bytes from (Y X) to standard output.
print:  stx arguments
        sty arguments + 1
        ldx #<arguments
        stx report
        ldx #>arguments
        stx report + 1
        ldx #0
        jmp $FFF7

blank:
await_picture:
        rts

arguments:
        .word 0, 1

.endif

first_job:
        lda #<jobs
        sta job
        lda #>jobs
        sta job + 1
        rts

        .segment "JOBS"
jobs:
