# The .zip and the installer. Both hold one folder, with the programs at its top.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/packaging)
set(svg ${PROJECT_SOURCE_DIR}/resources/icons/shufflescope.svg)
set(icon ${made}/shufflescope.ico)
file(MAKE_DIRECTORY ${made})

foreach(size 16 20 24 32 40 48 64 256)
    add_custom_command(OUTPUT ${made}/${size}.png
        COMMAND rsvg-convert --width ${size} --height ${size} --output ${made}/${size}.png ${svg} DEPENDS ${svg})
    list(APPEND pictures ${made}/${size}.png)
endforeach()
list(TRANSFORM pictures REPLACE "(.*/256.png)" "--raw=\\1" OUTPUT_VARIABLE icon_arguments)
add_custom_command(OUTPUT ${icon} COMMAND icotool --create --output ${icon} ${icon_arguments} DEPENDS ${pictures})

# Qt's own translations and settings, which on Linux come with the system's Qt.
foreach(language zh_CN zh_TW)
    set(catalogue ${QT_HOST_PATH}/share/qt6/translations/qtbase_${language}.qm)
    set_source_files_properties(${catalogue} PROPERTIES QT_RESOURCE_ALIAS i18n/qt_${language}.qm)
    list(APPEND qt_files ${catalogue})
endforeach()
set_source_files_properties(${here}/qt.conf PROPERTIES QT_RESOURCE_ALIAS qt/etc/qt.conf)
add_library(windows_qt_files OBJECT)
target_link_libraries(windows_qt_files PRIVATE Qt6::Core)
qt_add_resources(windows_qt_files qt_files PREFIX / FILES ${qt_files} ${here}/qt.conf)
target_link_libraries(shufflescope_picture INTERFACE windows_qt_files $<TARGET_OBJECTS:windows_qt_files>)

foreach(program shufflescope shufflescope-cli)
    string(REPLACE "-cli" " command line" description ${program})
    string(REPLACE shufflescope ShuffleScope description ${description})
    configure_file(${here}/version.rc.in ${made}/${program}.rc @ONLY)
    add_library(${program}_version OBJECT ${made}/${program}.rc ${icon})
    set_source_files_properties(${made}/${program}.rc PROPERTIES OBJECT_DEPENDS ${icon})
    target_link_libraries(${program} PRIVATE ${program}_version)
endforeach()

install(TARGETS shufflescope shufflescope-cli shufflescope_dll RUNTIME DESTINATION .)
install(DIRECTORY ${PROJECT_BINARY_DIR}/bin/fonts sample-data DESTINATION .)
install(DIRECTORY resources/lessons DESTINATION resources)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND \"${here}/documents.sh\" \"${WINDOWS_CACHE}\" ${PROJECT_VERSION} \"\${CMAKE_INSTALL_PREFIX}\")")

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME shufflescope-${PROJECT_VERSION}-win64)
# CPack looks here for NSIS.template.in. Its own needs an administrator.
set(CPACK_MODULE_PATH ${here})
set(CPACK_INSTALLER_ICON ${icon})
