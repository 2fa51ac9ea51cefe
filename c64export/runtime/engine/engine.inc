; The engine's interface, for ca65 programs that link engine.s.
;
; Segments: SXZP (zero page), SXCODE (code and constants; it modifies itself, so it lives in RAM),
; SXBSS (variables) and SXTABLES (multiply tables; page-aligned, 2 KB at most, filled by sx_init).
; Every routine clobbers A, X and Y, and needs decimal mode off. None may interrupt another.

        .global sx_init         ; Fills the multiply tables. Call it once.
        .global sx_set_hole     ; A, X = low and high byte of a hole image's address. Puts the lie on the tee.
                                ; Carry is set if the image is of another version than this engine reads.
        .global sx_launch       ; Hits the ball from sx_lie with sx_angle, sx_power and sx_clock. If a mover
                                ; is over the lie, sx_clock first goes on until none is.
        .global sx_covered      ; Carry is set if a mover is over sx_lie at sx_clock.
        .global sx_step         ; One frame. Returns sx_status in A, with Z set while the ball is moving.
        .global sx_next_lie     ; After a stroke: moves sx_lie to the ball, unless the stroke was a penalty.
        .global sx_mover_at     ; X = mover. Sets sx_mover_x, sx_mover_y and sx_mover_angle for sx_clock.
        .global sx_multiply     ; A times Y: the high byte in A, the low in sx_product.
        .global sx_frame_begin  ; Labels inside sx_step, each run once a frame.
        .global sx_frame_end

        .globalzp sx_ball       ; SX_BALL_SIZE bytes, which start with these:
        .globalzp sx_x, sx_y    ; Five bytes each: sign ($00 or $80), whole high, whole low, fraction high, low.
        .globalzp sx_vx, sx_vy
        .globalzp sx_status     ; SX_MOVING and so on.
        .globalzp sx_clock      ; Word, 0 to 1023. sx_step counts it; between strokes the game does.
        .globalzp sx_broken     ; Word: bit N is set once peg N is gone, and bit 15 - N once breakable shape N is.
        .globalzp sx_switches   ; Bit N is set once switch N is.
        .globalzp sx_product

        .global sx_lie          ; Eight bytes: the words x, y (signed) and sx_broken, then sx_switches and sx_coins.
        .global sx_coins        ; Bit N is set once coin N is taken.
        .global sx_events       ; After sx_step: what the frame met, as SX_PORTAL and so on.
        .global sx_angle        ; 0 to 255: 0 is right, 64 is up.
        .global sx_power        ; 1 to 64.
        .global sx_impact       ; After sx_step: normal speed of the frame's hardest bounce, 8ths of a px/frame; else 0.
        .global sx_mover_count
        .global sx_mover_x      ; Signed words: the mover's centre, px.
        .global sx_mover_y
        .global sx_mover_angle  ; Word, for a capsule: 0 to 1023, anticlockwise from level.

SX_BALL_SIZE = 33

SX_MOVING  = 0
SX_REST    = 1
SX_HOLED   = 2
SX_HAZARD  = 3
SX_OUT     = 4
SX_TIMEOUT = 5

SX_PORTAL    = 1
SX_SPRING    = 2
SX_BELT      = 4
SX_FORCE     = 8                ; A well, or a zone with a force.
SX_DRAG      = 16               ; A zone with drag.
SX_SWALLOWED = 32               ; By a black hole.
SX_STRUCK    = 64               ; By a mover that is a hazard.
SX_WELL      = 128              ; With SX_FORCE, in a well.
