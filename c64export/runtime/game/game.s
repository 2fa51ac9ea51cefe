; The game around the engine, as one assembly unit.
;
; It runs with both ROMs banked out, and banks the KERNAL in only to use the disk. A routine clobbers A, X
; and Y unless it says otherwise. Screens hand over to each other with JMP.

        .macpack longbranch
        .include "engine.inc"
        .include "machine.inc"

        .include "catalogue.s"
        .include "start.s"
        .include "video.s"
        .include "text.s"
        .include "input.s"
        .include "sound.s"
        .include "disk.s"
        .include "packs.s"
        .include "picture.s"
        .include "scores.s"
        .include "round.s"
        .include "view.s"
        .include "actors.s"
        .include "marker.s"
        .include "status.s"
        .include "stroke.s"
        .include "scorecard.s"
        .include "menus.s"
