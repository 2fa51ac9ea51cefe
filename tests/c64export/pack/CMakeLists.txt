find_package(ZLIB REQUIRED)
sixiron_test(c64export/pack sixiron_c64export ZLIB::ZLIB)
