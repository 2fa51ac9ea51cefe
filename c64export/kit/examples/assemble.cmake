# The assemblers' examples are one program, in each one's spelling and under each one's own macros.

# The arguments after `name` are pairs: a regular expression, and what replaces it.
function(sixiron_kit_example name)
    foreach(part IN ITEMS game sprites picture variables)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${part}.s)
        file(READ ${CMAKE_CURRENT_LIST_DIR}/${part}.s text)
        string(APPEND game "${text}\n")
    endforeach()
    set(changes ${ARGN})
    while(changes)
        list(POP_FRONT changes pattern replacement)
        string(REGEX REPLACE "${pattern}" "${replacement}" game "${game}")
    endwhile()
    cmake_path(GET name FILENAME file)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${file}.in ${file} @ONLY)
    sixiron_embed(${name} ${CMAKE_CURRENT_BINARY_DIR}/${file})
endfunction()

set(macro_call "  (set|copy|add|locate) ")
sixiron_kit_example(kit.s/example.s)
sixiron_kit_example(kit.tas/example.tas ${macro_call} "  #\\1 " "@" "_")
sixiron_kit_example(kit/example.a ${macro_call} "  +\\1 " "\\.(byte|word)" "!\\1"
    "\\.if ([A-Z_]+)" "!if \\1 {" "\\.else" "} else {" "\\.endif" "}")
sixiron_embed(kit.h/example.c example.c)
