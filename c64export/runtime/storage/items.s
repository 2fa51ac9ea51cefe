; The one way to get at what is stored. An item is a list of chunks, each for an address that the exporter chose.
; Twin: pack/item.cpp.
;
; A back end has two steps. fetch_item may be slow, and writes only to the item's own room. place_item checks the
; item and puts its chunks in place. Each returns a Disk value in A, with Z set if it is fine.
;
; A chunk for the RAM under the I/O chips may be placed only while the page has no splits.

        .export fetch_item, place_item, find_in_memory, place_from_memory, memory_items, load_item

.enum Disk                      ; How a read or a write went.
        fine
        missing
        damaged
        no_disk                 ; From here on, nothing is known about the file.
        no_drive
        protected
        refused                 ; Any other failure to write.
        garbled                 ; The fast loader and the drive no longer understand each other.
.endenum

        .zeropage
item:        .res 2             ; The number of the one in hand.

        .segment "VARS"
page_lost:   .res 1             ; Set whenever the page is cleared.
fetched:     .res 1             ; Not 0 once the background has fetched `item`.

        .code

; The exporter points these at the back end.
fetch_item:
        jmp $FFFF
place_item:
        jmp $FFFF

; Returns with Z set if loading needs the KERNAL, which stops the interrupt and so the background too.
.proc loading_is_quick
        lda disk_count
        beq yes
        lda fast_loader
        rts
yes:    lda #1
        rts
.endproc

; Sets `item` to the one that is Y after the number in A and X, low byte first.
.proc choose_item
        sty item
        clc
        adc item
        sta item
        bcc :+
        inx
:       stx item+1
        rts
.endproc

; Loads the item whose number is in A and X, low byte first. It returns only when all is well.
.proc load_item
        ldy #0
        ; Falls through.
.endproc

; The same for the one that is Y after that.
.proc load_nth_item
        jsr choose_item
        jsr stop_line
        lsr fetched
        bcs place
again:  jsr loading_is_quick
        beq slowly
        jsr fetch_item
        jmp judge
slowly: jsr fetch_slowly
judge:  bne failed
place:  jsr place_item
        bne failed
        rts
failed: jsr meet_trouble
        jmp again
.endproc

; Starts to fetch `item` while the game goes on. After join_background, that must be the next to be loaded, or
; else drop_fetched be called.
.proc fetch_in_background
        lda #<thread
        ldx #>thread
        jmp start_background
thread: jsr fetch_item
        beq :+
        jsr forget_memory
        jmp end_background
:       inc fetched
        jmp end_background
.endproc

.proc drop_fetched
        lsr fetched
        bcs forget_memory
        rts
.endproc

; A fetch that came to nothing may have run over anything in the arena.
.proc forget_memory
        lda disk_count
        beq :+
        lda #0
        sta overlay_in
        sta picture_in
:       rts
.endproc

; The back end of a single file, whose items lie packed in memory.
.proc find_in_memory
        lda #Disk::fine
        rts
.endproc

.proc place_from_memory
        lda item
        asl a
        tax
        ldy #0
::memory_items = * + 1          ; The address of each.
:       lda $FFFF,x
        sta packed,y
        inx
        iny
        cpy #2
        bne :-
        jmp unpack_chunks
.endproc
