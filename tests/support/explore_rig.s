; Runs Explore's builder and the engine in sim65, for tests/support/explore_rig.hpp.

        .macpack longbranch
        .include "engine.inc"
        .include "rules.inc"
        .include "system/machine.inc"
        .export jobs, image, room, first_seed, syllables, power_step

; A job is one of these bytes, then its data.
JOB_PLANET = 1                  ; A galaxy and an index. Prints what the chart tells, and the image's first two pages.
JOB_HOLE   = 2                  ; A hole and an attempt. Prints the image's first 4 pages, `room`, and where its parts end.
JOB_SHOT   = 3                  ; 1 to go back to the tee, an angle and a power. Prints the ball and the coins each frame.

        .zeropage
source: .res 2
target: .res 2
count:  .res 2
temp:   .res 2
string: .res 2
job:    .res 2
c_stack: .res 2
galaxy: .res 1
index:  .res 1

        .segment "EXPLOREVARS"
spare:  .res 4 * 256

        .segment "HEADER"
        .byte "sim65", 2, 0, c_stack
        .word $0800, start

.scope builder
        .include "explore/builder.s"
.endscope
image      := builder::image
room       := builder::room
first_seed := builder::first_seed
syllables  := builder::syllables
power_step := builder::power_step

.macro  dump from, size
        set_word arguments, from
        lda #<(size)
        ldx #>(size)
        jsr print
.endmacro

        .code
start:  ldx #$FF
        txs
        set_word job, jobs
        jsr sx_init
next:   jsr take
        cmp #JOB_HOLE
        jeq hole
        jcs shot
        cmp #JOB_PLANET
        jne $FFF9

        jsr take
        sta galaxy
        jsr take
        sta index
        jsr builder::planet_from_seed
        jsr builder::bake_constants
        jsr builder::describe
        dump builder::name, 9
        dump builder::description, 140
        dump builder::planet_seed, 6
        dump builder::gravity_shown, 3
        dump builder::colours, 8
        dump image, 512
        jmp next

hole:   jsr take
        pha
        jsr take
        tax
        pla
        jsr builder::build_hole
        dump image, 1024
        dump room, builder::HOLE_BUDGET
        dump builder::changes_at, 2
        dump builder::picture_at, 2
        dump builder::free, 2
        jmp next

shot:   jsr take
        cmp #0
        beq :+
        lda #<image
        ldx #>image
        jsr sx_set_hole
:       jsr take
        sta sx_angle
        jsr take
        sta sx_power
        set_word sx_clock, 0
        jsr sx_launch
frame:  jsr sx_step
        dump sx_ball, SX_BALL_SIZE
        dump sx_coins, 1
        lda sx_status
        beq frame
        jsr sx_next_lie
        jmp next

take:   ldy #0
        lda (job),y
        increment job
        rts

print:  pha
        set_word c_stack, arguments
        pla
        jmp $FFF7

arguments:
        .word 0, 1

        .segment "JOBS"
jobs:
