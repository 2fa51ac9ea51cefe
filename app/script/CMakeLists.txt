# The C++ build of Lua raises errors as exceptions, so destructors run when a script fails.
pkg_search_module(lua REQUIRED IMPORTED_TARGET lua5.4-c++ lua++5.4 lua-c++)

sixiron_sources(sources .)
add_library(sixiron_script STATIC ${sources})
sixiron_unite(sixiron_script)
target_link_libraries(sixiron_script PUBLIC sixiron_services PRIVATE PkgConfig::lua)
