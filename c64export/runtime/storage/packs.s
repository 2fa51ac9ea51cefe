; Finds, checks and unpacks the entries of packs, and asks the player for help when it cannot.
; Twin: pack/pack.cpp.

        .import _inflatemem
        .importzp sp
        .export sx_disk_trouble, sx_insert_disk

SPRITE_PACK = 0
TITLE_PACK = 1                  ; The first file after the boot file.
NO_PACK = $FF
PACK_COUNT = 4                  ; Offsets in a pack.
PACK_INDEX = 5

.struct Entry
        name     .res 4
        offset   .word
        packed   .word
        unpacked .word
        checksum .word
.endstruct

        .zeropage
checksum:    .res 2

        .segment "VARS"
loaded_pack: .res 1             ; The pack at the top of the arena.
loaded_at:   .res 2
disk_in_drive: .res 1
page_lost:   .res 1             ; Set when a message has taken the place of the page.
wanted_pack: .res 1
pack:        .tag Pack          ; Its record.
wanted_name: .res 4
entry:       .tag Entry         ; The entry found last, with its address in place of its offset.
c_stack:     .res 2             ; inflatemem takes its target from cc65's stack.

        .data
pack_name:   .byte "PACK 000"
PACK_NAME_SIZE = * - pack_name

        .code

.proc start_packs
        set_byte loaded_pack, NO_PACK
        set_byte disk_in_drive, 1
        lda #0
next:   jsr select_pack
        lda pack+Pack::disk
        bne :+
        jsr unlock_pack
:       ldx wanted_pack
        inx
        txa
        cmp pack_count
        bne next
        rts
.endproc

; Makes pack A the wanted one, and fetches its record.
.proc select_pack
        sta wanted_pack
        ldx #0
        stx source+1
    .repeat 3
        asl a
        rol source+1
    .endrepeat
        sta source
        add_words source, source, packs
        ldy #.sizeof(Pack) - 1
:       lda (source),y
        sta pack,y
        dey
        bpl :-
        rts
.endproc

; XORs the wanted pack with the key.
.proc unlock_pack
        lda key_length
        beq done
        copy_word source, pack+Pack::address
        copy_word count, pack+Pack::size
        ldx #0
again:  ldy #0
next:   lda (source,x)
        eor (key),y
        sta (source,x)
        increment source
        count_down count
        beq done
        iny
        cpy key_length
        bne next
        beq again
done:   rts
.endproc

; Sets `checksum` to the CRC-16/CCITT-FALSE of `count` bytes at `source`. With t = byte ^ high and
; u = t ^ t >> 4:  high = low ^ u << 4 ^ u >> 3,  low = u << 5 ^ u.
.proc compute_checksum
        set_word checksum, $FFFF
        ldy #0
next:   lda (source),y
        eor checksum+1
        sta temp
        lsr a
        lsr a
        lsr a
        lsr a
        eor temp
        sta temp
        lsr a
        lsr a
        lsr a
        eor checksum
        sta checksum+1
        lda temp
        asl a
        asl a
        asl a
        asl a
        tax
        eor checksum+1
        sta checksum+1
        txa
        asl a
        eor temp
        sta checksum
        iny
        bne :+
        inc source+1
:       count_down count
        bne next
        rts
.endproc

; Computes the checksum, and sets Z if it equals the word at `expected`.
.macro  test_checksum expected
        .local done
        jsr compute_checksum
        lda checksum
        cmp expected
        bne done
        lda checksum+1
        cmp expected+1
done:
.endmacro

; Spells A as the last three of `digits`.
.proc spell_byte
        sta number
        set_byte number+1, 0
        jmp to_digits
.endproc

; Returns with Z set if pack A is in memory.
.proc pack_is_here
        jsr select_pack
        lda pack+Pack::disk
        beq done
        lda wanted_pack
        cmp loaded_pack
done:   rts
.endproc

; Opens the wanted pack's file and reads `file_left` bytes of it to `file_at`. Returns as read_file does.
.proc read_pack_file
        lda wanted_pack
        jsr spell_byte
        ldx #2
:       lda digits+2,x
        sta pack_name+PACK_NAME_SIZE-3,x
        dex
        bpl :-
        lda #PACK_NAME_SIZE
        ldx #<pack_name
        ldy #>pack_name
        jmp read_file
.endproc

; Loads the wanted pack and checks its index. Returns a Disk value in A, with Z set if it is fine.
.proc load_pack
        set_byte loaded_pack, NO_PACK
        lda first_split
        cmp #TICK_LINE
        bne clear
        lda top_mode
        cmp #HIRES
        beq :+
