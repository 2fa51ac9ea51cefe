; ---- Tables and variables

stroke_dot:     .byte 0, 0, 0, $0f, $0f, $0f, $0f, 0
sprite_bits:    .byte 1, 2, 4, 8, 16, 32, 64, 128
mover_shapes:   .byte MOVER_SHAPE, MOVER_SHAPE + 8, MOVER_SHAPE + 16, MOVER_SHAPE + 24
screen_columns: .byte 0, 40, 80, 120
screen_x_lo:    .byte 0, <320, <640, <960
screen_x_hi:    .byte 0, >320, >640, >960

hole_index:     .byte 0
hole:           .word 0         ; The addresses of the hole and of two of its parts.
picture:        .word 0
changes:        .word 0
strokes:        .byte 0
pause:          .byte 0
ticks:          .byte 0
last_line:      .byte 0
until_extra:    .byte 5
number:         .byte 0

cup_x:          .word 0         ; These six bytes are the head of sx_hole_N_sprites.
cup_y:          .byte 0
movers:         .byte 0
multicolour_sprites: .byte 0
large_sprites:  .byte 0

ball_x:         .word 0
ball_y:         .word 0
place_x:        .word 0
place_y:        .word 0
pose:           .byte 0         ; The golfer's: 0 aiming, 1 with the club raised, 3 after the hit.
sprites_on:     .byte 0
sprites_right:  .byte 0
mover_was:      .byte 0, 0, 0, 0
mover_facing:   .byte 0, 0, 0, 0

first_column:   .byte 0
view_x:         .word 0
shared:         .word 0
columns_left:   .byte 0
rows_left:      .byte 0
places_left:    .byte 0
last_stamped:   .byte 0
state:          .byte 0, 0, 0, 0        ; As in sx_lie.
drawn_state:    .byte 0, 0, 0, 0
