sixiron_test(app/editor sixiron_editor Qt6::Test)
target_precompile_headers(test_app_editor PRIVATE
    <filesystem> <functional> <map> <set> <span> <QAction> <QApplication> <QLabel> <QPushButton> <QTest> <QWidget>
    "$<IF:$<VERSION_LESS:${Catch2_VERSION},3>,<catch2/catch.hpp$<ANGLE-R>,<catch2/catch_all.hpp$<ANGLE-R>>")
