; The flash driver in an EasyFlash's EAPI slot. Flashing tools and VICE put the one for their own chip in its place,
; so the game uses it only as the EAPI's reference says. This one is for the Am29F040, and has just the calls that
; the game makes, for the low chip.

EAPI_ROM          = $B800       ; In bank 0.
EAPI_SIZE         = $0300
EAPI_INIT         = __EAPI_START__ + 20
EAPI_WRITE_FLASH  = $DF80       ; Writes A at X, Y. These set the carry if they fail.
EAPI_ERASE_SECTOR = $DF83       ; From bank A, of the chip at page Y.
EAPI_SET_BANK     = $DF86

.scope eapi

ULTIMAX     = $85               ; With the light on. Only in this mode does a write reach the flash.
PROGRAM     = $A0
ERASE       = $80
ONE_SECTOR  = $30
READ_AGAIN  = $F0
TOO_LONG    = $20               ; In the status that the chip gives in place of data while it is busy.

        .segment "EAPI"         ; It runs below $1000, the only RAM that the Ultimax mode has.
        .byte "eapi"
        .byte "SIXIRON 29F040", 0, 0
        .assert * = EAPI_INIT, lderror, "the name misses the entry"

        ldx #calls_end - calls - 1
:       lda calls,x
        sta EAPI_WRITE_FLASH,x
        dex
        bpl :-
        clc
        rts

calls:  jmp write
        jmp erase
        jmp set_bank
calls_end:

set_bank:
        sta bank
        sta CARTRIDGE_BANK
        rts

erase:  jsr set_bank
        lda #ERASE
        jsr command
        jsr unlock
        set_byte wanted, $FF
        lda #ONE_SECTOR
        ldx #0
        beq finish              ; Always.

write:  sta wanted
        lda #PROGRAM
        jsr command
        lda wanted
finish: stx store+1
        sty store+2
        stx poll+1
        sty poll+2
        ldx bank
        stx CARTRIDGE_BANK
store:  sta $FFFF
again:  jsr poll
        beq fine
        and #TOO_LONG
        beq again
        jsr poll
        beq fine
        set_byte ROM_WINDOW, READ_AGAIN
        sec
        bcs leave               ; Always.
fine:   clc
leave:  set_byte EASYFLASH_CONTROL, EASYFLASH_16K
        ldx store+1
        lda wanted
        rts

poll:   lda $FFFF
        cmp wanted
        rts

; Gives the chip command A. Keeps X and Y.
command:
        pha
        jsr unlock
        pla
        sta ROM_WINDOW+$555
        rts

unlock: set_byte CARTRIDGE_BANK, 0
        set_byte EASYFLASH_CONTROL, ULTIMAX
        set_byte ROM_WINDOW+$555, $AA
        set_byte ROM_WINDOW+$2AA, $55
        rts

bank:   .res 1
wanted: .res 1

.endscope
