# Files that are made from the C++ source are kept in the tree, so that the 6502 engine assembles by itself and
# the schema can be linked to. `./dev generate` writes them, and this test fails if one is out of date.
sixiron_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(generate ${sources})
set_target_properties(generate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test)
target_compile_options(generate PRIVATE ${do_not_optimise})
target_link_libraries(generate PRIVATE sixiron_test_support)
add_test(NAME generated COMMAND generate --check)
