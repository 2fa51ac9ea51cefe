find_package(ZLIB REQUIRED)
pkg_check_modules(lz4 REQUIRED IMPORTED_TARGET liblz4)

sixiron_sources(sources)
add_library(sixiron_c64export STATIC ${sources})
target_link_libraries(sixiron_c64export PUBLIC sixiron_core PRIVATE PkgConfig::lz4 ZLIB::ZLIB)
