; Finds, checks and unpacks the entries of packs. Twin: pack/pack.cpp.

        .import _inflatemem
        .importzp sp

SPRITE_PACK = 0
TITLE_PACK = 1                  ; The first file after the boot file.
NO_PACK = $FF
PACK_INDEX = 5                  ; Its offset in a pack.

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
wanted_pack: .res 1
pack:        .tag Pack          ; Its record.
wanted_name: .res 4
entry:       .tag Entry         ; The entry found last, with its address in place of its offset.
c_stack:     .res 2             ; inflatemem takes its target from cc65's stack.

        .data
pack_name:   .byte "0:PACK 000"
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

; Sets `count` to the size of the wanted pack's header and index.
.proc measure_index
        set_word count, PACK_INDEX
        ldx pack+Pack::entries
:       add_byte count, .sizeof(Entry)
        dex
        bne :-
        rts
.endproc

; Reads the wanted pack's file to the place in `pack`, and checks its index. Returns as read_file does.
.proc read_pack
        set_byte loaded_pack, NO_PACK
        lda wanted_pack
        jsr spell_byte
        ldx #2
:       lda digits+2,x
        sta pack_name+PACK_NAME_SIZE-3,x
        dex
        bpl :-
        copy_word file_at, pack+Pack::address
        copy_word file_left, pack+Pack::size
        lda #PACK_NAME_SIZE
        ldx #<pack_name
        ldy #>pack_name
        jsr read_file
        bne done
        jsr unlock_pack
        copy_word source, pack+Pack::address
        jsr measure_index
        test_checksum pack+Pack::checksum
        beq :+
        lda #Disk::damaged
        rts
:       lda pack+Pack::disk
        sta disk_in_drive
        lda #Disk::fine
done:   rts
.endproc

; Knows the game's first disk by the index of the title's pack. Returns as read_file does.
.proc find_first_disk
        lda #TITLE_PACK
        jsr select_pack
        jsr measure_index
        copy_word pack+Pack::size, count
        jmp read_pack
.endproc

; Loads the wanted pack, and the scores if this is the first sight of their disk. Returns as read_file does.
.proc load_pack
        lda first_split
        cmp #TICK_LINE
        bne clear
        lda top_mode
        cmp #HIRES
        beq :+
clear:  jsr clear_page
:       copy_word count, pack+Pack::size
        jsr show_progress_bar
        jsr read_pack
        pha
        bne done
        lda wanted_pack
        sta loaded_pack
        copy_word loaded_at, pack+Pack::address
        jsr load_scores_once
done:   ldy #PROGRESS_ROW
        jsr clear_row
        pla
        rts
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
        bne failed
:       copy_word source, pack+Pack::address
        ldx pack+Pack::entries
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
failed: jsr sx_disk_trouble
        jmp again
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

; A 1541 loads more slowly than the C64 unpacks, so on a disk the code from play_code to program_end is packed.
; The file has its tail there instead: the catalogue, the sprites and then the packed code. This moves the tail
; up to program_end, last page first, and unpacks the code into the gap.
.proc unpack_play_code
        ldx tail_pages
        beq done
        set_byte VIC_BORDER, BLACK
        sta VIC_CONTROL_Y       ; The decoder's tables are on the screen.
        set_word source, play_code
        set_word target, program_end
        txa
        clc
        adc source+1
        sta source+1
        txa
        adc target+1
        sta target+1
        ldy #0
page:   dec source+1
        dec target+1
byte:   lda (source),y
        sta (target),y
        iny
        bne byte
        dex
        bne page
        set_word target, play_code
        copy_word entry+Entry::offset, packed_play
        jmp inflate
done:   rts
.endproc
