find_package(CLI11 REQUIRED)

sixiron_sources(sources)
add_executable(sixiron ${sources})
target_link_libraries(sixiron PRIVATE sixiron_services CLI11::CLI11
    $<TARGET_NAME_IF_EXISTS:sixiron_import> $<TARGET_NAME_IF_EXISTS:sixiron_script>)
# Parsing a command line takes no time, and CLI11 compiles far sooner this way.
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS SIXIRON_VERSION="${PROJECT_VERSION}")
