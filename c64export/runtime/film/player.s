; Plays a film. The main loop keeps the ring full, and the interrupt draws each picture when it is due.
; Twin: pack/film_items.cpp.

        .export film_item, film_stream, film_items, choose_film

MAX_FILMS    = 7
EXTRAS_PAGE  = 3
HEAD_START   = 16               ; Blocks in the ring before the first picture.
FILM_HEADER  = FILM_SHAPES + 249
FILM_BACKGROUND = FILM_HEADER
FILM_TICKS   = FILM_HEADER + 1
FILM_BLOCKS  = FILM_HEADER + 2
CHAIN_START  = $A5
MOST_OWED    = 8                ; Ticks. Any more that a picture is late by are not made up.
SPACE_ROW    = $7F              ; With it in CIA1_A, the space bar pulls the same line of CIA1_B as fire.

        landmark sx_film_frame  ; Passed when a picture has been on the screen for its time.

        .segment "MENUS"
film_items:     .res 2 * MAX_FILMS

; Plays film A, from 0.
.proc choose_film
        asl a
        tay
        lda film_items,y
        ldx film_items+1,y
        jmp play_film
.endproc

.proc show_extras
        lda #EXTRAS_PAGE
        jmp show_page
.endproc

        .rodata                 ; There is room here.

; Returns only if the game is not to start on a film.
.proc boot_film
        ldx #0
        lda start_film
        bne play_film
        rts
.endproc

; Plays the film whose first item is in A and X, low byte first. That brings its tune and the rest of this code.
.proc play_film
        pha
        txa
        pha
        lda #0
        jsr play_music
        pla
        tax
        pla
        jsr load_item
        jmp run_film
.endproc

        .segment "FILM"
film_item:      .res 2
film_stream:    .res 2          ; Its item.
blocks_to_load: .word 9         ; Until the header has come.
blocks_loaded:  .byte <-8       ; Into the ring, modulo 256. The shapes come first.
block_page:     .byte >FILM_SHAPES
ticks_owed:     .res 1
drawing:        .res 1
film_over:      .res 1
fire_was_up:    .res 1

.proc run_film
        jsr loading_is_quick
        bne :+
        jsr play_music          ; With 0: the KERNAL would chop a tune to pieces.
:       jsr clear_page
        print_centred 12, DARK_GREY, "FIRE SKIPS THE FILM"
        jsr try_film
        beq done
        jsr meet_trouble
        lda film_item
        ldx film_item+1
        jmp play_film

done:   jsr clear_page
        lda title_cue
        jsr play_music
        lda #>(show_extras - 1) ; The play code's tables take the place of this.
        pha
        lda #<(show_extras - 1)
        pha
        jmp need_menus
.endproc

; Returns once the film has ended or been skipped, with a Disk value in A, and Z set if it is fine.
.proc try_film
        jsr start_decoder
        copy_word item, film_stream
        lda disk_count
        bne disk
        jsr open_in_rom
        jsr stream_film
        beq done                ; Always.

disk:   jsr find_pack
        jsr open_pack
        bne done
        set_word after_slow_byte, watch_fire
        jsr find_header
        bne :+
        jsr stream_film
:       pha
        set_word after_slow_byte, READST
        jsr start_interrupts
        pla
        jsr close_pack
done:   pha
        jsr start_interrupts
        pla
        rts
.endproc

; Returns as try_film does.
.proc stream_film
        jsr load_film_block
        bne done
        sec
        lda FILM_BLOCKS
        sbc #1
        sta blocks_to_load
        lda FILM_BLOCKS+1
        sbc #0
        sta blocks_to_load+1
start:  jsr load_film_block
        bne done
        jsr read_skip
        lda film_over
        bne over
        lda blocks_to_load
        ora blocks_to_load+1
        beq :+
        lda blocks_loaded
        cmp #HEAD_START
        bne start
:       jsr clear_page
        lda FILM_BACKGROUND
        sta VIC_BACKGROUND
        lda #MULTICOLOUR
        sta VIC_CONTROL_X
        sta top_mode
        jsr draw_film

        ; The KERNAL stops the interrupt, and leaves the core's behind. So it gets its turn only when it must.
again:  sei
        set_word IRQ_VECTOR, film_interrupt
        cli
wait:   lda film_over
        bne over
        lda blocks_to_load
        ora blocks_to_load+1
        beq wait
        jsr loading_is_quick
        bne room
        jsr picture_is_in
        bcs wait
room:   sec
        lda blocks_loaded
        sbc blocks_used
        cmp #RING_BLOCKS
        bcs wait
        jsr load_film_block
        beq again
done:   rts
over:   lda #Disk::fine
        rts
.endproc

; Returns as try_film does. On a disk each byte is XORed with the one before, so any damage shows in the last.
.proc load_film_block
        lda block_page
        ldx disk_count
        bne disk
        sta load_at+1
        stx load_at
        set_word load_left, BLOCK_SIZE
        jsr read_rom
        beq loaded              ; Always.

disk:   sta store+2
        jsr next_block
        bne done
        lda #CHAIN_START
        ldy #0
:       eor BLOCK_DATA,y
store:  sta FILM_RING,y
        iny
        cpy #BLOCK_SIZE
        bne :-
        tax
        bne damaged
        lda block_left
        cmp #BLOCK_SIZE
        bne damaged

loaded: inc blocks_loaded
        ldx block_page
        inx
        cpx #>FILM_RING + RING_BLOCKS
        bne :+
        ldx #>FILM_RING
:       stx block_page
        count_down blocks_to_load
        lda #Disk::fine
done:   rts
damaged:
        lda #Disk::damaged
        rts
.endproc

; Sets the carry if all of the next picture is in the ring, or there is none.
.proc picture_is_in
        lda blocks_needed
        cmp #NO_MORE_PICTURES
        beq done
        clc
        lda blocks_loaded
        sbc blocks_used
        cmp blocks_needed
done:   rts
.endproc

.proc read_skip
        jsr read_input
        and #FIRE | PAUSE
        beq :+
        sta film_over
:       rts
.endproc

; Stands in for READST after each byte that the KERNAL reads, since a block takes it longer than a press of fire.
.proc watch_fire
        set_byte CIA1_A, SPACE_ROW
        lda CIA1_A
        and CIA1_B
        and #FIRE
        bne up
        lda fire_was_up
        ora film_over
        sta film_over
        jmp READST
up:     sta fire_was_up
        jmp READST
.endproc

; Drawing takes up to three frames, so it lets the later ticks interrupt it.
.proc film_interrupt
        pha
        push_x_and_y
        set_byte VIC_IRQ, 1
        jsr count_tick
        bcc :+
        jsr read_skip
        lda ticks_owed
        cmp #MOST_OWED
        bcs :+
        inc ticks_owed
:       lda drawing
        ora film_over
        bne done
        jsr picture_is_in
        bcc done
        lda ticks_owed
        sbc FILM_TICKS
        bcc done
        sta ticks_owed
        jsr sx_film_frame
        lda blocks_needed
        cmp #NO_MORE_PICTURES
        bne :+
        sta film_over
        beq done                ; Always.
:       inc drawing
        cli
        jsr draw_film
        sei
        dec drawing
done:   pull_y_and_x
        pla
        rti
.endproc
