; The ball, and the variables of a frame. Twin: Ball in core/engine/ball.hpp.

; The bytes of a number. Speeds are under 256, so their PAGE is 0.
SIGN  = 0
PAGE  = 1
WHOLE = 2
HIGH  = 3
LOW   = 4

; A routine for either axis takes one of these in X. Every pair of x and y variables is this far apart.
ALONG_X = 0
ALONG_Y = 5

        .segment "SXZP": zeropage

; During a frame a position is in two's complement, with SIGN as its top bit, and holds the place being tried.
sx_ball:
sx_x:           .res 5
sx_y:           .res 5
sx_vx:          .res 5
sx_vy:          .res 5
sx_status:      .res 1
rest_rule:      .res 1
frames:         .res 2
sx_clock:       .res 2
sx_broken:      .res 2
sx_switches:    .res 1
anchor_x:       .res 1
anchor_y:       .res 1
first_stall:    .res 1
rest_signs:     .res 1
        .assert * - sx_ball = SX_BALL_SIZE, error, "SX_BALL_SIZE is wrong"

; Numbers of three bytes, WHOLE to LOW. Single bytes fill the places of their SIGN and PAGE.
at_x = *                        ; The last free place; valid while at_for = left.
cell_x:         .res 1          ; Low byte of the first pixel of the cell that `cell` points at.
column:         .res 4          ; That cell's column; the picture starts in column 1.
at_y = *
cell_y:         .res 1
row:            .res 4          ; Signed; the picture starts in row 2.
step_x = *                      ; A substep, in two's complement.
start_x:        .res 1          ; WHOLE of the position when the frame began.
left:           .res 4          ; Substeps after this one.
step_y = *
start_y:        .res 1
near:           .res 4          ; Bit 7: pegs are within this frame's reach. Bit 6: movers are. Bit 5: others.
sum = *                         ; What add_scaled adds to, in two's complement.
term_sign:      .res 1
material:       .res 4
term = *                        ; A product.
normal:         .res 2 + 3      ; Low byte, then Surface's high byte: $80 | material << 2 | quarter.

cell:           .res 2          ; The eight mask bytes of the cell that the ball is in.
tops:           .res 2          ; Each column's first listed row.
pointer:        .res 2
scratch:        .res 2
live_pegs:      .res 2          ; Near, and not broken.

        .segment "SXBSS"

sx_lie:         .res 8
sx_coins:       .res 1
sx_angle:       .res 1
sx_power:       .res 1
sx_impact:      .res 1
sx_mover_x:     .res 2
sx_mover_y:     .res 2
sx_mover_angle: .res 2

target_x = *                    ; Where a free flight ends.
touches:        .res 1
contacts:       .res 4
target_y = *
at_for:         .res 1
first_left:     .res 4          ; `left` in the first substep.
shift:          .res 1          ; log2 of the substeps; 5 for twenty.
last_surface:   .res 2

; Notes one of engine.inc's events. Clobbers A.
.macro note event
        lda sx_events
        ora #event
        sta sx_events
.endmacro

; Negates the bytes WHOLE to LOW of a number.
.macro negate number
        sec
        lda #0
        sbc number + LOW
        sta number + LOW
        lda #0
        sbc number + HIGH
        sta number + HIGH
        lda #0
        sbc number + WHOLE
        sta number + WHOLE
.endmacro

; Copies the bytes WHOLE to LOW.
.macro copy from, to
        .repeat 3, I
        lda from + WHOLE + I
        sta to + WHOLE + I
        .endrepeat
.endmacro

; result = first - second, on the bytes WHOLE to LOW. Carry is clear if it borrowed.
.macro subtract first, second, result
        sec
        .repeat 3, I
        lda first + LOW - I
        sbc second + LOW - I
        sta result + LOW - I
        .endrepeat
.endmacro

; result = first + second, on the bytes WHOLE to LOW.
.macro add first, second, result
        clc
        .repeat 3, I
        lda first + LOW - I
        adc second + LOW - I
        sta result + LOW - I
        .endrepeat
.endmacro
