find_library(SIDPLAYFP sidplayfp REQUIRED)
find_library(PORTAUDIO portaudio REQUIRED)

sixiron_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(sixiron_editor STATIC ${sources})
sixiron_unite(sixiron_editor elements)
set_target_properties(sixiron_editor PROPERTIES AUTOMOC ON)
target_link_libraries(sixiron_editor PUBLIC
    sixiron_c64export Qt6::Widgets Qt6::Svg Qt6::Charts sixiron_services sixiron_import sixiron_script)
target_link_libraries(sixiron_editor PRIVATE ${SIDPLAYFP} ${PORTAUDIO})

# The editor's time goes to Qt and to the core, so its own code is compiled for a short build.
target_compile_options(sixiron_editor PRIVATE ${optimise_lightly})
set(common_headers
    ${standard_headers} <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDockWidget>
    <QDoubleSpinBox> <QFileDialog> <QFormLayout> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit> <QListWidget>
    <QMainWindow> <QMenu> <QMessageBox> <QPainter> <QPainterPath> <QPushButton> <QSettings> <QTimer>
    <QToolButton> <QTreeWidget>)
target_precompile_headers(sixiron_editor PRIVATE ${common_headers})

file(GLOB_RECURSE bundled CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/courses/*
    ${PROJECT_SOURCE_DIR}/resources/templates/*.golf.json ${PROJECT_SOURCE_DIR}/resources/scripts/*.lua)
qt_add_resources(sixiron_editor bundled PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${bundled})

add_executable(sixiron-editor main.cpp)
target_compile_definitions(sixiron-editor PRIVATE SIXIRON_VERSION="${PROJECT_VERSION}")
target_link_libraries(sixiron-editor PRIVATE sixiron_editor)
