; The unintended opcodes that the engine uses, each with its plain equivalent.

.if ::SX_UNINTENDED_OPCODES
        .setcpu "6502X"
.endif

; A = X = the byte at `address`.
.macro load_ax address
.if ::SX_UNINTENDED_OPCODES
        lax address
.else
        lda address
        tax
.endif
.endmacro

; X = the byte at `address` less a bias, which the program stores at `bias`. Clobbers A.
.macro load_x_less address, bias
.if ::SX_UNINTENDED_OPCODES
        lax address
bias = * + 1
        axs #0
.else
        lda address
        sec
bias = * + 1
        sbc #0
        tax
.endif
.endmacro

; A = (A & mask) >> 1
.macro and_lsr mask
.if ::SX_UNINTENDED_OPCODES
        alr #mask
.else
        and #mask
        lsr a
.endif
.endmacro
