; What the two kinds of tune share.
;
; A tune's entry is called with C set once, to start it, with A = 1 on NTSC and 0 on PAL. Then it is called with C
; clear 50 times a second, with A = 0, SID_DISTURBED or SID_BORROWED. It clobbers A, X and Y, and no zero page.

        .include "system/machine.inc"
        .include "audio/sid.inc"

; drift = 19/512 of the frequency in `low` and `high`, which is how much faster NTSC's clock is, within 2 cents.
; About 70 cycles. Clobbers A.
.macro  find_drift low, high
        lda high
        lsr a
        lsr a
        lsr a
        lsr a
        lsr a
        sta drift+1
        lda low
        sta drift
        lda high
    .repeat 3
        asl drift
        rol a
    .endrepeat
        sta drift               ; 16/512
        lda high
        lsr a
        adc high                ; 3/512
        bcc :+
        inc drift+1
        clc
:       adc drift
        sta drift
        bcc :+
        inc drift+1
:
.endmacro
