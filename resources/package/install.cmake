# What `cmake --install` puts where, and the .deb that CPack makes of it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${data}/doc/sixiron)

foreach(layer IN ITEMS core c64export)
    add_library(Sixiron::${layer} ALIAS sixiron_${layer})
    set_target_properties(sixiron_${layer} PROPERTIES EXPORT_NAME ${layer})
    target_compile_features(sixiron_${layer} INTERFACE cxx_std_20)
    install(TARGETS sixiron_${layer} EXPORT Sixiron INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sixiron)
endforeach()
install(CODE "
    set(SOURCE \"${PROJECT_SOURCE_DIR}\")
    set(DESTINATION \"${CMAKE_INSTALL_INCLUDEDIR}/sixiron\")
    cmake_path(ABSOLUTE_PATH DESTINATION BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")")
install(SCRIPT ${here}/headers.cmake)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Sixiron)
install(EXPORT Sixiron NAMESPACE Sixiron:: FILE SixironTargets.cmake DESTINATION ${config})
write_basic_package_version_file(SixironConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${here}/SixironConfig.cmake ${PROJECT_BINARY_DIR}/SixironConfigVersion.cmake DESTINATION ${config})
file(READ LICENSE mit_licence)
configure_file(${here}/copyright.in copyright @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${documents})

if(NOT SIXIRON_PROGRAMS)
    return()
endif()

install(TARGETS sixiron sixiron-editor)
install(DIRECTORY resources/ DESTINATION ${data}/sixiron PATTERN icons EXCLUDE PATTERN package EXCLUDE)
install(DIRECTORY docs DESTINATION ${documents})
file(GLOB guides CONFIGURE_DEPENDS *.md)
install(FILES ${guides} DESTINATION ${documents})

# The rest is for a Unix desktop.
if(NOT UNIX OR APPLE)
    return()
endif()
install(FILES ${here}/sixiron-editor.desktop DESTINATION ${data}/applications)
install(FILES ${here}/sixiron.xml DESTINATION ${data}/mime/packages)
install(FILES resources/icons/sixiron.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

# The program writes its own manual page, so the page lists every command and option.
set(pages ${PROJECT_BINARY_DIR}/man1)
file(COPY ${here}/sixiron-editor.1 DESTINATION ${pages})
install(CODE "
    execute_process(COMMAND \"$<TARGET_FILE:sixiron>\" manual OUTPUT_FILE \"${pages}/sixiron.1\"
        COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND gzip -9nkf sixiron.1 sixiron-editor.1 WORKING_DIRECTORY \"${pages}\"
        COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${pages}/sixiron.1.gz ${pages}/sixiron-editor.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_PACKAGE_NAME sixiron)
set(CPACK_PACKAGE_CONTACT "The Sixiron project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Draw side-view golf holes on other planets, tune their physics, prove that they
can be finished, and export a Commodore 64 disk that plays exactly what the
editor showed, or a kit for a build of your own.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "vice, open-roms, ffmpeg")
# For find_package(Sixiron).
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libbox2d-dev, libfmt-dev, libhwy-dev, libicu-dev, \
libpolyclipping-dev, libtbb-dev, nlohmann-json3-dev, pkg-config, zlib1g-dev")
include(CPack)
