; Tells the exporter where each part of the program is, in memory and in the linker's output. Twin: pack/program.cpp.

.macro  export_part name
        .local area
        .import .ident(.sprintf("__%s_START__", name)), .ident(.sprintf("__%s_LAST__", name))
        .import .ident(.sprintf("__%s_FILEOFFS__", name))
        .export .ident(.sprintf("%s_start", name)) := .ident(.sprintf("__%s_START__", name))
        .export .ident(.sprintf("%s_end", name)) := .ident(.sprintf("__%s_LAST__", name))
        .export .ident(.sprintf("%s_offset", name)) := .ident(.sprintf("__%s_FILEOFFS__", name))
.endmacro

; The same for a part whose variables follow it, from the segment `variables` on.
.macro  export_code name, variables
        export_part name
        .import .ident(.sprintf("__%s_RUN__", variables))
        .export .ident(.sprintf("%s_variables", name)) := .ident(.sprintf("__%s_RUN__", variables))
.endmacro

        export_part "STUB"
        export_code "LOW", "VARS"
        export_part "UNPACKER"
        export_part "BOOT"
        export_code "MENUS", "MENUVARS"
        export_code "EXPLORE", "EXPLOREVARS"
        export_part "DISK"
        export_part "CARTRIDGE"
        export_part "CORE"
        export_code "PLAY", "SXBSS"
        export_part "FILM"
        export_part "ROM"
        export_part "EAPI"

        .import __LOADER_RUN__, __CODE_RUN__, __INSTALLER_RUN__, __PLAYCODE_RUN__
        .export loader_start := __LOADER_RUN__, loader_end := __CODE_RUN__, installer_start := __INSTALLER_RUN__

        ; No other code may run at the address of one of the engine's labels: not BASIC's, nor a cartridge's.
        .assert __PLAYCODE_RUN__ <= __ROM_START__, lderror, "the engine reaches the ROMs"

; Makes a label that is "passed": a routine in the core, which does nothing and keeps everything.
.macro  landmark name
        .export name
        .pushseg
        .code
name:   rts
        .popseg
.endmacro
