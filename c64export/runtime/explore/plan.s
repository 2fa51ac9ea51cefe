; Puts a hole together from pieces. Twin: core/explore/plan.cpp.

.enum
        ROOF_TOP
        ROOF_UNDER
        SLAB_TOP
        SLAB_UNDER
        FLOOR_TOP
        FLOOR_UNDER
        EDGES_IN_COLUMN
.endenum

.struct Edge
        left  .byte
        right .byte
        stuff .byte
.endstruct

TRIES       = 16
LEAST_GAP   = 12
HIGHEST_ROW = 6
MOST_THINGS = 15

        .segment "EXPLOREPLAN"
lefts:          .res 256        ; By column * EDGES_IN_COLUMN + the edge's name.
rights:         .res 256
stuffs:         .res COLUMN_COUNT * EDGES_IN_COLUMN
thing_kinds:    .res MOST_THINGS
thing_columns:  .res MOST_THINGS
thing_rows:     .res MOST_THINGS
thing_count:    .res 1
tee:            .res 1
cup:            .res 1
ceilings:       .res COLUMN_COUNT
used:           .res PIECE_COUNT
level:          .res 1
land:           .res 1          ; A Terrain.
mirrored:       .res 1          ; 0 if it is.
flooded:        .res 1
menu:           .res 1
tries_left:     .res 1
piece:          .res 1
before:         .res 3          ; `column`, `height` and `thing_count`.
stack_mark:     .res 1

borrowed .set SHARED
        borrow slab_top, .sizeof(Edge)
        borrow slab_under, .sizeof(Edge)
        borrow floor_top, .sizeof(Edge)
        borrow height
        borrow limit
        borrow fall
        borrow highest
PEN = borrowed                  ; From here on they are 0 as a piece begins.
        borrow upside_down      ; 0 or $FF.
        borrow at_sea
        borrow has_slab
        borrow pen_stuff
        borrow slab_stuff
        borrow extra
        borrow times
        borrow rolled_times
        borrow over_slope
        borrow under_slope
PEN_SIZE = borrowed - PEN

firsts  := source               ; `lefts` and `rights`, or the other way round in a mirrored hole.
seconds := target

        .segment "EXPLORE"

; Returns a number under A, in A and in Z.
.proc roll
        tax
        jsr twist
        ldy dice+Seed::w2
        sta dice+Seed::w2
        sty dice+Seed::w2+1
        txa
        jsr sx_multiply
        cmp #0
        rts
.endproc

.macro  roll_under count
        lda #count
        jsr roll
.endmacro

; Plans hole A at attempt X.
.proc plan_hole
        sta count
        stx count+1
        cpx #ATTEMPT_COUNT / 2
        bcc :+
        lda #0
:       sta level
        lda terrain
        cpx #ATTEMPT_COUNT * 3 / 4
        bcc :+
        lda #TERRAIN_HILLS
:       sta land
        jsr take_planet_seed
        ldx #1
:       lda dice+Seed::w0,x
        eor count,x
        sta dice+Seed::w0,x
        dex
        bpl :-
        set_byte column, 12
:       jsr roll
        dec column
        bne :-
        lda #0
        sta thing_count
        ldx #PIECE_COUNT - 1
:       sta used,x
        dex
        bpl :-

        roll_under 5
        sta mirrored
        ldx #>lefts
        ldy #>rights
        .assert <lefts = 0 && <rights = 0, lderror, "the pointers differ in the high byte alone"
        cmp #0
        bne :+
        inx
        dey
:       stx firsts+1
        sty seconds+1
        set_byte firsts, 0
        sta seconds
        roll_under 3
        sta flooded
        roll_under 17
        asl a
        asl a
        adc #124
        sta height
        roll_under 4
        asl a
        adc level
        lsr a
        clc
        adc #22
        sta limit
        lda #TEE_MENU
        jsr lay_one_of
middle: roll_under 4
        beq :+
        lda land
        bpl :++                 ; Always.
:       roll_under TERRAIN_COUNT
:       jsr lay_one_of
        bcc middle
        set_byte limit, COLUMN_COUNT - 1
        lda #GREEN_MENU
        jsr lay_one_of
:       lda #TAIL_MENU
        jsr lay_one_of
        bcc :-
        inc limit
        jsr lift_pen
        sta fall
:       jsr lay_column
        lda column
        cmp #COLUMN_COUNT
        bne :-
        jmp hang_roof
.endproc

; Returns 0 in A.
.proc lift_pen
        set_byte highest, 255
        lda #0
        ldx #PEN_SIZE - 1
:       sta upside_down,x
        dex
        bpl :-
        rts
.endproc

