sixiron_test(app/script sixiron_script)
