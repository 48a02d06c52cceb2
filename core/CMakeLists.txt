find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
shufflescope_import(XlsxWriter xlsxwriter.h xlsxwriter)

shufflescope_library(shufflescope_core ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(shufflescope_core
    PUBLIC Qt6::Core
    PRIVATE Threads::Threads tomlplusplus::tomlplusplus XlsxWriter ZLIB::ZLIB)
target_precompile_headers(shufflescope_core PRIVATE
    <QCoreApplication> <QDir> <QHash> <QStringList> <algorithm> <functional> <map> <memory> <span> <variant> <vector>)

# Text that the library fills in, such as the files of an exported Hadoop project, is at :/templates.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*)
qt_add_resources(shufflescope_core templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})
