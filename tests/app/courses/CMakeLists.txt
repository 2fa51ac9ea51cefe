find_package(ZLIB REQUIRED)
sixiron_test(app/courses sixiron_services ZLIB::ZLIB)
add_dependencies(test_app_courses sixiron)
