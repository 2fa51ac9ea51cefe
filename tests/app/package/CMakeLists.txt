add_test(NAME app/package
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
set_tests_properties(app/package PROPERTIES TIMEOUT 1200)
# The test builds these against the installed libraries. This target tells the linter how to read them.
add_library(package_consumer OBJECT EXCLUDE_FROM_ALL consumer/main.cpp consumer/disk.cpp)
target_link_libraries(package_consumer PRIVATE Sixiron::c64export)
set_target_properties(package_consumer PROPERTIES UNITY_BUILD OFF)
