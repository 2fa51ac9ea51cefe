; Into the KERNAL and out again. Its serial routines wait for ever for a drive that stops answering, so a
; watchdog on the second CIA's timers takes the machine back.

KERNAL_ZP = $90                 ; From here on the zero page is the KERNAL's, or else the engine's.
BRIEFLY   = 30                  ; The watchdog's patience, in 65,536 cycles: two seconds...
PATIENTLY = 255                 ; ...or seventeen, for a drive that may be searching or writing.

        .import __SXZP_RUN__
        .assert __SXZP_RUN__ <= KERNAL_ZP, lderror, "the game's own zero page runs into the KERNAL's"

.enum Disk                      ; How a read or a write went.
        fine
        missing
        damaged
        no_disk                 ; From here on, nothing is known about the file.
        no_drive
        protected
        refused                 ; Any other failure to write.
.endenum

        .segment "VARS"
device:      .res 1
kernal_stack: .res 1
kernal_zp:   .res $100 - KERNAL_ZP      ; As it was at the start, so no visit leaves a file open for the next.
engine_zp:   .res $100 - KERNAL_ZP

        .code

; Gives the watchdog its whole patience again. Clobbers A alone.
.macro  feed_watchdog
        set_byte CIA2_CONTROL_B, %01011001      ; Load, and count timer A's laps once.
.endmacro

; Copies the KERNAL's part of the zero page. Clobbers A and X.
.macro  copy_zero_page target, source
        .local next
        ldx #$100 - KERNAL_ZP
next:   lda source-1,x
        sta target-1,x
        dex
        bne next
.endmacro

.proc start_kernal
        lda LAST_DEVICE
        cmp #8
        bcs :+
        lda #8
:       sta device
        copy_zero_page kernal_zp, KERNAL_ZP
        set_word KERNAL_NMI, watchdog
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
        copy_zero_page engine_zp, KERNAL_ZP
        copy_zero_page KERNAL_ZP, kernal_zp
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
        lda CIA2_A
        and #<~SERIAL_LINES
        sta CIA2_A
        lda #Disk::no_drive
        ; Falls through.
.endproc

; Returns from the routine that called enter_kernal, with the Disk value in A, and Z set if it is fine.
.proc leave_kernal
        sei
        tay
        set_byte CIA2_NMI, $7F
        ldx kernal_stack
        txs
        set_byte BANKS, RAM_AND_IO
        copy_zero_page KERNAL_ZP, engine_zp
        jsr start_interrupts
        tya
        rts
.endproc

; Returns with Z set if the drive listens.
.proc find_drive
        jsr enter_kernal
        lda #Disk::fine
        beq leave_kernal        ; Always.
.endproc
