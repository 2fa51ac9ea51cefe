/* The kit's engine, for cc65. Include this in any source file, and link sixiron.s.
 * The manual's page on the 6502 engine says more. */
#ifndef SIXIRON_H
#define SIXIRON_H

#include "symbols.h"

/* A position in px, or a speed in px a frame. */
struct sx_number {
    unsigned char sign; /* 0 or 0x80 */
    unsigned char whole_high, whole_low;
    unsigned char fraction_high, fraction_low;
};

/* Where the next stroke starts. */
struct sx_lie {
    int x, y;
    unsigned broken;
    unsigned char switches, coins;
};

/* Moves sx_kit_bytes to SX_KIT. Call it once, before anything else here. */
void sx_install(void);
/* Fills the multiply tables. Call it once. */
void sx_init(void);
/* Puts sx_lie on the hole's tee, with nothing broken, set or taken. Returns 0, or 1 for a hole of another kit's version. */
unsigned char __fastcall__ sx_set_hole(const void* hole);
/* Hits the ball from sx_lie with sx_angle, sx_power and sx_clock. It first advances sx_clock while sx_covered. */
void sx_launch(void);
/* Returns 1 if a mover is over sx_lie at sx_clock, or else 0. */
unsigned char sx_covered(void);
/* Plays one frame, and returns sx_status. */
unsigned char sx_step(void);
/* After a stroke: moves sx_lie to the ball, unless the stroke was a penalty. */
void sx_next_lie(void);
/* Sets sx_mover_x and sx_mover_y to the mover's centre at sx_clock, and a capsule's sx_mover_angle. */
void __fastcall__ sx_mover_at(unsigned char mover);
unsigned __fastcall__ sx_multiply(unsigned char a, unsigned char b);

extern struct sx_lie sx_lie;
extern unsigned char sx_angle;  /* 0 is right, 64 is up. */
extern unsigned char sx_power;  /* 1 to 64. */
extern unsigned char sx_impact; /* The speed of the frame's hardest bounce, in 8ths of a px a frame. */
extern unsigned char sx_mover_count;
extern int sx_mover_x, sx_mover_y;
extern unsigned sx_mover_angle; /* 0 to 1023, anticlockwise from level. */
extern unsigned char sx_coins;  /* Bit N is set once coin N is taken. */
/* What the frame met: SX_PORTAL, SX_SPRING, SX_BELT, SX_FORCE, SX_DRAG, SX_SWALLOWED, SX_STRUCK and SX_WELL. */
extern unsigned char sx_events;

extern struct sx_number sx_x, sx_y, sx_vx, sx_vy;
extern unsigned char sx_status; /* SX_MOVING, SX_REST, SX_HOLED, SX_HAZARD, SX_OUT or SX_TIMEOUT. */
extern unsigned sx_clock;       /* 0 to 1023. sx_step counts it; set it, and count it between strokes. */
extern unsigned sx_broken;      /* Bit N is set once peg N is gone, and bit 15 - N once breakable shape N is. */
extern unsigned char sx_switches; /* Bit N is set once switch N is. */
#pragma zpsym("sx_x")
#pragma zpsym("sx_y")
#pragma zpsym("sx_vx")
#pragma zpsym("sx_vy")
#pragma zpsym("sx_status")
#pragma zpsym("sx_clock")
#pragma zpsym("sx_broken")
#pragma zpsym("sx_switches")

#endif
