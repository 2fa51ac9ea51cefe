find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

# The work that tests wait for is in the libraries, so the tests themselves are compiled for a short build.
add_library(sixiron_test_options INTERFACE)
target_compile_options(sixiron_test_options INTERFACE ${do_not_optimise})
target_compile_definitions(sixiron_test_options INTERFACE QT_NO_KEYWORDS)
target_link_libraries(sixiron_test_options INTERFACE Catch2::Catch2 rapidcheck)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(sixiron_test_support STATIC ${support})
target_link_libraries(sixiron_test_support PUBLIC sixiron_core)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "SIXIRON_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SIXIRON_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

add_library(sixiron_test_main STATIC main.cpp)
target_link_libraries(sixiron_test_main PUBLIC sixiron_test_options sixiron_test_support)

# A test tagged [long] only gives more work to code that others reach, which would take a sanitizer minutes.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES -fsanitize)
    set(test_filter "~[long]")
endif()

# Makes one test program from a folder: core/math gives test_core_math. The other arguments are libraries.
function(sixiron_test folder)
    sixiron_sources(sources ${PROJECT_SOURCE_DIR}/tests/${folder})
    string(REPLACE / _ name ${folder})
    add_executable(test_${name} ${sources})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test)
    target_link_libraries(test_${name} PRIVATE sixiron_test_main ${ARGN})
    sixiron_unite(test_${name})
    add_test(NAME ${folder} COMMAND test_${name} ${test_filter})
    set_tests_properties(${folder} PROPERTIES TIMEOUT 1200)
endfunction()

# A folder with a CMakeLists.txt of its own describes itself; any other needs only its layer's library.
set(layers core c64export)
if(SIXIRON_PROGRAMS)
    list(APPEND layers app)
endif()
foreach(layer IN LISTS layers)
    file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${layer}/*)
    foreach(folder IN LISTS folders)
        if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
            add_subdirectory(${folder})
        else()
            sixiron_test(${folder} sixiron_${layer})
        endif()
    endforeach()
endforeach()

if(SIXIRON_PROGRAMS)
    add_subdirectory(bench)
endif()
add_subdirectory(fuzz)
add_subdirectory(generated)
