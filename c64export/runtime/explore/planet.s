; From a seed to a planet. Twins: core/galaxy/{seed,galaxy,names,planet}.cpp and core/terrain/constants.cpp.

.struct Seed
        w0 .word
        w1 .word
        w2 .word
.endstruct

NAME_LENGTH = 8
SKY = STUFF_NONE                ; In `colours`.

first_seed:     .tag Seed       ; The exporter writes these two.
syllables:      .res 64
unnamed:        .byte "UNNAMED"

        .segment "EXPLOREVARS"
planet_seed:    .tag Seed
name:           .res NAME_LENGTH + 1
terrain:        .res 1
kind:           .res 1
air:            .res 1
claim:          .res 1
gravity_step:   .res 1
wind_strength:  .res 1          ; 0; or 1 for 4% of gravity, and 2 for 8%.
gravity_shown:  .res 2          ; Hundredths of a m/s^2...
wind_shown:     .res 1          ; ...to the left if `wind_sign` is $80.
colours:        .res 8          ; A row of `schemes`.
surfaces:       .res 8          ; Each Stuff's high byte of a surface.

        .segment "EXPLORE"

; Keeps X. 60 cycles.
.proc twist
        clc
        lda dice+Seed::w0
        adc dice+Seed::w1
        tay
        lda dice+Seed::w0+1
        adc dice+Seed::w1+1
        sta temp
        copy_word dice+Seed::w0, dice+Seed::w1
        clc
        lda dice+Seed::w2
        sta dice+Seed::w1
        tya
        adc dice+Seed::w2
        sta dice+Seed::w2
        lda dice+Seed::w2+1
        sta dice+Seed::w1+1
        adc temp
        sta dice+Seed::w2+1
        rts
.endproc

; Sets `dice` to the seed of the first planet of galaxy A.
.proc first_planet
        sta temp
        ldx #.sizeof(Seed) - 1
byte:   lda first_seed,x
        ldy temp
        beq keep
:       cmp #$80
        rol a
        dey
        bne :-
keep:   sta dice,x
        dex
        bpl byte
        rts
.endproc

; Keeps X.
.proc next_planet
        jsr :+
:       jsr twist
        jmp twist
.endproc

; Spells the `name` of the planet in `dice`, which goes on to the next planet.
.proc planet_name
        set_byte count, 4
        lda dice+Seed::w0
        sta count+1             ; Bit 6 is set if the fourth syllable counts.
        ldx #0
syllable:
        lda dice+Seed::w2+1
        and #31
        asl a
        tay
        dec count
        bne :+
        bit count+1
        bvc twisted
:       jsr letter
        jsr letter
twisted:
        jsr twist
        lda count
        bne syllable
        txa
        bne end
:       lda unnamed,x
        sta name,x
        inx
        cpx #7
        bne :-
end:    set_byte {name,x}, 0
        rts

letter: lda syllables,y
        iny
        cmp #'.'
        beq :+
        sta name,x
        inx
:       rts
.endproc

; Sets `dice` to `planet_seed`.
.proc take_planet_seed
        ldx #.sizeof(Seed) - 1
:       lda planet_seed,x
        sta dice,x
        dex
        bpl :-
        rts
.endproc

; Returns in A the bits of the word at `planet_seed` + X from bit Y on.
.proc field
        lda planet_seed+1,x
        sta temp
        lda planet_seed,x
:       lsr temp
        ror a
        dey
        bne :-
        rts
.endproc

.macro  read_field word, lowest, bits
        ldx #Seed::word
        ldy #lowest
        jsr field
        and #(1 << bits) - 1
.endmacro

; Reads planet `index` of `galaxy`. Up to 80,000 cycles.
.proc planet_from_seed
        lda galaxy
        jsr first_planet
        ldx index
        beq found
:       jsr next_planet
        dex
        bne :-
found:  ldx #.sizeof(Seed) - 1
:       lda dice,x
        sta planet_seed,x
        dex
        bpl :-
        jsr planet_name

        lda planet_seed+Seed::w0+1
        and #7
        sta terrain
        read_field w2, 10, 4
        sta claim
        read_field w0, 5, 2
        sta air
        read_field w2, 13, 3
        sta kind
        read_field w1, 10, 1
        lsr a
        lda kind
    .repeat 4
        rol a
    .endrepeat
        tay
        ldx #0
:       lda schemes,y
        sta colours,x
        iny
        inx
        cpx #8
        bne :-

        read_field w1, 5, 5
        sta gravity_step
        tay
        clc
        adc #15
        jsr sx_multiply
        tax
        clc
        lda sx_product
        adc #<300
        sta gravity_shown
        txa
        adc #>300
        sta gravity_shown+1

        read_field w2, 6, 3     ; 4 and 6 blow to the left, and 5 and 7 to the right.
        ldx air
        bne :+
        stx colours+SKY
        txa
:       ldx #0
        sec
        sbc #2
        bmi calm
        lsr a
        beq calm
        bcs blows
        ldx #$80
        bne blows               ; Always.
calm:   txa
blows:  sta wind_strength
        stx wind_sign
        ldx #0
        jsr take
        lda gravity_shown
        ldx gravity_shown+1
        jsr multiply
        lda #100 / 4
        jsr divide              ; X is 0.
        sta wind_shown
        rts
.endproc

borrowed .set WITH_SUMS
        borrow pull, 2
        borrow lean, 2
        borrow slot
        borrow material
        borrow stuff

