; The game around the engine, as one assembly unit.
;
; It runs with both ROMs banked out, and banks the KERNAL in only to use the disk. A routine clobbers A, X
; and Y unless it says otherwise. Screens hand over to each other with JMP.

        .macpack longbranch
        .include "engine.inc"
        .include "rules.inc"
        .include "system/machine.inc"

        .include "storage/catalogue.s"
        .include "system/start.s"
        .include "system/video.s"
        .include "system/background.s"
        .include "system/text.s"
        .include "system/input.s"
        .include "system/sound.s"
        .include "storage/kernal.s"
        .include "storage/disk.s"
        .include "storage/packs.s"
        .include "storage/trouble.s"
        .include "system/picture.s"
        .include "storage/scores.s"
        .include "play/changes.s"
        .include "play/round.s"
        .include "play/queue.s"
        .include "play/chores.s"
        .include "play/capsules.s"
        .include "play/noises.s"
        .include "play/view.s"
        .include "play/actors.s"
        .include "play/marker.s"
        .include "play/status.s"
        .include "play/flight.s"
        .include "play/stroke.s"
        .include "play/scorecard.s"
        .include "menu/menus.s"
