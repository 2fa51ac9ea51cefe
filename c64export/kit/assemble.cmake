# The kit's engine, with each setting of its two switches. Each is linked at two places; the bytes that
# differ are its relocation table, which relocation.cpp applies.
foreach(squares IN ITEMS 0 1)
    foreach(opcodes IN ITEMS 0 1)
        set(engine CONFIG engine.cfg SOURCES ../runtime/engine/engine.s
            DEFINES SX_QUARTER_SQUARES=${squares} SX_UNINTENDED_OPCODES=${opcodes})
        sixiron_assemble(kit-engine-${squares}${opcodes} ${engine} LINKER_OPTIONS
            -D SX_LINK_ADDRESS=0x1000 -D SX_LINK_WORKSPACE=0x8000 -D SX_LINK_ZERO_PAGE=0x02)
        sixiron_assemble(kit-engine-${squares}${opcodes}-moved ${engine} LINKER_OPTIONS
            -D SX_LINK_ADDRESS=0x1100 -D SX_LINK_WORKSPACE=0x8200 -D SX_LINK_ZERO_PAGE=0x05)
    endforeach()
endforeach()

# Whatever is embedded under kit/ goes into the kit's folder as it is.
file(GLOB engine_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/c64export/runtime/engine/*.s ${PROJECT_SOURCE_DIR}/c64export/runtime/engine/*.inc)
foreach(source IN LISTS engine_sources)
    cmake_path(GET source FILENAME name)
    sixiron_embed(kit/engine/${name} ${source})
endforeach()
sixiron_embed(kit/engine/engine.cfg engine.cfg)
sixiron_embed(kit/LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)

# And whatever is under kit.ENDING/, for the format with that ending.
sixiron_embed(kit.s/kit.cfg kit.cfg)
sixiron_embed(kit.h/sixiron.h sixiron.h)
sixiron_embed(kit.h/sixiron.s sixiron.s)
