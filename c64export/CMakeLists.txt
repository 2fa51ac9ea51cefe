find_package(ICU REQUIRED COMPONENTS uc i18n)

sixiron_sources(sources .)
add_library(sixiron_c64export STATIC ${sources})
sixiron_unite(sixiron_c64export)
target_precompile_headers(sixiron_c64export PRIVATE ${standard_headers})
target_link_libraries(sixiron_c64export
    PUBLIC sixiron_core
    PRIVATE ICU::i18n ICU::uc)

# A folder with 6502 code says in its assemble.cmake what to build from it and what to embed.
include(assembler.cmake)
file(GLOB_RECURSE recipes CONFIGURE_DEPENDS assemble.cmake)
foreach(recipe IN LISTS recipes)
    include(${recipe})
endforeach()
sixiron_link_embedded(sixiron_c64export)
