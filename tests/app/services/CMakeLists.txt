sixiron_test(app/services sixiron_services)
