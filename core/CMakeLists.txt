find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
shufflescope_import(XlsxWriter xlsxwriter.h xlsxwriter)
shufflescope_import(LibZip zip.h zip)

shufflescope_library(shufflescope_base base)
target_link_libraries(shufflescope_base PUBLIC Qt6::Core)

# The class library is at :/java.
shufflescope_library(shufflescope_java java)
target_link_libraries(shufflescope_java PUBLIC shufflescope_base PRIVATE ZLIB::ZLIB)
target_precompile_headers(shufflescope_java PRIVATE
    <QHash> <QStringList> <algorithm> <any> <deque> <functional> <list> <map> <memory> <optional> <span> <vector>)
file(GLOB_RECURSE class_library CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/java/*.java)
qt_add_resources(shufflescope_java class_library PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${class_library})

shufflescope_library(shufflescope_core engine export findings input job lesson project record rules snippets storage trace)
target_link_libraries(shufflescope_core
    PUBLIC shufflescope_java
    PRIVATE LibZip Threads::Threads tomlplusplus::tomlplusplus XlsxWriter ZLIB::ZLIB)
target_precompile_headers(shufflescope_core PRIVATE
    <QCoreApplication> <QDir> <QHash> <QStringList> <algorithm> <functional> <map> <memory> <span> <variant> <vector>)

# Text that the library fills in, such as the files of an exported Hadoop project, is at :/templates.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*)
qt_add_resources(shufflescope_core templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})
