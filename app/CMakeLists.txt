# oneTBB has members named like Qt's `emit` and `signals` macros.
add_compile_definitions(QT_NO_KEYWORDS)

foreach(folder IN ITEMS services import script cli editor)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
