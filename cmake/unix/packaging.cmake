# What is installed on Linux and macOS, and the .deb.
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS shufflescope BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})

# The programs carry their own copies of these. The files are for the command line, and for teachers to start from.
install(DIRECTORY sample-data DESTINATION ${CMAKE_INSTALL_DATADIR}/shufflescope)
install(DIRECTORY resources/lessons DESTINATION ${CMAKE_INSTALL_DATADIR}/shufflescope/resources)

set(manual ${CMAKE_INSTALL_DATADIR}/doc/shufflescope)
install(FILES README.md README.zh-CN.md CHANGELOG.md LICENSE ${here}/copyright DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})

if(APPLE)
    # Inside the bundle, the command line finds the same Qt libraries as the window.
    install(TARGETS shufflescope-cli RUNTIME DESTINATION shufflescope.app/Contents/MacOS)
    # Qt 6.5 renamed this argument.
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET shufflescope FILENAME_VARIABLE deploy_script)
    else()
        qt_generate_deploy_app_script(TARGET shufflescope OUTPUT_SCRIPT deploy_script)
    endif()
    install(SCRIPT ${deploy_script})
    return()
endif()

install(TARGETS shufflescope-cli)
install(FILES resources/shufflescope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/icons/shufflescope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${here}/shufflescope.1 ${here}/shufflescope-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <no-reply@shufflescope.example>" CACHE STRING
    "Who answers for the .deb. Debian needs an address, and the default is one that receives nothing")
set(CPACK_PACKAGE_DESCRIPTION "ShuffleScope animates a job's records through partition, spill, merge and
group, with the user's own comparators and data, in English or Chinese.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/debian_documents.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-noto-cjk, qt6-qpa-plugins, qt6-translations-l10n")
# Without its plug-in for Qt 6, fcitx5 cannot type Chinese into the window.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fcitx5-frontend-qt6, ffmpeg")