clear:  jsr clear_page
:       jsr show_progress_bar
        copy_word file_at, pack+Pack::address
        copy_word file_left, pack+Pack::size
        jsr read_pack_file
        pha
        ldy #PROGRESS_ROW
        jsr clear_row
        pla
        bne done
        jsr unlock_pack

        copy_word source, pack+Pack::address
        set_word count, PACK_INDEX
        ldy #PACK_COUNT
        lda (source),y
        tax
:       add_byte count, .sizeof(Entry)
        dex
        bne :-
        test_checksum pack+Pack::checksum
        beq :+
        lda #Disk::damaged
        rts
:       lda wanted_pack
        sta loaded_pack
        copy_word loaded_at, pack+Pack::address
        lda pack+Pack::disk
        sta disk_in_drive
        lda #Disk::fine
done:   rts
.endproc

; Sets `entry` to the one of pack Y that is named by letter A and number X, with its checksum proved. It
; loads the pack if need be, and returns only when all is well.
.proc find_entry
        sta wanted_name
        sty wanted_pack
        txa
        jsr spell_byte
        ldx #2
:       lda digits+2,x
        sta wanted_name+1,x
        dex
        bpl :-

again:  lda wanted_pack
        jsr pack_is_here
        beq :+
        jsr load_pack
        bne trouble
:       copy_word source, pack+Pack::address
        ldy #PACK_COUNT
        lda (source),y
        tax
        add_byte source, PACK_INDEX
compare:
        ldy #3
:       lda (source),y
        cmp wanted_name,y
        bne other
        dey
        bpl :-

        ldy #.sizeof(Entry) - 1
:       lda (source),y
        sta entry,y
        dey
        bpl :-
        add_words entry+Entry::offset, entry+Entry::offset, pack+Pack::address
        copy_word source, entry+Entry::offset
        copy_word count, entry+Entry::packed
        test_checksum entry+Entry::checksum
        bne damaged
        rts

other:  add_byte source, .sizeof(Entry)
        dex
        bne compare
damaged:
        set_byte loaded_pack, NO_PACK
        lda #Disk::damaged
trouble:
        jsr sx_disk_trouble
        jmp again
.endproc

; Tells the player of the Disk value in A, and returns when they want another try.
.proc sx_disk_trouble
        pha
        cmp #Disk::damaged
        beq :+
        lda pack+Pack::disk
        cmp disk_in_drive
        beq :+
::sx_insert_disk:               ; Passed with the disk's number in A.
        ldx pilot
        cpx #Pilot::test
        bne :+
        sta disk_in_drive       ; A test tries once more, at once.
        pla
        rts
:       lda pilot
        cmp #Pilot::test
        bne :+
        set_byte EMULATOR_EXIT, 2
:       jsr clear_page
        set_byte page_lost, 1
        pla
        cmp #Disk::damaged
        jeq damaged
        lda disk_count
        cmp #2
        jcc missing
        print 13, 9, YELLOW, "INSERT DISK "
        lda pack+Pack::disk
        ldx #0
        jsr put_byte
        lda pack+Pack::disk
        cmp disk_in_drive
        jne ask
missing:
        print 7, 11, PINK, "CANNOT FIND FILE "
        jmp name
damaged:
        lda pack+Pack::disk
        bne :+
        print_centred 11, PINK, "THE PROGRAM IS DAMAGED. LOAD IT AGAIN."
        jmp ask
:       print 9, 11, PINK, "DAMAGED FILE: "
name:   print_on WHITE, "PACK "
        lda wanted_pack
        jsr spell_byte
        ldx #2
:       lda digits,x
        jsr put_char
        inx
        cpx #5
        bne :-
ask:    print_centred 15, LIGHT_GREY, "FIRE: TRY AGAIN"
        print_centred 17, GREY, "RUN/STOP: BACK TO THE TITLE"
        jsr wait_for_answer
        jcs title_screen
        jmp clear_page
.endproc

; Unpacks `entry` to the start of the arena.
.proc unpack_to_arena
        copy_word target, arena
        ; Falls through.
.endproc

; Unpacks `entry` to `target`, in the arena, and leaves `target` just past it. A pack's last entry may run
; over the pack, which is then no longer loaded.
.proc unpack
        jsr inflate
        add_words target, target, entry+Entry::unpacked
        lda loaded_at
        cmp target
        lda loaded_at+1
        sbc target+1
        bcs :+
        set_byte loaded_pack, NO_PACK
:       rts
.endproc

; Unpacks `entry` to `target`, under the I/O chips. The page must be all text.
.proc unpack_sprites
        sei
        set_byte BANKS, ALL_RAM
        jsr inflate
        set_byte BANKS, RAM_AND_IO
        cli
        rts
.endproc

.proc inflate
        copy_word c_stack, target
        set_word sp, c_stack
        lda entry+Entry::offset
        ldx entry+Entry::offset+1
        jmp _inflatemem
.endproc
