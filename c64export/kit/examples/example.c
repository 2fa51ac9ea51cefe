/* A whole game around a Sixiron kit, for cc65.
 *
 *     sixiron export first-tee.golf.json -o course.h
 *     cc65 -t c64 -o course-bytes.s course.h
 *     cl65 -t c64 -O -o example.prg course-kit/example.c course-kit/sixiron.s course-bytes.s
 *
 * With the joystick in port 2, left and right aim; hold fire for power, and let go to hit. Each stroke leaves a dot
 * at the top of the screen, in red once it is over par. A split kit's holes are loaded from disk, and the border is
 * red while that fails. */
#include "sixiron.h"

#include <6502.h>
#include <c64.h>
#include <cbm.h>
#include <string.h>

#pragma static-locals(on)

#if SX_WORKSPACE + SX_WORKSPACE_SIZE > 0xC000 || SX_KIT + SX_KIT_SIZE > 0xC000
#error "the example needs the kit and its workspace below 0xC000; try --split"
#endif
#if SX_ROOM_BELOW && SX_WORKSPACE + SX_WORKSPACE_SIZE + SX_SPLIT * SX_LARGEST_HOLE > 0xA800
#error "the example needs 6 KB for itself between the workspace and 0xC000; try --split"
#endif
#if SX_SPLIT && SX_ZERO_PAGE + SX_ZERO_PAGE_SIZE > 0x90
#error "the example needs the zero page from 0x90 on to load holes"
#endif

typedef unsigned char byte;

/* The VIC-II looks at the top quarter of memory. The shapes are under the I/O area. */
#define SCREEN ((byte*)0xC000)
#define SHAPES ((byte*)0xD000)
#define BITMAP ((byte*)0xE000)

#define BANKS (*(byte*)1)
#define LAST_DEVICE (*(byte*)0xBA)
enum { ALL_RAM = 0x34, RAM_AND_IO, WITH_KERNAL };

/* The sprites, and their shapes: sx_course_shapes, and from the 16th on the movers'. */
enum { BALL, MARKER, GOLFER, FLAG, MOVER };
enum { BALL_SHAPE, MARKER_SHAPE, FLAG_SHAPE, GOLFER_SHAPE = 6, COURSE_SHAPES = 14, MOVER_SHAPE = 16 };
enum { FACING_LEFT = 4 };
enum { AIMING, CLUB_RAISED, FOLLOWING_THROUGH = 3 };

enum { CELL_SIZE = 10, ROWS = 25, MOST_DOTS = 32 };

/* An entry of one of the kit's tables. */
#define BYTE_AT(table, index) (((const byte*)table)[index])
#define WORD_AT(low, high, index) (BYTE_AT(low, index) | BYTE_AT(high, index) << 8)

/* The head of sx_hole_N_sprites. The movers' shapes follow it. */
struct hole_sprites {
    int cup_x;
    byte cup_y, movers, multicolour, large;
    byte colours[8];
};

/* The head of each change in sx_hole_N_changes. Its stamps follow it. */
struct change {
    unsigned size;
    unsigned long mask, value;
};

static byte hole_index, strokes, pose, ticks, is_ntsc;
static const byte *picture, *changes;
static struct hole_sprites sprites;
static int ball_x, ball_y, view_x;
static byte first_column, sprites_on, sprites_right;
static unsigned long drawn_state;
static union {
    unsigned long bits;
    struct {
        unsigned broken;
        byte switches, coins;
    } parts;
} state;

/* ---- The picture */

/* Draws 40 columns from first_column on, in state 0. */
static void draw_picture(void) {
    register const byte* map = picture + 4;
    register const byte* cell;
    register unsigned at;
    const byte* shared = map + sx_multiply(picture[0], ROWS) - CELL_SIZE; /* They count from 1. */
    const byte* single = shared + sx_multiply(picture[3], CELL_SIZE) + CELL_SIZE;
    byte column;

    VIC.bgcolor0 = picture[2];
    for (at = sx_multiply(first_column, ROWS); at; --at, ++map)
        if (!*map)
            single += CELL_SIZE;
    for (column = 0; column < 40; ++column) {
        for (at = column; at < 40 * ROWS; at += 40, ++map) {
            if (*map) {
                cell = shared + *map * CELL_SIZE;
            } else {
                cell = single;
                single += CELL_SIZE;
            }
            memcpy(BITMAP + at * 8, cell, 8);
            SCREEN[at] = cell[8];
            COLOR_RAM[at] = cell[9];
        }
    }
}

static void apply_stamps(register const byte* next) {
    register byte* bits;
    const byte* stamp;
    byte lines, places, column, i;

    while (*next) {
        lines = (*next & 7) + 1;
        places = *next >> 3;
        stamp = next + 1;
        for (next = stamp + lines; places; --places, next += 2) {
            column = next[0] - first_column;
            if (column >= 40)
                continue;
            bits = BITMAP + (sx_multiply(next[1] >> 3, 40) + column) * 8 + (next[1] & 7);
            for (i = 0; i < lines; ++i)
                bits[i] ^= stamp[i];
        }
    }
}

