sixiron_sources(sources .)
add_library(sixiron_services STATIC ${sources})
target_link_libraries(sixiron_services PUBLIC sixiron_c64export Qt6::Core Qt6::Gui)
