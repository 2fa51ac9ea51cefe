; Made from core/engine/rules.hpp and c64export/pack/hole_image.hpp, which give the reasons.

MAX_SPEED               = 1310464
MAX_SUBSTEPS            = 20
TWENTIETH               = 13
MAX_CONTACTS            = 2
MAX_TOUCHES             = 4
MAX_SHOVE               = 3
PATIENCE                = 100
TIRED_FROM              = 1536
SPENT_FROM              = 2816
CALM_FROM               = 2560
TIRED_FRICTION          = 256
DULL_RESTITUTION        = 32
SNAP_CLEARANCE          = 16384
LANDS_FROM              = 96
LANDS_TO                = 416
CRAWL                   = 4
TIMEOUT_FRAMES          = 3000

SLOPE_FACED_LEFT        = 1
SLOPE_FACED_RIGHT       = 2
SLOPE_SIGNS             = 3
ONE_STALL               = 4
STALL_COUNT             = 28
REST_RULE_GRIP          = 1
REST_RULE_PIT           = 2
REST_RULE_STILL         = 3
REST_RULE_CRUSHED       = 4

BALL_SIZE               = 33
OUTCOME_REST            = 1
OUTCOME_HOLED           = 2
OUTCOME_HAZARD          = 3
OUTCOME_OUT             = 4
OUTCOME_TIMEOUT         = 5

MATERIAL_SLOTS          = 12
BUMPER_MATERIAL         = 9
MAX_PEGS                = 16
MAX_MOVERS              = 4
MAX_ZONES               = 8
MAX_WELLS               = 8
MAX_TRIGGERS            = 28
MAX_GATES               = 24
MAX_PORTALS             = 4

IMAGE_VERSION           = 1
IMAGE_VERSION_AT        = 25
SECTION_COUNT           = 10
SECTION_DISCS           = 3
CENTRE_BIAS             = 64
SETS_COIN               = 128
SETS_SWITCH             = 129
SWALLOWS                = 130
