# oneTBB has members named like Qt's `emit` and `signals` macros.
add_compile_definitions(QT_NO_KEYWORDS)

add_subdirectory(services)
add_subdirectory(import)
add_subdirectory(script)
add_subdirectory(cli)
add_subdirectory(editor)