; Lays a piece from menu A that the hole does not have yet. Returns with the carry set if none fits.
.proc lay_one_of
    .repeat 4
        asl a
    .endrepeat
        adc level
        sta menu
        set_byte tries_left, TRIES
        tsx
        stx stack_mark
try:    roll_under 8
        clc
        adc menu
        tax
        ldy menus,x
        lda used,y
        bne missed
        sty piece
        lda column
        sta before
        lda height
        sta before+1
        lda thing_count
        sta before+2
        jsr lay_piece
        ldx piece
        inc used,x
        clc
        rts

; Any routine that lays a piece may give it up by a jump to here.
spoilt: ldx stack_mark
        txs
        lda before
        sta column
        lda before+1
        sta height
        lda before+2
        sta thing_count
missed: dec tries_left
        bne try
        sec
        rts
.endproc
spoil := lay_one_of::spoilt

.proc lay_piece
        jsr lift_pen
        ldx piece
        clc
        lda piece_offsets_lo,x
        adc #<pieces
        sta string
        lda piece_offsets_hi,x
        adc #>pieces
        sta string+1
next:   jsr next_byte
        cmp #END_ORDER
        beq done
        jsr obey
        jmp next
done:   rts
.endproc

; Obeys the order in A. Each routine gets its number in A and Y, and in Z; and the Order in X.
.proc obey
        ldx #<-1
        sec
:       inx
        tay
        sbc order_spans,x
        bcs :-
        lda orders_hi,x
        pha
        lda orders_lo,x
        pha
        tya
        rts

.define ORDER_ROUTINES step-1, under-1, over-1, jump-1, vary-1, repeat-1, up_to-1, use-1, slab-1, thick-1, clear-1, sea-1, either-1, mark_tee-1, mark_cup-1
.define THING_ROUTINES add_thing-1, add_thing-1, add_thing-1, add_thing-1
orders_lo: .lobytes ORDER_ROUTINES
FIRST_THING = * - orders_lo
           .lobytes THING_ROUTINES
orders_hi: .hibytes ORDER_ROUTINES
           .hibytes THING_ROUTINES

step:   lda slopes,y
        jsr turned
        sta fall
:       jsr lay_column
        dec times
        beq :+
        bpl :-
        inc times
:       rts

; Negates A if the piece is upside down.
turned: eor upside_down
        sec
        sbc upside_down
        rts

under:  lda slopes,y
        sta under_slope
        rts
over:   lda slopes,y
        sta over_slope
        rts

jump:   asl a
        asl a
        sec
        sbc #4 * 16
        bcs :+
        sec
        sbc extra
        jmp :++
:       clc
        adc extra
:       jsr turned
        clc
        adc height
        sta height
        rts

vary:   iny
        tya
        jsr roll
        asl a
        asl a
        sta extra
        rts

up_to:  beq :+
        jsr roll
        tay
        iny
        sty rolled_times
:       lda rolled_times
repeat: sta times
        rts

use:    sta pen_stuff
        rts

slab:   inc has_slab
        ldx pen_stuff
        stx slab_stuff
        ldx at_sea
        bne :+
        asl a
        asl a
        adc extra
:       eor #$FF                ; At sea the number is 0.
        sec
        adc height
        sta slab_top+Edge::right
        sta slab_under+Edge::right
        rts

thick:  asl a
        asl a
        adc slab_under+Edge::right
        sta slab_under+Edge::right
        rts

clear:  sta has_slab
        rts
sea:    sta at_sea
        rts

either: roll_under 2
        beq :+
        lda #$FF
:       sta upside_down
        rts

mark_tee:
        jsr here
        sty tee
        rts
mark_cup:
        jsr here
        sty cup
        rts
here:   jsr first_edge
        iny
        iny
        lda at_sea
        bne :+
        iny
        iny
:       rts

add_thing:
        sta temp
        lda extra
        lsr a
        lsr a
        lsr a
        clc
        adc temp
        sta temp
        lda height
        lsr a
        lsr a
        lsr a
        sec
        sbc temp
        bcc spoilt
        cmp #HIGHEST_ROW
        bcc spoilt
        pha
        txa
        sbc #FIRST_THING        ; The CMP set the carry.
        tay
        ldx thing_limits,y
        stx temp
        ldx thing_count
        bpl :++                 ; Always.
:       cmp thing_kinds,x
        bne :+
        dec temp
        beq spoilt
:       dex
        bpl :--
        ldx thing_count
        inc thing_count
        sta thing_kinds,x
        jsr place
        cpy #THING_KIND_PORTAL
        bne :+
        ldy mirrored
        bne :+
        sbc #1                  ; The CPY set the carry.
:       sta thing_columns,x
        pla
        sta thing_rows,x
        asl a
        asl a
        asl a
        adc #16
        jmp raise
spoilt: jmp spoil
.endproc
