find_library(SNDFILE sndfile REQUIRED)
find_library(SOXR soxr REQUIRED)
find_library(FLITE flite REQUIRED)
find_library(FLITE_VOICE flite_cmu_us_rms REQUIRED)

sixiron_sources(sources .)
add_library(sixiron_services STATIC ${sources})
target_link_libraries(sixiron_services PUBLIC sixiron_c64export Qt6::Core Qt6::Gui)
target_link_libraries(sixiron_services PRIVATE ${SNDFILE} ${SOXR} ${FLITE_VOICE} ${FLITE})
