sixiron_test(app/film sixiron_services)
add_dependencies(test_app_film sixiron)
