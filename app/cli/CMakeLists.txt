find_package(CLI11 REQUIRED)

sixiron_sources(sources .)
add_executable(sixiron ${sources})
sixiron_unite(sixiron commands)
target_precompile_headers(sixiron PRIVATE ${standard_headers} <QString>)
target_link_libraries(sixiron PRIVATE sixiron_services CLI11::CLI11 sixiron_import sixiron_script)
# CLI11 compiles sooner at -O1. Not -O0: the linker would give this file's slow std::string to the whole program.
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "${optimise_lightly}" COMPILE_DEFINITIONS SIXIRON_VERSION="${PROJECT_VERSION}")
