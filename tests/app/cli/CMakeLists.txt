sixiron_test(app/cli sixiron_c64export)
add_dependencies(test_app_cli sixiron)
target_compile_definitions(test_app_cli PRIVATE SIXIRON_VERSION="${PROJECT_VERSION}")
