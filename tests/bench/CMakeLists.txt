find_package(benchmark REQUIRED)

# Each file here is a program that prints its figures. `./dev bench` builds and runs them.
add_custom_target(benchmarks)
file(GLOB files CONFIGURE_DEPENDS *.cpp)
foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    add_executable(bench_${name} ${file})
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    target_compile_definitions(bench_${name} PRIVATE QT_NO_KEYWORDS)
    target_link_libraries(bench_${name} PRIVATE sixiron_test_support sixiron_services benchmark::benchmark)
    add_dependencies(benchmarks bench_${name})
endforeach()

target_sources(bench_editor PRIVATE ${PROJECT_SOURCE_DIR}/tests/app/editor/fixture.cpp)
target_link_libraries(bench_editor PRIVATE sixiron_editor Qt6::Test)
target_sources(bench_loading PRIVATE ${PROJECT_SOURCE_DIR}/tests/c64export/game/cabinet.cpp)