; sum = pull * (A + 256 X)
.proc times_pull
        jsr take
        lda pull
        ldx pull+1
        jmp multiply
.endproc

; Puts the planet's constants and materials in the image. About 100,000 cycles.
.proc bake_constants
        ldx air
        lda drags_lo,x
        sta drag
        lda drags_hi,x
        sta drag+1
        lda #FIELD_STRENGTH
        ldx #0
        jsr take
        lda gravity_shown
        ldx gravity_shown+1
        jsr multiply
        lda sum
        ldx sum+1
        jsr bake_acceleration
        sta fan_force
        stx fan_force+MAX_ZONES
        sta well_push
        stx well_push+MAX_WELLS

        lda wind_shown
        ldx #0
        jsr bake_acceleration
        sta wind
        stx wind+1
        jsr take_square
        jsr keep_square
        lda gravity_shown
        ldx gravity_shown+1
        jsr bake_acceleration
        sta gravity
        stx gravity+1
        jsr take_square
        ldx #<-4
        clc
:       lda sum+4,x
        adc square+4,x
        sta sum+4,x
        inx
        bne :-
        jsr square_root
        sta pull
        stx pull+1
        jsr take
        jsr square_root
        sta pit_speed
        jsr take_million
        lda pull
        ldx pull+1
        jsr divide
        jsr square_root
        sta still_frames

        set_byte slot, STAGES - 1
stage:  lda #$FF
        tax
        ldy slot
        cpy #4
        bcc limit
        lda #10
        sbc slot                ; The CPY set the carry.
        bcs :+
        lda #0
:       inx
        jsr times_pull
        lda #4
        jsr divide              ; X is 0.
limit:  ldy slot
        sta rebound_limits,y
        txa
        sta rebound_limits+STAGES,y
        lda #0
        sta belts,y
        sta belts+MATERIAL_SLOTS,y
        sta kicks,y
        sta kicks+MATERIAL_SLOTS,y
        cpy #CUP_MATERIAL
        bcs :+
        sta endings,y
:       dec slot
        bpl stage
        .assert STAGES = MATERIAL_SLOTS, error, "one loop serves the stages and the slots"

        ldx wind_strength
        txa
        beq :++
        lda gravity_step
        dex
        beq :+
        ora #32
:       tay
        lda leans_lo,y
        ldx leans_hi,y
:       bit wind_sign
        bpl :+
        eor #$FF                ; lean = -lean
        clc
        adc #1
        tay
        txa
        eor #$FF
        adc #0
        tax
        tya
:       sta lean
        stx lean+1
        asl a
        txa
        adc #0
        sta up_normal
        asl a
        lda #0
        rol a
        eor #1
        sta up_normal+1

        set_byte stuff, STUFF_NONE
:       jsr bake_material
        dec stuff
        bpl :-
        set_byte grip_counts+BUMPER_MATERIAL, 0
        rts

take_million:
        lda #0
        tax
        jsr take
        set_byte sum+2, 16
        rts
.endproc

; Bakes `stuff`, where none stands for the bumper.
.proc bake_material
        lda kind
        asl a
        asl a
        asl a
        ora stuff
        tay
        lda geologies,y
        and #15
        sta slot
        tax
        asl a
        asl a
        ora #$80
        pha
        lda geologies,y
    .repeat 4
        lsr a
    .endrepeat
        sta material
        ldy stuff
        pla
        sta surfaces,y
        cpy #STUFF_HAZARD
        bne :+
        set_byte {endings,x}, OUTCOME_HAZARD
:       cpy #STUFF_BELT
        bne :+
        set_byte {belts,x}, <BELT_SPEED
        set_byte {belts+MATERIAL_SLOTS,x}, >BELT_SPEED
:       cpy #STUFF_SPRING
        bne :+
        set_byte {kicks,x}, <SPRING_KICK
        set_byte {kicks+MATERIAL_SLOTS,x}, >SPRING_KICK

        ; It grips from 256 - (grip - lean) to 256 + (grip + lean), each rounded down.
:       ldy material
        lda grips_lo,y
        cmp lean
        lda grips_hi,y
        sbc lean+1
        sta temp
        clc
        lda grips_lo,y
        adc lean
        lda grips_hi,y
        adc lean+1
        clc
        adc temp
        sec
        sbc #2 * GRIP_BIAS - 1
        sta grip_counts,x
        sec
        lda #GRIP_BIAS
        sbc temp
        sta grip_froms,x
        lda #0
        rol a
        sta grip_froms+MATERIAL_SLOTS,x

        ; The soft limit is (pull (256 + e) / 2 (256 - e) + pull) / 256 + 3 pit_speed / 2.
        lda frictions,y
        sta slot_frictions,x
        lda restitutions,y
        sta slot_restitutions,x
        ldx #1
        jsr times_pull
        sec
        txa                     ; X is 0.
        sbc restitutions,y
        asl a
        bcc :+
        inx
:       jsr divide
        add_words sum, sum, pull
        bcc :+
        inc sum+2
:       lda pit_speed
        lsr a
        clc
        adc pit_speed           ; Under 256, since `pit_speed` is at most 120.
        ldx slot
        adc sum+1
        sta soft_limits,x
        lda sum+2
        adc #0
        sta soft_limits+MATERIAL_SLOTS,x
        rts
.endproc
