sixiron_test(app/emulator sixiron_services)
add_dependencies(test_app_emulator sixiron)
