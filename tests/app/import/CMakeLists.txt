sixiron_test(app/import sixiron_import)
add_dependencies(test_app_import sixiron)
