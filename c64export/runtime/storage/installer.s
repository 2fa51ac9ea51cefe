; Puts the fast loader into the drive. A boot file has this, and so do the menus, for after a save.

        .import __DRIVECODE_LOAD__

WRITE_SIZE    = 32              ; Of one of the DOS's M-W commands.
FIRST_PART    = drive::rest - drive::start

        .segment "INSTALLER"

; Sets `fast_loader`, if the drive is of the 1541 family and alone on the bus. The KERNAL must be in. The commands go as
; file names, which every KERNAL sends rightly.
.proc install_fast_loader
        set_byte write_to, 0
part:   ldx write_to
        ldy #0
:       lda __DRIVECODE_LOAD__,x
        sta write_bytes,y
        inx
        iny
        cpy #WRITE_SIZE
        bne :-
        lda #write_bytes + WRITE_SIZE - write
        ldx #<write
        ldy #>write
        jsr command
        bcs done
        lda write_to
        adc #WRITE_SIZE
        sta write_to
        cmp #<FIRST_PART
        bcc part
        lda #write - execute
        ldx #<execute
        ldy #>execute
        jsr command

        ldx #0
        jsr hold_lines
        ldy #80                 ; A quarter of a second.
:       bit CIA2_A
        bvc there
        dex
        bne :-
        dey
        bne :-
done:   rts

there:  ldx #DATA_OUT
        jsr hold_lines
        jsr hold_lines
        set_word load_at, __DRIVECODE_LOAD__
        ldy #<FIRST_PART
        set_word load_left, drive::end - drive::rest
upload: lda (load_at),y
        jsr send_byte
        increment load_at
        count_down load_left
        bne upload

        jsr hold_lines
        ldy #12                 ; Any device answers ATN within a millisecond, and holds DATA until CLK goes.
:       ldx #ATN_OUT | CLOCK_OUT
        jsr hold_lines
        dey
        bne :-
        lda CIA2_A
        pha
        jsr hold_lines
        jsr stop_fast_loader::pause     ; The drive makes its tables.
        inc fast_loader
        pla
        bmi done
        jmp stop_fast_loader

; Sends the command that has length A and is at X, Y. Sets the carry if there is no drive.
command:
        jsr SETNAM
        lda #STATUS_CHANNEL
        tay
        ldx device
        jsr SETLFS
        jsr OPEN
        set_byte OPEN_FILES, 0  ; A CLOSE would speak to the drive again.
        rts

execute: .byte "M-E"
        .word drive::start
write:  .byte "M-W"
write_to: .word drive::start
        .byte WRITE_SIZE
write_bytes: .res ::WRITE_SIZE
.endproc
