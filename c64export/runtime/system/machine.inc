; The C64's registers and KERNAL calls, where the game keeps its picture, and macros for words.

BANKS_DIRECTION = $00
BANKS        = $01
ALL_RAM      = $34
RAM_AND_IO   = $35
WITH_KERNAL  = $36
LAST_DEVICE  = $BA
KERNAL_NMI   = $0318
NMI_VECTOR   = $FFFA
IRQ_VECTOR   = $FFFE
EMULATOR_EXIT = $D7FF           ; VICE's debug cartridge ends the run with the byte stored here.

VIC_SPRITE_XY     = $D000
VIC_SPRITE_X_HIGH = $D010
VIC_CONTROL_Y     = $D011
VIC_RASTER        = $D012
VIC_SPRITES_ON    = $D015
VIC_CONTROL_X     = $D016
VIC_SPRITES_TALL  = $D017
VIC_MEMORY        = $D018
VIC_IRQ           = $D019
VIC_IRQ_MASK      = $D01A
VIC_SPRITES_BEHIND = $D01B
VIC_SPRITES_MULTI = $D01C
VIC_SPRITES_WIDE  = $D01D
VIC_BORDER        = $D020
VIC_BACKGROUND    = $D021
VIC_SPRITE_SHARED = $D025
VIC_SPRITE_COLOUR = $D027
HIRES        = $08              ; Values of VIC_CONTROL_X.
MULTICOLOUR  = $18
BITMAP_ON    = $3B              ; Values of VIC_CONTROL_Y.
BLACKED_OUT  = $7B
FIRST_LINE   = 51               ; The raster line of the picture's top.

SID_FREQUENCY = $D400           ; Of the first voice; the others follow 7 bytes apart.
SID_PULSE     = $D402
SID_CONTROL   = $D404
SID_ATTACK_DECAY = $D405
SID_VOLUME    = $D418

CIA1_A       = $DC00            ; Joystick 2, and the keyboard's select lines.
CIA1_B       = $DC01
CIA1_A_DIRECTION = $DC02
CIA1_B_DIRECTION = $DC03
CIA1_IRQ     = $DC0D
CIA2_A       = $DD00
CIA2_A_DIRECTION = $DD02
CIA2_TIMER_A = $DD04
CIA2_TIMER_B = $DD06
CIA2_NMI     = $DD0D
CIA2_CONTROL_A = $DD0E
CIA2_CONTROL_B = $DD0F

CINT   = $FF81
SETMSG = $FF90
SECOND = $FF93
UNLSN  = $FFAE
LISTEN = $FFB1
READST = $FFB7
SETLFS = $FFBA
SETNAM = $FFBD
OPEN   = $FFC0
CLOSE  = $FFC3
CHKIN  = $FFC6
CLRCHN = $FFCC
CHRIN  = $FFCF
CHROUT = $FFD2
LOAD   = $FFD5
SAVE   = $FFD8

SCREEN        = $CC00
SPRITE_SHAPES = SCREEN + $3F8
SPRITES       = $D000           ; In the RAM under the I/O chips.
MOVER_SPRITES = $D800
COLOURS       = $D800
BITMAP        = $E000
STATUS_ROWS   = 2               ; Of text, above a hole.
STATUS_HEIGHT = STATUS_ROWS * 8

.enum
        BLACK
        WHITE
        RED
        CYAN
        PURPLE
        GREEN
        BLUE
        YELLOW
        ORANGE
        BROWN
        PINK
        DARK_GREY
        GREY
        LIGHT_GREEN
        LIGHT_BLUE
        LIGHT_GREY
.endenum

.macro  set_byte target, value
        lda #value
        sta target
.endmacro

; The macros for words clobber A.

.macro  set_word target, value
        lda #<(value)
        sta target
        lda #>(value)
        sta target+1
.endmacro

.macro  copy_word target, source
        lda source
        sta target
        lda source+1
        sta target+1
.endmacro

; target += value, a constant that may be negative.
.macro  add_constant target, value
        clc
        lda target
        adc #<(value)
        sta target
        lda target+1
        adc #>(value)
        sta target+1
.endmacro

; The same, sooner, for a value from 0 to 255.
.macro  add_byte target, value
        lda #value
        add_a target
.endmacro

; target += A, unsigned.
.macro  add_a target
        .local done
        clc
        adc target
        sta target
        bcc done
        inc target+1
done:
.endmacro

; target = first + second
.macro  add_words target, first, second
        clc
        lda first
        adc second
        sta target
        lda first+1
        adc second+1
        sta target+1
.endmacro

.macro  increment target
        .local done
        inc target
        bne done
        inc target+1
done:
.endmacro

; Counts a word down, and sets Z when it reaches zero.
.macro  count_down target
        .local low
        lda target
        bne low
        dec target+1
low:    dec target
        lda target
        ora target+1
.endmacro
