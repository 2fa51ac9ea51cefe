sixiron_sources(sources .)
add_library(sixiron_import STATIC ${sources})
target_link_libraries(sixiron_import PUBLIC sixiron_services PRIVATE Qt6::Svg)