/* Takes the picture from drawn_state to state: pegs, doors, switches and coins. */
static void update_picture(void) {
    const struct change* next = (const struct change*)changes;

    if (state.bits == drawn_state)
        return;
    for (; next->size; next = (const struct change*)((const byte*)next + next->size))
        if (((state.bits & next->mask) == next->value) != ((drawn_state & next->mask) == next->value))
            apply_stamps((const byte*)(next + 1));
    drawn_state = state.bits;
}

static void draw_strokes(void) {
    static const byte dot[8] = {0, 0, 0, 0x0F, 0x0F, 0x0F, 0x0F, 0};
    byte par = BYTE_AT(SX_COURSE_PARS, hole_index), i;

    for (i = 0; i < strokes; ++i) {
        memcpy(BITMAP + i * 8, dot, 8);
        COLOR_RAM[i] = par && i >= par ? COLOR_RED : sprites.colours[BALL];
    }
}

/* Turns to the screen that the ball is on, unless it is shown already. */
static void follow_ball(void) {
    byte screens = BYTE_AT(SX_COURSE_SCREENS, hole_index), column = 0;

    for (view_x = 0; --screens && ball_x >= view_x + 320; view_x += 320)
        column += 40;
    if (column == first_column)
        return;
    first_column = column;
    VIC.spr_ena = 0;
    draw_picture();
    drawn_state = 0;
    update_picture();
    draw_strokes();
    VIC.ctrl1 = 0x3B; /* Show the bitmap. */
}

/* ---- Sprites */

/* Centres a sprite on a pixel of the hole, if that is in view. */
static void place_sprite(byte sprite, byte shape, int hole_x, int hole_y) {
    static const byte bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    byte bit = bits[sprite];
    unsigned x = hole_x - view_x + (24 - 12), y = hole_y + (50 - 10);

    if (sprites.large & bit) {
        x -= 12;
        y -= 10;
    }
    if (x >= 344 || y >= 256)
        return;
    SCREEN[0x3F8 + sprite] = (SHAPES - SCREEN) / 64 + shape;
    VIC.spr_pos[sprite].x = x;
    VIC.spr_pos[sprite].y = y;
    sprites_on |= bit;
    if (x >= 256)
        sprites_right |= bit;
}

/* (16 + power / 2) times the angle's sine. */
static int reach(byte angle) {
    int length = sx_multiply(BYTE_AT(SX_MATHS_SINES_HI, angle & 127), 64 + 2 * sx_power) >> 8;
    return angle & 128 ? -length : length;
}

static void show_sprites(void) {
    static int mover_was[4];
    static byte mover_facing[4];
    byte frame = ticks >> 3 & 3, i;

    sprites_on = sprites_right = 0;
    place_sprite(BALL, BALL_SHAPE, ball_x, ball_y);
    if (pose != FOLLOWING_THROUGH)
        place_sprite(MARKER, MARKER_SHAPE, ball_x + reach(sx_angle + 64), ball_y - reach(sx_angle));
    if (sx_angle > 64 && sx_angle <= 192)
        place_sprite(GOLFER, GOLFER_SHAPE + FACING_LEFT + pose, sx_lie.x + 11, sx_lie.y - 8);
    else
        place_sprite(GOLFER, GOLFER_SHAPE + pose, sx_lie.x - 11, sx_lie.y - 8);
    place_sprite(FLAG, FLAG_SHAPE + frame, sprites.cup_x, sprites.cup_y - 13);
    for (i = 0; i < sprites.movers; ++i) {
        sx_mover_at(i);
        if (sx_mover_x != mover_was[i])
            mover_facing[i] = sx_mover_x < mover_was[i] ? FACING_LEFT : 0;
        mover_was[i] = sx_mover_x;
        place_sprite(MOVER + i, MOVER_SHAPE + 8 * i + mover_facing[i] + frame, sx_mover_x, sx_mover_y);
    }
    VIC.spr_hi_x = sprites_right;
    VIC.spr_ena = sprites_on;
}

static void copy_shapes(byte first, const void* shapes, byte count) {
    BANKS = ALL_RAM;
    memcpy(SHAPES + first * 64, shapes, count * 64);
    BANKS = RAM_AND_IO;
}

/* ---- A frame */

/* Bit 7 is set from raster line 256 on. */
static void wait_for_frame(void) {
    while (VIC.ctrl1 & 0x80) {}
    while (!(VIC.ctrl1 & 0x80)) {}
}

/* 50 times a second: on NTSC, every sixth frame is left out. */
static void show_frame(void) {
    static byte until_extra = 5;

    follow_ball();
    if (is_ntsc && --until_extra == 0) {
        until_extra = 5;
        wait_for_frame();
    }
    wait_for_frame();
    ++ticks;
    show_sprites();
    update_picture();
}

