# Assembles 6502 code at build time and embeds it, so that exporting needs no assembler.
# C++ reads the result through c64export/embedded.hpp. Relative paths start at the calling file.
find_program(CA65 ca65 REQUIRED)
find_program(LD65 ld65 REQUIRED)

# Makes the file at `path` readable as embeddedBytes(name).
function(sixiron_embed name path)
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY ${CMAKE_CURRENT_LIST_DIR})
    set_property(DIRECTORY APPEND PROPERTY SIXIRON_EMBEDDED_NAMES ${name})
    set_property(DIRECTORY APPEND PROPERTY SIXIRON_EMBEDDED_PATHS ${path})
endfunction()

# sixiron_assemble(NAME CONFIG file.cfg SOURCES file.s... [DEFINES SYMBOL=1...] [LIBRARIES c64.lib...]
#                  [LINKER_OPTIONS ...])
#
# Links the sources and embeds NAME.bin and NAME.lbl, the exported symbols as VICE labels. .include searches the
# source's folder, runtime/engine and runtime. The link map is left in build/c64export/6502/NAME.map.
function(sixiron_assemble name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" CONFIG "SOURCES;DEFINES;LIBRARIES;LINKER_OPTIONS")
    set(out ${CMAKE_CURRENT_BINARY_DIR}/6502/${name})
    set(runtime ${PROJECT_SOURCE_DIR}/c64export/runtime)
    file(MAKE_DIRECTORY ${out})
    cmake_path(ABSOLUTE_PATH arg_CONFIG BASE_DIRECTORY ${CMAKE_CURRENT_LIST_DIR})
    list(TRANSFORM arg_DEFINES PREPEND -D)

    set(objects)
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${CMAKE_CURRENT_LIST_DIR} NORMALIZE)
        cmake_path(GET source STEM stem)
        add_custom_command(OUTPUT ${out}/${stem}.o
            COMMAND ${CA65} ${arg_DEFINES} -I ${runtime}/engine -I ${runtime}
                --create-dep ${out}/${stem}.d -o ${out}/${stem}.o ${source}
            DEPENDS ${source} DEPFILE ${out}/${stem}.d COMMENT "Assembling ${name}/${stem}" VERBATIM)
        list(APPEND objects ${out}/${stem}.o)
    endforeach()

    sixiron_embed(${name}.bin ${out}.bin)
    sixiron_embed(${name}.lbl ${out}.lbl)
    add_custom_command(OUTPUT ${out}.bin ${out}.lbl BYPRODUCTS ${out}.map
        COMMAND ${LD65} ${arg_LINKER_OPTIONS} -C ${arg_CONFIG} -o ${out}.bin -Ln ${out}.lbl -m ${out}.map
            ${objects} ${arg_LIBRARIES}
        DEPENDS ${objects} ${arg_CONFIG} COMMENT "Linking ${name}.bin" VERBATIM)
endfunction()

# Compiles everything embedded so far into `target`.
function(sixiron_link_embedded target)
    get_property(names DIRECTORY PROPERTY SIXIRON_EMBEDDED_NAMES)
    get_property(paths DIRECTORY PROPERTY SIXIRON_EMBEDDED_PATHS)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} "-DNAMES=${names}" "-DPATHS=${paths}" -DOUTPUT=${output} -P ${script}
        DEPENDS ${paths} ${script} COMMENT "Embedding the 6502 code" VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
