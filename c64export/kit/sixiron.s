; What sixiron.h declares: the kit's routines and variables, in cc65's calling convention.

        .include "symbols.inc"
        .import _sx_kit_bytes, _memmove, pushax, popa
        .import __MAIN_START__, __MAIN_SIZE__, __BSS_RUN__, __BSS_SIZE__, __STACKSIZE__, __ZP_START__, __ZP_SIZE__

        .export _sx_install, _sx_set_hole, _sx_covered, _sx_step, _sx_mover_at, _sx_multiply
        .export _sx_init := sx_init, _sx_launch := sx_launch, _sx_next_lie := sx_next_lie
        .export _sx_lie := sx_lie, _sx_angle := sx_angle, _sx_power := sx_power, _sx_impact := sx_impact
        .export _sx_mover_count := sx_mover_count, _sx_mover_x := sx_mover_x, _sx_mover_y := sx_mover_y
        .export _sx_mover_angle := sx_mover_angle, _sx_coins := sx_coins, _sx_events := sx_events
        .exportzp _sx_x := sx_x, _sx_y := sx_y, _sx_vx := sx_vx, _sx_vy := sx_vy
        .exportzp _sx_status := sx_status, _sx_clock := sx_clock, _sx_broken := sx_broken, _sx_switches := sx_switches

room_start  = _sx_kit_bytes - SX_ROOM_BELOW
room_end    = _sx_kit_bytes + SX_KIT_SIZE + SX_ROOM_ABOVE
program_end = __BSS_RUN__ + __BSS_SIZE__
stack_end   = __MAIN_START__ + __MAIN_SIZE__

; A part of the kit must lie outside the program, or in the room that the kit's C file keeps inside it.
.macro  check_clear start, size, overlaps_program, overlaps_stack
        .assert start >= program_end || start + size <= __MAIN_START__ || (start >= room_start && start + size <= room_end), lderror, overlaps_program
        .assert start >= stack_end || start + size <= stack_end - __STACKSIZE__, lderror, overlaps_stack
.endmacro

        check_clear sx_kit, SX_KIT_SIZE, "the Sixiron kit overlaps the program; export it with another --address", "the Sixiron kit overlaps the C stack; export it with a lower --address"
        check_clear SX_WORKSPACE, SX_WORKSPACE_SIZE, "the Sixiron kit's workspace overlaps the program", "the Sixiron kit's workspace overlaps the C stack"
        .assert SX_ZERO_PAGE >= __ZP_START__ + __ZP_SIZE__, lderror, "the Sixiron kit's zero page overlaps cc65's; export it with a higher --zero-page"

        .code

_sx_install:
        lda #<sx_kit
        ldx #>sx_kit
        jsr pushax
        lda #<_sx_kit_bytes
        ldx #>_sx_kit_bytes
        jsr pushax
        lda #<SX_KIT_SIZE
        ldx #>SX_KIT_SIZE
        jmp _memmove

_sx_set_hole:
        jsr sx_set_hole
        jmp return_carry

_sx_covered:
        jsr sx_covered
return_carry:
        lda #0
        tax
        rol a
        rts

_sx_step:
        jsr sx_step
        ldx #0
        rts

_sx_mover_at:
        tax
        jmp sx_mover_at

_sx_multiply:
        pha
        jsr popa
        tay
        pla
        jsr sx_multiply
        tax
        lda sx_product
        rts
