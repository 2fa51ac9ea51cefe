; Builds the holes of Explore. It needs the engine, but nothing else of the game, so that tests can run it alone.
; The includer provides the bytes `galaxy`, from 0, and `index`; and after the image, four times 256
; bytes at `spare`, each of which it leaves alone from SPARE_FROM on.
;
; The engine's ball is idle meanwhile, and lends its bytes of the zero page: first to what all parts share, and then
; to each part in its turn.

        .include "explore/constants.inc"

SPARE_FROM = 16

.macro  borrow name, size
name    := sx_ball + borrowed
    .ifblank size
borrowed .set borrowed + 1
    .else
borrowed .set borrowed + size
    .endif
        .assert borrowed <= SX_BALL_SIZE, error, "the ball has no more bytes to lend"
.endmacro

borrowed .set 0
        borrow dice, 6          ; A Seed.
        borrow column
SHARED = borrowed

        .include "explore/image.s"
        .include "explore/arithmetic.s"
        .include "explore/planet.s"
        .include "explore/words.s"
        .include "explore/plan.s"
        .include "explore/columns.s"
        .include "explore/shell.s"
        .include "explore/offers.s"
        .include "explore/picture.s"
        .include "explore/layers.s"
        .include "explore/things.s"
        .include "explore/tables.s"

; Builds hole A, from 0, at attempt X, on the planet of `bake_constants`. It leaves the physics at `image`, and the
; addresses of the picture and its changes in `picture_at` and `changes_at`.
.proc build_hole
        jsr plan_hole
        jsr bake_shell
        jsr reserve_changes
        jsr draw_backdrop
        jsr add_things
        jmp draw_ground
.endproc

        .segment "EXPLOREVARS"
room:   .res HOLE_BUDGET        ; For the cells, their lists, the changes and the picture.
        .segment "EXPLORE"
