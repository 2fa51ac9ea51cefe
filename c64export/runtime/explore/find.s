; Finds a planet by its name.

        .segment "EXPLOREVARS"
sought:         .res NAME_LENGTH + 1
typed:          .res 1          ; Letters, since the prompt came up. Until the first, `sought` is the last name.
slack:          .res 1          ; 1 once a name need only begin with `sought`.
at_galaxy:      .res 1
at_index:       .res 1
steps_left:     .res 2

        .segment "EXPLORE"

.proc find_by_name
        set_byte typed, 0
show:   ldy #PROMPT_ROW
        jsr clear_row
        print 1, PROMPT_ROW, LABEL, "FIND "
        set_byte ink, YELLOW
        set_word string, sought
        jsr put_string
        print_on WHITE, ARROW_LEFT
        print 20, PROMPT_ROW, GREY, "TYPE, THEN RETURN"
wait:   jsr wait_tick           ; To read_input, some letters are commands.
        jsr read_key
        bne :+
        lda CIA1_A              ; So that a joystick alone is not caught here.
        and CIA1_B
        and #FIRE
        bne wait
        beq done                ; Always.
:       ldx typed
        cmp #KEY_RETURN
        beq search
        cmp #KEY_STOP
        beq done
        bcs letter
        txa
        beq end
        dex
        bpl end                 ; Always.
letter: cpx #NAME_LENGTH
        beq wait
        sta sought,x
        inx
end:    stx typed
        set_byte {sought,x}, 0
        jmp show

search: lda sought
        beq done
        set_byte slack, 0
        jsr look
        bcc found
        inc slack
        jsr look
        bcc found
        print 20, PROMPT_ROW, PINK, "NO SUCH PLANET   "
        set_byte typed, 0
        jmp wait
found:  lda at_index
        sta index
        lda at_galaxy
        cmp galaxy
        beq done
        sta galaxy
        jsr wait_for_release
        jmp chart_screen
done:   jsr wait_for_release
        jmp chart_screen::aim
.endproc

; Looks through all galaxies: for a new name from this one's first planet, and for the last name from the planet after
; the chosen one. Returns with the carry clear if it has found one, at `at_galaxy` and `at_index`.
.proc look
        lda galaxy
        sta at_galaxy
        jsr first_planet
        set_word steps_left, GALAXY_COUNT * 256
        set_byte at_index, 0
        lda typed
        bne next
:       jsr next_planet
        lda at_index
        cmp index
        beq step
        inc at_index
        bne :-                  ; Always.

next:   jsr planet_name
        ldx #<-1
:       inx
        lda sought,x
        beq ended
        cmp name,x
        beq :-
        bne miss                ; Always.
ended:  clc
        lda slack
        bne done
        lda name,x
        beq done
miss:   count_down steps_left
        sec
        beq done
step:   inc at_index
        bne next
        ldx at_galaxy
        inx
        txa
        and #GALAXY_COUNT - 1
        sta at_galaxy
        jsr first_planet
        jmp next
done:   rts
.endproc
