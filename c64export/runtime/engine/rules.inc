; The numbers that the engines share. Twin: core/engine/rules.hpp, which gives the reasons.

MAX_SPEED       = 20 * 65536 - 256
MAX_SUBSTEPS    = 20
TWENTIETH       = 13            ; 256ths
MAX_CONTACTS    = 2
MAX_TOUCHES     = 4
TOUCH_EFFORT    = 4
IMPULSE_EFFORT  = 10
SPARSE_SUBSTEPS = 8
SNAP_CLEARANCE  = 64            ; 256ths of a pixel
LANDS_FROM      = 96
LANDS_TO        = 416
CRAWL           = 4
TIMEOUT_FRAMES  = 3000

CAUGHT_FACING_LEFT  = 1
CAUGHT_FACING_RIGHT = 2
CAUGHT_ONE_STALL    = 4
CAUGHT_STALLS       = 28

REST_GRIP  = 1
REST_PIT   = 2
REST_STILL = 3

MATERIAL_SLOTS  = 12
BUMPER_MATERIAL = 9
MAX_PEGS        = 16
MAX_MOVERS      = 4
