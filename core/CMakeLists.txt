find_package(box2d 2.4 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(polyclipping REQUIRED IMPORTED_TARGET GLOBAL polyclipping)

sixiron_sources(sources .)
add_custom_command(OUTPUT fingerprint.cpp DEPENDS ${sources} cache/fingerprint.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=fingerprint.cpp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/cache/fingerprint.cmake)
add_library(sixiron_core STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/fingerprint.cpp)
sixiron_unite(sixiron_core elements)
target_precompile_headers(sixiron_core PRIVATE ${standard_headers})
target_include_directories(sixiron_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(sixiron_core
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json TBB::tbb PkgConfig::polyclipping
    PRIVATE box2d::box2d hwy::hwy ZLIB::ZLIB)

# Highway includes this file in itself, once for each instruction set.
set_source_files_properties(engine/batch/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# GCC 12 builds every vector constant from an integer register, in the loop, unless it is tuning for a CPU
# on which that is slow. This chooses no instructions; Highway does that when the program runs.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set_source_files_properties(engine/batch/kernel.cpp PROPERTIES
        COMPILE_OPTIONS -mtune=btver2 SKIP_PRECOMPILE_HEADERS ON)
endif()

# It reads no file, and would take clang's sanitizers longer to compile than all the rest.
if(SIXIRON_FUZZ)
    set_source_files_properties(engine/batch/kernel.cpp PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=all SKIP_PRECOMPILE_HEADERS ON)
endif()
