; Into the KERNAL and out again. Its serial routines wait for ever for a drive that stops answering, so a
; watchdog on the second CIA's timers takes the machine back.

KERNAL_ZP = $90                 ; From here on the zero page is the KERNAL's, or else the engine's.
BRIEFLY   = 30                  ; The watchdog's patience, in 65,536 cycles: two seconds...
PATIENTLY = 255                 ; ...or seventeen, for a drive that may be searching or writing.
BYTE_WAITING  = $94             ; The KERNAL's.
OPEN_FILES    = $98
INPUT_DEVICE  = $99
OUTPUT_DEVICE = $9A
SCREEN_DEVICE = 3

        .import __SXZP_RUN__
        .assert __SXZP_RUN__ <= KERNAL_ZP, lderror, "the game's own zero page runs into the KERNAL's"

        .segment "LOADER"
device:      .res 1
fast_wanted: .res 1             ; 1 if the fast loader ran at the start.

        .segment "VARS"
kernal_stack: .res 1
other_zp:    .res $100 - KERNAL_ZP      ; The KERNAL's part of the zero page, or the engine's while that is in.

        .segment "KERNAL"

; Gives the watchdog its whole patience again. Clobbers A alone.
.macro  feed_watchdog
        set_byte CIA2_CONTROL_B, %01011001      ; Load, and count timer A's laps once.
.endmacro

.proc start_kernal
        set_word KERNAL_NMI, watchdog
        ; Falls through.
.endproc

.proc swap_zero_page
        ldx #$100 - KERNAL_ZP
next:   lda KERNAL_ZP-1,x
        ldy other_zp-1,x
        sta other_zp-1,x
        sty KERNAL_ZP-1,x
        dex
        bne next
        rts
.endproc

; Banks the KERNAL in and makes sure that the drive listens. The caller ends with a jump to leave_kernal, from
; any depth; and it is ended for it, with Disk::no_drive, whenever the drive is found to be gone.
.proc enter_kernal
        tsx
        inx
        inx
        stx kernal_stack
        jsr stop_interrupts
        jsr swap_zero_page
        set_byte KERNAL_ZP, 0   ; Its status.
        set_byte BANKS, WITH_KERNAL
        set_word CIA2_TIMER_A, $FFFF
        set_byte CIA2_CONTROL_A, %00010001
        set_word CIA2_TIMER_B, BRIEFLY
        feed_watchdog
        lda CIA2_NMI
        set_byte CIA2_NMI, %10000010

        lda device
        jsr LISTEN
        lda #$60 | STATUS_CHANNEL
        jsr SECOND
        jsr UNLSN
        jsr READST
        ora #0
        bmi drive_gone
        set_word CIA2_TIMER_B, PATIENTLY
        feed_watchdog
        rts
.endproc

; The NMI, while the KERNAL is in. The restore key comes here too.
.proc watchdog
        bit CIA2_NMI
        bmi drive_gone
        rti
.endproc

.proc drive_gone
        lda #0
        sta CIA2_A
        sta BYTE_WAITING
        sta OPEN_FILES
        sta INPUT_DEVICE
        set_byte OUTPUT_DEVICE, SCREEN_DEVICE
        lda #Disk::no_drive
        ; Falls through.
.endproc

; Returns from the routine that called enter_kernal, with the Disk value in A, and Z set if it is fine.
.proc leave_kernal
        sei
        ldx #$7F
        stx CIA2_NMI
        ldx kernal_stack
        txs
        pha
        set_byte BANKS, RAM_AND_IO
        jsr swap_zero_page
        jsr start_interrupts
        pla
        rts
.endproc

; Returns with Z set if the drive listens.
.proc find_drive
        jsr enter_kernal
        lda #Disk::fine
        beq leave_kernal        ; Always.
.endproc
