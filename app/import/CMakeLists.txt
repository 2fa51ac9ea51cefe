find_package(ZLIB REQUIRED)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 cairo-svg)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

sixiron_sources(sources .)
add_library(sixiron_import STATIC ${sources})
sixiron_unite(sixiron_import)
target_precompile_headers(sixiron_import PRIVATE ${standard_headers} <QImage> <QPainterPath>)
target_link_libraries(sixiron_import PUBLIC sixiron_services PRIVATE PkgConfig::rsvg PkgConfig::zstd ZLIB::ZLIB)
