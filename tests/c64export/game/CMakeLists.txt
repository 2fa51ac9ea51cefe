# These tests spend their time in VICE, where a sanitizer sees nothing. Being the longest, they start first.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES -fsanitize)
    sixiron_test(c64export/game sixiron_c64export)
    set_tests_properties(c64export/game PROPERTIES COST 1000)
endif()
