sixiron_test(app/courses sixiron_services)
add_dependencies(test_app_courses sixiron)
