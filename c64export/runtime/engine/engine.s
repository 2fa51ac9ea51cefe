; Sixiron's ball engine for the 6502. It gives the same bytes as core/engine, frame by frame.
; engine.inc is the interface. Assemble this file alone; it includes the rest.
;
; Switches, both on unless set to 0 with -D:
;   SX_QUARTER_SQUARES      2 KB of multiply tables instead of 512 bytes, for speed.
;   SX_UNINTENDED_OPCODES   Stable opcodes of the NMOS 6502 and 6510. Turn it off for a 65C02 or 65816.
;
; Cycle counts in these files are for both switches on, and leave out the JSR.

.ifndef SX_QUARTER_SQUARES
SX_QUARTER_SQUARES = 1
.endif
.ifndef SX_UNINTENDED_OPCODES
SX_UNINTENDED_OPCODES = 1
.endif

        .include "engine.inc"
        .include "rules.inc"
        .include "opcodes.inc"

        .assert SX_BALL_SIZE = BALL_SIZE && SX_REST = OUTCOME_REST && SX_HOLED = OUTCOME_HOLED, error, "engine.inc"
        .assert SX_HAZARD = OUTCOME_HAZARD && SX_OUT = OUTCOME_OUT && SX_TIMEOUT = OUTCOME_TIMEOUT, error, "engine.inc"

        .include "state.s"
        .include "multiply.s"
        .include "step.s"
        .include "sweep.s"
        .include "ground.s"
        .include "contact.s"
        .include "rest.s"
        .include "movers.s"
        .include "bodies.s"
        .include "discs.s"
        .include "capsules.s"
        .include "shove.s"
        .include "fields.s"
        .include "triggers.s"
        .include "gates.s"
        .include "lively.s"
        .include "launch.s"
        .include "hole.s"
        .include "sines.s"
