sixiron_test(app/editor sixiron_editor Qt6::Test)
