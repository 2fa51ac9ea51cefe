; Writes the plan's edges, a column at a time. Twins: layColumn and hangRoof in core/explore/plan.cpp.

; Makes `highest` no lower than A. Keeps X and Y.
.proc raise
        cmp highest
        bcs :+
        sta highest
:       rts
.endproc

; Returns in A where `column` is in the hole. Keeps X and Y.
.proc place
        lda mirrored
        beq :+
        lda column
        rts
:       sec
        lda #COLUMN_COUNT - 1
        sbc column
        rts
.endproc

; Returns the first edge of that place in Y.
.proc first_edge
        jsr place
        ; Falls through.
.endproc

; The same for place A.
.proc edges_of
        sta temp
        asl a
        adc temp
        asl a
        tay
        rts
.endproc

; Sets edge Y to be level at height A, and of stuff X; and steps Y on. Keeps A and X.
.proc set_level_edge
        sta (firsts),y
        sta (seconds),y
        pha
        txa
        sta stuffs,y
        pla
        iny
        rts
.endproc

; Sets edge Y from the Edge at `slab_top` + X, and steps Y on.
.proc set_edge
        lda slab_top+Edge::left,x
        sta (firsts),y
        lda slab_top+Edge::right,x
        sta (seconds),y
        lda slab_top+Edge::stuff,x
        sta stuffs,y
        iny
        rts
.endproc

; Takes the Edge at `slab_top` + X across a column, by the slope in A.
.proc draw_on
        ldy slab_top+Edge::right,x
        sty slab_top+Edge::left,x
        clc
        adc slab_top+Edge::right,x
        sta slab_top+Edge::right,x
        lda slab_stuff
        sta slab_top+Edge::stuff,x
        rts
.endproc

; Copies `floor_top` to the Edge at `slab_top` + X, but gives it stuff A.
.proc copy_floor
        sta slab_top+Edge::stuff,x
        lda floor_top+Edge::left
        sta slab_top+Edge::left,x
        lda floor_top+Edge::right
        sta slab_top+Edge::right,x
        rts
.endproc

.proc lay_column
UNDER = slab_under - slab_top
        lda column
        cmp limit
        bcs spoilt
        lda height
        sta floor_top+Edge::left
        jsr check_land
        adc fall                ; The check leaves the carry clear.
        sta height
        sta floor_top+Edge::right
        jsr check_land
        jsr raise
        lda under_slope
        ldx #UNDER
        jsr draw_on
        lda over_slope
        ldx #0
        jsr draw_on
        lda pen_stuff
        ldy at_sea
        beq floor
        jsr copy_floor
        ldx #PICTURE_BOTTOM
        lda #STUFF_NONE
        ldy flooded
        beq :+
        ldx #SEA_LEVEL
        lda #STUFF_HAZARD
:       stx floor_top+Edge::left
        stx floor_top+Edge::right
floor:  sta floor_top+Edge::stuff
        lda has_slab
        bne slab
        tax
        jsr no_slab
        ldx #UNDER
        jsr no_slab
        jmp store
no_slab:
        lda #STUFF_NONE
        jmp copy_floor

check_land:
        cmp #HIGHEST_LAND
        bcc spoilt
        cmp #LOWEST_LAND + 1
        bcs spoilt
        rts
spoilt: jmp spoil

slab:   ldx #Edge::right
side:   lda slab_top,x
        cmp #HIGHEST_LAND
        bcc spoilt
        lda slab_under,x
        cmp slab_top,x
        bcc spoilt
        adc #LEAST_GAP - 1 - 1  ; The CMP set the carry.
        bcs spoilt
        cmp floor_top+Edge::left
        bcs spoilt
        cmp floor_top+Edge::right
        bcs spoilt
        dex
        bpl side

store:  jsr first_edge
        lda #0
        ldx #STUFF_NONE
        jsr set_level_edge
        jsr set_level_edge
        tax
:       jsr set_edge
        inx
        inx
        inx
        cpx #3 * .sizeof(Edge)
        bne :-
        lda #PICTURE_BOTTOM
        ldx floor_top+Edge::stuff
        jsr set_level_edge

        lda slab_top+Edge::left
        jsr raise
        lda slab_top+Edge::right
        jsr raise
        ldx column
        inc column
        lda highest
        sta ceilings,x
        set_byte highest, 255
        rts
.endproc

.proc hang_roof
lowest := highest
        set_byte column, 0
        sta fall
        lda land
        cmp #TERRAIN_CAVES
        bne :+
        roll_under 4
        bne whole
        beq part                ; Always.
:       roll_under 14
        cmp level
        bcc part
        rts
part:   roll_under 10
        clc
        adc #10
        sta column
        roll_under 10
        clc
        adc #6
        adc column
        sta limit
whole:  set_byte height, 255

next:   ldx column
        beq :+
        dex
:       cpx #COLUMN_COUNT - 3
        bcc :+
        ldx #COLUMN_COUNT - 3
:       lda ceilings,x
        sta lowest
        lda ceilings+1,x
        jsr raise
        lda ceilings+2,x
        jsr raise
        lda level
        asl a
        adc lowest
        sec
        sbc #60
        cmp #HIGHEST_ROOF
        bcs :+
        lda #HIGHEST_ROOF
:       sta lowest
        cmp height
        bcs :+
        sta height
:       roll_under 3
        beq :+
        roll_under 17
        tax
        lda slopes,x
        sta fall
:       ldx column
        beq flat
        cpx #COLUMN_COUNT - 1
        beq flat
        jsr fits
        bcs set
        sec
        lda #0
        sbc fall
        sta fall
        jsr fits
        bcs set
flat:   set_byte fall, 0
set:    jsr first_edge
        lda #0
        ldx #STUFF_STONE
        jsr set_level_edge
        lda height
        jsr set_level_edge
        dey
        clc
        adc fall
        sta height
        sta (seconds),y
        inc column
        lda column
        cmp limit
        jne next
        rts

; Returns with the carry set if it does.
fits:   clc
        lda height
        adc fall
        cmp #HIGHEST_ROOF
        bcc :+
        sta temp
        lda lowest
        cmp temp
:       rts
.endproc
