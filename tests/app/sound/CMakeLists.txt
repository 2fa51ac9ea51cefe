sixiron_test(app/sound sixiron_services ${SIDPLAYFP})
# libsidplayfp is the judge of how a tune plays. The editor's door to it needs nothing else of the editor.
target_sources(test_app_sound PRIVATE
    ${PROJECT_SOURCE_DIR}/app/editor/sound/sid_player.cpp ${PROJECT_SOURCE_DIR}/tests/c64export/game/cabinet.cpp)
