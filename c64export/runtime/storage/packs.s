; The back end of a disk: items in files called packs, which the fast loader or the KERNAL reads a block at a time.
; Twin: pack/disk_game.cpp.

        .export fetch_from_disk, place_from_disk, export_stamp, pack_shift, key_length, key_at
        .exportzp block_left

BLOCK_DATA = $0802              ; A block's 254 bytes end with the page.
BLOCK_SIZE = 254
SCORES_A   = $FE                ; The files of scores count as packs with this number and the next.

.struct Header                  ; Before each item.
        stamp    .word          ; export_stamp plus its number.
        address  .word          ; Where it is fetched to.
        size     .word
        checksum .word
        check    .byte          ; Brings the sum in find_header to 0.
.endstruct

        .zeropage
block_left:  .res 1             ; Bytes of the block that are still to be taken.

        .segment "LOADER"
export_stamp: .res 2            ; Tells this export's items from any other's.
pack_shift:  .res 1             ; Takes an item's number to its pack's.
key_length:  .res 1
wanted_pack: .res 1
header:      .tag Header
skipping:    .res 1             ; Not 0 while read_bytes is to keep nothing.

; Opens pack A. These three return a Disk value in A, with Z set if it is fine.
.proc open_pack
        sta wanted_pack
        set_byte block_left, 0
        lda fast_loader
        jne open_quickly
        jmp open_slowly
.endproc

; Reads the next block to BLOCK_DATA, and sets `block_left`. There is none past the end, which counts as damage.
.proc next_block
        set_byte read_from, <BLOCK_DATA
        lda fast_loader
        jne read_quickly
        jmp read_slowly
.endproc

; Returns the Disk value that it is given in A, unless it finds the drive gone.
.proc close_pack
        pha
        ldx fast_loader
        beq :+
        jsr finish_request
        pla
        rts
:       cmp #Disk::no_drive
        beq :+
        jsr close_slowly
        beq :+
        tsx
        sta STACK+1,x
:       pla
        rts
.endproc

; Reads `load_left` bytes of the open pack to `load_at`. Returns as open_pack does. 17 cycles a byte.
.proc read_bytes
again:  lda load_left
        ora load_left+1
        beq done
        lda block_left
        bne take
        jsr next_block
        beq again
done:   rts

take:   ldx load_left+1
        bne :+
        cmp load_left
        bcc :+
        lda load_left
:       tax
        tay
        lda skipping
        bne taken
copy:   dey
::read_from = * + 1
        lda BLOCK_DATA,y
        sta (load_at),y
        tya
        bne copy
taken:  txa
        add_a load_at
        txa
        clc
        adc read_from
        sta read_from
        txa
        eor #$FF
        tax
        sec
        adc block_left
        sta block_left
        txa
        adc load_left           ; The last ADC set the carry.
        sta load_left
        bcs again
        dec load_left+1
        bcc again               ; Always.
.endproc

; Sets `wanted_pack` to that of `item`, and returns it in A.
.proc find_pack
        lda item+1
        sta load_at
        lda item
        ldx pack_shift
        beq done
:       lsr load_at
        ror a
        dex
        bne :-
done:   sta wanted_pack
        rts
.endproc

.proc fetch_from_disk
        jsr try
        beq done
        ldx fast_loader
        beq known
        cmp #Disk::no_disk
        bcs known
        lsr directory_known     ; The disk may have been changed.
try:    jsr find_pack
        jsr open_pack
        bne done
        jsr find_header
        bne :+
        jsr read_body
:       cmp #Disk::no_disk      ; Only a directory that cannot be read says that.
        bne :+
        lda #Disk::damaged
:       jmp close_pack
known:  tax
done:   rts
.endproc

; Reads on to the header of `item`. Returns as open_pack does.
.proc find_header
        set_byte skipping, 0
        sta load_left+1
        set_byte load_left, .sizeof(Header)
        set_word load_at, header
        jsr read_bytes
        bne done
        ldx #.sizeof(Header) - 1
:       cmp #$80
        rol a
        eor header,x
        dex
        bpl :-
        tax
        bne damaged
        clc
        lda export_stamp
        adc item
        tax
        lda export_stamp+1
        adc item+1
        tay
        txa
        sec
        sbc header+Header::stamp
        sta skipping            ; The items still to pass.
        tya
        sbc header+Header::stamp+1
        bne damaged
        lda skipping
        beq done
        jsr read_body
        beq find_header
done:   rts
damaged:
        lda #Disk::damaged
        rts
.endproc

.proc read_body
        jsr point_at_body
        jmp read_bytes
.endproc

.proc point_at_body
        ldx #3
:       lda header+Header::address,x
        sta load_at,x
        dex
        bpl :-
        .assert load_left = load_at + 2, error, "the copy misses the size"
        rts
.endproc

.proc place_from_disk
        jsr point_at_body
        jsr compute_checksum
        lda checksum
        cmp header+Header::checksum
        bne find_header::damaged
        lda checksum+1
        cmp header+Header::checksum+1
        bne find_header::damaged
        lda key_length
        beq :+
        jsr unlock_item
:       copy_word packed, header+Header::address
        jmp unpack_chunks
.endproc

        .segment "KERNAL"       ; The core's own item has no key, so a boot file can do without this.

; XORs the item with the key.
.proc unlock_item
        jsr point_at_body
        ldy #0
again:  ldx #0
next:   lda (load_at),y
::key_at = * + 1
        eor $FFFF,x
        sta (load_at),y
        increment load_at
        count_down load_left
        beq done
        inx
        cpx key_length
        bne next
        beq again               ; Always.
done:   rts
.endproc
