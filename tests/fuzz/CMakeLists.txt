option(SIXIRON_FUZZ "Link the libFuzzer programs, which need clang" OFF)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)

# A reader's own sources are compiled into its fuzzer, so that nothing else takes part in the coverage.
# Without SIXIRON_FUZZ the harness is only compiled, which keeps it in step with the reader.
function(sixiron_fuzzer name libraries)
    if(NOT SIXIRON_FUZZ)
        add_library(fuzz_${name} OBJECT ${name}.cpp)
        target_compile_options(fuzz_${name} PRIVATE ${do_not_optimise})
        target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR})
        return()
    endif()
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_executable(fuzz_${name} ${name}.cpp ${sources})
    target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(fuzz_${name} PRIVATE ${libraries} -fsanitize=fuzzer)
endfunction()

sixiron_fuzzer(project fmt::fmt core/course/*.cpp core/json/*.cpp)
sixiron_fuzzer(koala fmt::fmt c64export/art/picture.cpp)
sixiron_fuzzer(pack "fmt::fmt;ZLIB::ZLIB" c64export/pack/pack.cpp c64export/art/picture.cpp)
if(SIXIRON_PROGRAMS)
    sixiron_fuzzer(tiled "fmt::fmt;Qt6::Gui;PkgConfig::polyclipping"
        app/import/tiled*.cpp app/import/fit.cpp core/course/*.cpp core/json/*.cpp)
endif()
