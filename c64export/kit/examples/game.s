; With the joystick in port 2, left and right aim; hold fire for power, and let go to hit. Each stroke leaves a dot
; at the top of the screen, in red once it is over par. A split kit's holes are loaded from disk, and the border is
; red while that fails.

SCREEN_RAM = $c000              ; The VIC-II looks at the top quarter of memory.
SHAPE_RAM  = $d000              ; Under the I/O area.
COLOUR_RAM = $d800
BITMAP     = $e000

BANKS       = $01
ALL_RAM     = $34
RAM_AND_IO  = $35
WITH_KERNAL = $36

; The sprites, and their shapes: sx_course_shapes, and from the fifth page on the movers'.
BALL   = 0
MARKER = 1
GOLFER = 2
FLAG   = 3
MOVER  = 4
BALL_SHAPE   = (SHAPE_RAM - $c000) / 64
MARKER_SHAPE = BALL_SHAPE + 1
FLAG_SHAPE   = BALL_SHAPE + 2
GOLFER_SHAPE = BALL_SHAPE + 6
MOVER_SHAPE  = BALL_SHAPE + 16
FACING_LEFT  = 4

CELL_SIZE = 10
ROWS      = 25
RED       = 2

; Pointers, in zero page that loading does not need.
source    = $f3
single    = $f5                 ; The picture's next cell that is used only once.
cell      = $f7
target    = $f9
to_screen = $fb
to_colour = $fd

; ---- The game

start:  sei
        lda #RAM_AND_IO
        sta BANKS
        set $fffa, ignore_restore
        jsr set_up_video
        jsr sx_init

start_hole:
        lda #0                  ; Blank, with no sprites. The VIC-II would disturb the drive's timing.
        sta $d011
        sta $d015
        jsr find_hole
        lda hole
        ldx hole + 1
        jsr sx_set_hole
        ldx hole_index
        locate picture, sx_course_picture_offsets_lo, sx_course_picture_offsets_hi
        locate changes, sx_course_change_offsets_lo, sx_course_change_offsets_hi
        locate source, sx_course_sprite_offsets_lo, sx_course_sprite_offsets_hi
        jsr take_sprites
        set sx_clock, 0         ; The engine never resets the movers' clock.
        lda #0
        sta strokes
        lda #$ff                ; No screen of this hole is drawn yet.
        sta first_column
        lda #32
        sta sx_angle

stroke: lda #0
        sta sx_power
        sta sx_status
        sta pose
        copy ball_x, sx_lie
        copy ball_y, sx_lie + 2
        copy state, sx_lie + 4
        copy state + 2, sx_lie + 6
aim:    jsr show_frame
        jsr count_clock
        jsr read_joystick
        bcc aim

        jsr count_stroke
        lda #3
        sta pose
        jsr sx_launch
fly:    jsr sx_step
        jsr read_ball
        jsr show_frame
        lda sx_status
        beq fly
ended:  cmp #SX_HOLED
        beq holed
        cmp #SX_REST
        beq @next
        jsr count_stroke        ; A penalty.
@next:  jsr sx_next_lie
        jmp stroke

holed:  lda #50
        sta pause
@wait:  jsr count_clock
        jsr show_frame
        dec pause
        bne @wait
        ldx hole_index
        inx
        cpx #SX_HOLE_COUNT
        bne @next
        ldx #0
@next:  stx hole_index
        jmp start_hole

ignore_restore:
        rti

; Keeps the movers moving while sx_step does not.
count_clock:
        add sx_clock, 1
        and #3
        sta sx_clock + 1
        rts

count_stroke:
        lda strokes
        cmp #32                 ; There is no room for more dots.
        beq @full
        inc strokes
@full:  jmp draw_strokes

; Turns the aim and builds up power. Sets the carry when fire is let go.
read_joystick:
        lda $dc00               ; A switch that is closed reads 0.
        lsr
        lsr
        lsr
        bcs @right
        inc sx_angle
@right: lsr
        bcs @fire
        dec sx_angle
@fire:  lsr
        lda sx_power
        bcc @held
        cmp #1
        rts
@held:  cmp #64
        beq @full
        inc sx_power
@full:  lda #1
        sta pose
        clc
        rts

; Takes the hole's state, and the ball's pixel from the engine's sign and magnitude. Above or left of the hole, the
; ball stays at the edge.
read_ball:
        copy state, sx_broken
        lda sx_switches
        sta state + 2
        lda sx_coins
        sta state + 3
        set ball_x, 0
        set ball_y, 0
        bit sx_x
        bmi @down
        lda sx_x + 2
        sta ball_x
        lda sx_x + 1
        sta ball_x + 1
@down:  bit sx_y
        bmi @done
        lda sx_y + 2
        sta ball_y
@done:  rts

; Points `hole` at the hole of `hole_index`.
find_hole:
.if SX_SPLIT
        lda #WITH_KERNAL
        sta BANKS
@load:  ldx hole_index
        lda sx_course_files_lo,x
        sta source
        lda sx_course_files_hi,x
        sta source + 1
        ldy #$ff
@name:  iny
        lda (source),y
        bne @name
        tya
        ldx source
        ldy source + 1
        jsr $ffbd               ; SETNAM
        ldx $ba                 ; The drive that was used last, if there was one.
        cpx #8
        bcs @drive
        ldx #8
@drive: ldy #0                  ; Not to the file's own address.
        jsr $ffba               ; SETLFS
        lda #0
        ldx #<hole_buffer
        ldy #>hole_buffer
        jsr $ffd5               ; LOAD
        bcc @loaded
        lda #RED
        sta $d020
        bne @load
@loaded:
        sei
        lda #RAM_AND_IO
        sta BANKS
        lda #0
        sta $d020
        set hole, hole_buffer
.else
        ldx hole_index
        lda sx_course_holes_lo,x
        sta hole
        lda sx_course_holes_hi,x
        sta hole + 1
.endif
        rts

; ---- A frame

show_frame:
        jsr follow_ball
        jsr wait_for_tick
        jsr show_sprites
        jmp update_picture

; Waits for the foot of the screen, 50 times a second: on NTSC, every sixth frame is left out.
wait_for_tick:
        inc ticks
        lda last_line
        cmp #<280
        bcs wait_for_frame
        dec until_extra
        bne wait_for_frame
        lda #5
        sta until_extra
        jsr wait_for_frame
wait_for_frame:
@low:   bit $d011               ; Bit 7 is set from raster line 256 on.
        bmi @low
@high:  bit $d011
        bpl @high
        rts

set_up_video:
        lda $dd00
        and #%11111100
        sta $dd00
        lda #%00011000          ; Multicolour.
        sta $d016
        lda #%00001000          ; The bitmap and the screen.
        sta $d018
        ldx #0
        stx $d020
        stx $d025               ; Multicolour sprites share black and white.
        inx
        stx $d026
        jsr wait_for_frame
@line:  stx last_line           ; The low byte of 311 on PAL, and of about 262 on NTSC.
        ldx $d012
        bit $d011
        bmi @line
        set source, sx_course_shapes
        set target, SHAPE_RAM
        ldx #4
        ; Falls through.

; Copies X pages from `source` to `target`, which may be under the I/O area.
copy_pages:
        lda #ALL_RAM
        sta BANKS
        ldy #0
@byte:  lda (source),y
        sta (target),y
        iny
        bne @byte
        inc source + 1
        inc target + 1
        dex
        bne @byte
        lda #RAM_AND_IO
        sta BANKS
        rts
