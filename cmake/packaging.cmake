include(GNUInstallDirs)

install(TARGETS shufflescope BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
if(APPLE)
    # Inside the bundle, the command line finds the same Qt libraries as the window.
    install(TARGETS shufflescope-cli RUNTIME DESTINATION shufflescope.app/Contents/MacOS)
else()
    install(TARGETS shufflescope-cli)
endif()

# The programs carry their own copies of these. The files are for the command line, and for teachers to start from.
install(DIRECTORY sample-data DESTINATION ${CMAKE_INSTALL_DATADIR}/shufflescope)
install(DIRECTORY resources/lessons DESTINATION ${CMAKE_INSTALL_DATADIR}/shufflescope/resources)

set(manual ${CMAKE_INSTALL_DATADIR}/doc/shufflescope)
install(FILES README.md README.zh-CN.md CHANGELOG.md LICENSE DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})

if(WIN32 OR APPLE)
    # Qt 6.5 renamed this argument.
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET shufflescope FILENAME_VARIABLE deploy_script)
    else()
        qt_generate_deploy_app_script(TARGET shufflescope OUTPUT_SCRIPT deploy_script)
    endif()
    install(SCRIPT ${deploy_script})
else()
    install(FILES resources/shufflescope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/icons/shufflescope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_PACKAGE_NAME shufflescope)
set(CPACK_PACKAGE_CONTACT "The ShuffleScope developers")
set(CPACK_PACKAGE_DESCRIPTION "ShuffleScope animates a job's records through partition, spill, merge and group,
with the user's own comparators and data, in English or Chinese.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-noto-cjk, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg")
include(CPack)
