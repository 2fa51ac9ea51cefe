cmake_minimum_required(VERSION 3.25)
project(Sixiron VERSION 0.1.0 DESCRIPTION "Level editor and physics sandbox for golf on the C64" LANGUAGES CXX)

option(SIXIRON_PROGRAMS "Build the editor and the command line, which need Qt" ON)
option(SIXIRON_TESTS "Build the tests and benchmarks" ON)
option(SIXIRON_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# No fused multiply-add: a planet's constants must round alike on every machine.
# The two variables are for code whose speed matters less than the time that it takes to compile.
if(MSVC)
    add_compile_options(/W3 /fp:strict /utf-8 $<$<BOOL:${SIXIRON_WERROR}>:/WX>)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wconversion -ffp-contract=off $<$<BOOL:${SIXIRON_WERROR}>:-Werror>)
    set(optimise_lightly $<$<NOT:$<CONFIG:Debug>>:-O1>)
    set(do_not_optimise -O0)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold SIXIRON_MOLD)
    add_link_options($<$<BOOL:${SIXIRON_MOLD}>:-fuse-ld=mold>)
endif()
find_package(PkgConfig REQUIRED)

# Sets `variable` to every C++ file under the folder.
function(sixiron_sources variable folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# With CMAKE_UNITY_BUILD, compiles each of the target's folders as one file, which halves a first build.
# The other arguments are folders to leave apart, where each file gives the same names to its own parts.
function(sixiron_unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        if(name AND NOT name IN_LIST ARGN)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
        endif()
    endforeach()
endfunction()

# Most files spend most of their time on these, so each library parses them once.
set(standard_headers <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <string> <variant> <vector> <fmt/format.h>)

add_subdirectory(core)
add_subdirectory(c64export)
if(SIXIRON_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Charts Test)
    add_subdirectory(app)
endif()
include(resources/package/install.cmake)
if(SIXIRON_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
