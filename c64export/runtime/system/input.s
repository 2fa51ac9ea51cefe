; Both joysticks and the keyboard, read straight from the CIA.

        .export sx_keys_sensed, sx_key_sensed  ; Passed with the lines of all keys, and then of each, in A.
        .export sx_input_read

        landmark sx_waiting

UP    = 1
DOWN  = 2
LEFT  = 4
RIGHT = 8
FIRE  = 16
PAUSE = 32
SHIFT = 64
MUSIC = 128
DIRECTIONS = UP | DOWN | LEFT | RIGHT

        .zeropage
held:      .res 1               ; The controls that are down.
pressed:   .res 1               ; Those that have just gone down.

        .segment "VARS"
held_time: .res 1               ; Ticks since `held` changed, up to 255.

; Each key: its select line, its sense line, and its meaning without and with a shift key.
.macro  each_key field
        field 6, 4, SHIFT, SHIFT        ; Right shift.
        field 1, 7, SHIFT, SHIFT        ; Left shift.
        field 1, 1, UP, UP              ; W
        field 1, 2, LEFT, LEFT          ; A
        field 1, 5, DOWN, DOWN          ; S
        field 2, 2, RIGHT, RIGHT        ; D
        field 0, 2, RIGHT, LEFT         ; The cursor keys.
        field 0, 7, DOWN, UP
        field 7, 4, FIRE, FIRE          ; Space.
        field 0, 1, FIRE, FIRE          ; Return.
        field 5, 1, PAUSE, PAUSE        ; P
        field 7, 7, PAUSE, PAUSE        ; Run/stop.
        field 4, 4, MUSIC, MUSIC        ; M
.endmacro

.macro  key_record select, sense, plain, shifted
        .byte <~(1 << select), 1 << sense, plain, shifted
.endmacro

        .rodata
keys:   each_key key_record
KEYS_SIZE = * - keys

        .code

; Waits for a tick and reads the controls.
.proc next_input
        jsr wait_tick
        ; Falls through.
.endproc

; Sets `held` and `pressed`, and returns `pressed` in A and the flags. About 90 cycles; 400 with a key down.
.proc read_input
        ldx #$FF
        stx CIA1_A
        lda CIA1_A
        and CIA1_B
        eor #$FF
        and #DIRECTIONS | FIRE
        bne known               ; A joystick in either port would type keys of its own.
        sta CIA1_A
        sta temp
        lda CIA1_B
::sx_keys_sensed:
        eor #$FF
        beq known

        ldx #0
scan:   lda keys,x
        sta CIA1_A
        lda CIA1_B
::sx_key_sensed:
        and keys+1,x
        bne up
        lda keys+2,x
        bit temp
        bvc :+
        lda keys+3,x
:       ora temp
        sta temp
up:     inx
        inx
        inx
        inx
        cpx #KEYS_SIZE
        bne scan
        lda temp
        and #<~SHIFT

::sx_input_read:
known:  ldx #$FF
        stx CIA1_A
        tay
        cmp held
        beq :+
        stx held_time
        bne count               ; Always.
:       cpx held_time
        beq edges
count:  inc held_time
edges:  eor held
        sty held
        and held
        bpl :+
        jsr toggle_music
        lda #0
:       sta pressed
        rts
.endproc

; Returns in A, and in Z, how far a held direction moves a setting this tick: one step for a tap, then
; nothing for a moment, then faster and faster.
.proc repeat_step
        lda held_time
        beq one
        cmp #12
        bcc none
        cmp #28
        bcc slow
        cmp #52
        bcc one
        lda #2
        rts
slow:   and #1
        rts
one:    lda #1
        rts
none:   lda #0
        rts
.endproc

; Returns with Z clear if the player has just asked to pause or leave: P, run/stop, or fire and down.
.proc wants_pause
        lda held
        and #FIRE
        beq :+
        lda #DOWN
:       ora #PAUSE
        and pressed
        rts
.endproc

.proc wait_for_release
        jsr next_input
        lda held
        bne wait_for_release
        rts
.endproc

; Waits for a tick, and returns with Z clear if an answer has begun.
.proc read_answer
        jsr next_input
        jsr sx_waiting
        and #FIRE | PAUSE
        rts
.endproc

; Waits until fire is pressed and let go, and returns with the carry clear; or with it set if the player
; asks to leave.
.proc wait_for_answer
        jsr forget_ticks
        jsr wait_for_release
:       jsr read_answer
        beq :-
        ; Falls through.
.endproc

.proc finish_answer
        jsr wants_pause
        bne leave
        jsr next_input
        lda held
        bne finish_answer
        clc
        rts
leave:  jsr wait_for_release
        sec
        rts
.endproc
