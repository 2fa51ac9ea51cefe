sixiron_test(app/export sixiron_services)
add_dependencies(test_app_export sixiron)
