; A planet's description. Twin: describe in core/galaxy/planet.cpp.

description := room             ; Up to 130 letters, and 0.

; A number under 32 stands for the entry of that list which suits the planet.
sentence:
        .byte "A ", 1, " ", 2, " WORLD OF ", 3, ", WITH ", 4, 5, 6, ". IT IS KNOWN FOR ", 7, ".", 0
weight_names:
        .byte "LIGHT", 0, "MIDDLING", 0, "HEAVY", 0
wind_names:
        .byte 0, " AND A WIND TO THE ", 0
way_names:
        .byte 0, "RIGHT", 0, "LEFT", 0

.define WORD_LISTS weight_names, kind_names, terrain_names, air_names, wind_names, way_names, claims
lists_low:  .lobytes WORD_LISTS
lists_high: .hibytes WORD_LISTS

borrowed .set SHARED
        borrow choices, 7
        borrow length

.proc describe
        ldx #0
        stx length
        lda gravity_step
        cmp #12                 ; 6 m/s^2
        bcc :+
        inx
        cmp #24                 ; 12 m/s^2
        bcc :+
        inx
:       stx choices
        lda kind
        sta choices+1
        lda terrain
        sta choices+2
        lda air
        sta choices+3
        lda wind_strength
        beq :+
        lda #1
:       sta choices+4
        bit wind_sign
        bpl :+
        asl a
:       sta choices+5
        lda claim
        sta choices+6

        set_byte column, 0
next:   ldx column
        inc column
        lda sentence,x
        beq add
        cmp #' '
        bcc list
        jsr add
        bne next                ; Always.
list:   tax
        lda lists_low-1,x
        sta string
        lda lists_high-1,x
        sta string+1
        lda choices-1,x
        tax
        beq copy
:       jsr next_byte
        bne :-
        dex
        bne :-
copy:   jsr next_byte
        beq next
        jsr add
        bne copy                ; Always.

add:    ldy length
        sta description,y
        inc length
        rts
.endproc

; Returns the byte at `string` in A and Z, and steps past it. Keeps X.
.proc next_byte
        ldy #0
        lda (string),y
        increment string
        tay
        rts
.endproc
