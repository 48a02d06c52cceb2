shufflescope_import(QScintilla Qsci/qsciscintilla.h qscintilla2_qt6)
target_link_libraries(QScintilla INTERFACE Qt6::Widgets)

# The picture, with no widget: the window and the command line both draw through it.
shufflescope_layer(picture FOLDERS language scene render USES core)
target_link_libraries(shufflescope_picture PUBLIC Qt6::Gui Qt6::Svg)
shufflescope_optimise_lightly(picture)
target_precompile_headers(shufflescope_picture PRIVATE
    <QCoreApplication> <QFontMetricsF> <QPainter> <QPainterPath> <algorithm> <functional> <memory> <span> <variant>)

foreach(language zh_CN zh_TW)
    set(source ${PROJECT_SOURCE_DIR}/i18n/shufflescope_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/shufflescope_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue} DEPENDS ${source})
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(shufflescope_picture translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

# The script, style and frame of an exported web page are at :/web.
file(GLOB web_page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/web/*)
qt_add_resources(shufflescope_picture web_page PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${web_page})

shufflescope_layer(commands FOLDERS cli USES picture)
shufflescope_optimise_lightly(commands)
target_precompile_headers(shufflescope_commands REUSE_FROM shufflescope_picture)
target_compile_definitions(shufflescope_commands PUBLIC SHUFFLESCOPE_VERSION="${PROJECT_VERSION}")

shufflescope_layer(window USES picture)
set_target_properties(shufflescope_window PROPERTIES AUTOMOC ON)
shufflescope_optimise_lightly(window)
target_link_libraries(shufflescope_window PUBLIC QScintilla Qt6::Charts Qt6::Concurrent Qt6::Widgets)
target_compile_definitions(shufflescope_window PUBLIC SHUFFLESCOPE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(shufflescope_window PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QFutureWatcher> <QLabel> <QPainter>
    <QPushButton> <QTableView> <QToolButton> <QtConcurrentRun> <span>)

# Samples, lessons and icons are compiled in, as :/sample-data and :/resources, so the program runs from anywhere.
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/sample-data/* ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/lessons/*
    ${PROJECT_SOURCE_DIR}/resources/style/*)
qt_add_resources(shufflescope_window bundled PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${bundled})

add_executable(shufflescope WIN32 MACOSX_BUNDLE window/main.cpp)
add_executable(shufflescope-cli cli/main.cpp)
if(MINGW)
    include(${PROJECT_SOURCE_DIR}/cmake/windows/shared_code.cmake)
else()
    target_link_libraries(shufflescope PRIVATE shufflescope_window)
    target_link_libraries(shufflescope-cli PRIVATE shufflescope_commands)
endif()

add_custom_target(shufflescope_lupdate
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DI18N=${PROJECT_SOURCE_DIR}/i18n
            -P ${PROJECT_SOURCE_DIR}/cmake/update_translations.cmake)