static void set_up_video(void) {
    CIA2.pra &= 0xFC;
    VIC.ctrl2 = 0x18; /* Multicolour. */
    VIC.addr = 0x08;  /* The bitmap and the screen. */
    VIC.spr_mcolor0 = COLOR_BLACK;
    VIC.spr_mcolor1 = COLOR_WHITE;
    copy_shapes(BALL_SHAPE, (const void*)SX_COURSE_SHAPES, COURSE_SHAPES);
    is_ntsc = 1; /* Only PAL has a raster line 280. */
    wait_for_frame();
    while (VIC.ctrl1 & 0x80)
        if (VIC.rasterline >= 280 - 256)
            is_ntsc = 0;
}

/* ---- The game */

static const byte* find_hole(void) {
#if SX_SPLIT
    static byte buffer[SX_LARGEST_HOLE];

    BANKS = WITH_KERNAL;
    while (!cbm_load((const char*)WORD_AT(SX_COURSE_FILES_LO, SX_COURSE_FILES_HI, hole_index),
                     LAST_DEVICE < 8 ? 8 : LAST_DEVICE, buffer))
        VIC.bordercolor = COLOR_RED;
    SEI();
    BANKS = RAM_AND_IO;
    return buffer;
#else
    return (const byte*)WORD_AT(SX_COURSE_HOLES_LO, SX_COURSE_HOLES_HI, hole_index);
#endif
}

static void start_hole(void) {
    const byte *hole, *part;

    VIC.ctrl1 = VIC.spr_ena = 0; /* Blank, with no sprites. The VIC-II would disturb the drive's timing. */
    hole = find_hole();
    VIC.bordercolor = COLOR_BLACK;
    sx_set_hole(hole);
    picture = hole + WORD_AT(SX_COURSE_PICTURE_OFFSETS_LO, SX_COURSE_PICTURE_OFFSETS_HI, hole_index);
    changes = hole + WORD_AT(SX_COURSE_CHANGE_OFFSETS_LO, SX_COURSE_CHANGE_OFFSETS_HI, hole_index);
    part = hole + WORD_AT(SX_COURSE_SPRITE_OFFSETS_LO, SX_COURSE_SPRITE_OFFSETS_HI, hole_index);
    memcpy(&sprites, part, sizeof sprites);
    copy_shapes(MOVER_SHAPE, part + sizeof sprites, 8 * sprites.movers);
    memcpy(VIC.spr_color, sprites.colours, 8);
    VIC.spr_mcolor = sprites.multicolour;
    VIC.spr_exp_x = VIC.spr_exp_y = sprites.large;

    sx_clock = 0; /* The engine never resets the movers' clock. */
    sx_angle = 32;
    strokes = 0;
    first_column = 0xFF; /* No screen of this hole is drawn yet. */
}

/* Keeps the movers moving while sx_step does not. */
static void count_clock(void) {
    sx_clock = (sx_clock + 1) & 1023;
}

static void count_stroke(void) {
    if (strokes < MOST_DOTS)
        ++strokes;
    draw_strokes();
}

/* Turns the aim and builds up power. Returns 1 when fire is let go. */
static byte read_joystick(void) {
    byte held = ~CIA1.pra;

    if (held & JOY_LEFT_MASK)
        ++sx_angle;
    if (held & JOY_RIGHT_MASK)
        --sx_angle;
    if (!(held & JOY_BTN_1_MASK))
        return sx_power != 0;
    if (sx_power < 64)
        ++sx_power;
    pose = CLUB_RAISED;
    return 0;
}

/* Above or left of the hole, the ball is shown at the edge. */
static int pixel_of(const struct sx_number* position) {
    return position->sign ? 0 : position->whole_high << 8 | position->whole_low;
}

static void play_stroke(void) {
    sx_power = 0;
    pose = AIMING;
    ball_x = sx_lie.x;
    ball_y = sx_lie.y;
    memcpy(&state, &sx_lie.broken, sizeof state);
    do {
        show_frame();
        count_clock();
    } while (!read_joystick());

    count_stroke();
    pose = FOLLOWING_THROUGH;
    sx_launch();
    do {
        sx_step();
        ball_x = pixel_of(&sx_x);
        ball_y = pixel_of(&sx_y);
        state.parts.broken = sx_broken;
        state.parts.switches = sx_switches;
        state.parts.coins = sx_coins;
        show_frame();
    } while (sx_status == SX_MOVING);
    if (sx_status > SX_HOLED)
        count_stroke(); /* A penalty. */
}

static void play_hole(void) {
    byte pause;

    start_hole();
    for (play_stroke(); sx_status != SX_HOLED; play_stroke())
        sx_next_lie();
    for (pause = 50; pause; --pause) {
        count_clock();
        show_frame();
    }
}

void main(void) {
    static const byte ignore_restore = 0x40; /* RTI */

    SEI();
    BANKS = RAM_AND_IO;
    *(const byte**)0xFFFA = &ignore_restore;
    sx_install();
    sx_init();
    set_up_video();
    for (;;)
        for (hole_index = 0; hole_index < SX_HOLE_COUNT; ++hole_index)
            play_hole();
}
