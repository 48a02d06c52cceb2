find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
shufflescope_import(XlsxWriter xlsxwriter.h xlsxwriter)
shufflescope_import(LibZip zip.h zip)

# Java knows no job, and the engine no Java.
shufflescope_layer(base)
shufflescope_layer(storage USES base)
shufflescope_layer(java USES storage)
shufflescope_layer(record USES base)
shufflescope_layer(engine USES record storage)
shufflescope_layer(comparators USES engine java)
shufflescope_layer(job USES engine java)
shufflescope_layer(input USES job)
shufflescope_layer(project USES job comparators)
shufflescope_layer(snippets USES input project)
shufflescope_layer(rules USES snippets)
shufflescope_layer(trace USES rules)
shufflescope_layer(debugger USES trace)
shufflescope_layer(findings USES trace)
shufflescope_layer(inspection USES trace)
shufflescope_layer(lesson USES trace)
shufflescope_layer(export USES rules)
shufflescope_layer(worksheet USES trace)
shufflescope_layer(marking USES findings lesson export)
shufflescope_layer(authoring USES marking)

set(layers java storage record engine comparators job input project snippets rules trace debugger findings inspection
    lesson export worksheet marking authoring)
list(TRANSFORM layers PREPEND shufflescope_)
# Listing a file makes it a target that can be built by name.
add_library(shufflescope_core INTERFACE CMakeLists.txt)
add_dependencies(shufflescope_core ${layers})
target_link_libraries(shufflescope_core INTERFACE ${layers})
get_property(core_folders GLOBAL PROPERTY SHUFFLESCOPE_INCLUDE_RULES)
list(TRANSFORM core_folders REPLACE "=.*" "")
set_target_properties(shufflescope_core PROPERTIES SHUFFLESCOPE_MAY_INCLUDE "${core_folders}")

target_link_libraries(shufflescope_base PUBLIC Qt6::Core Threads::Threads $<TARGET_NAME_IF_EXISTS:windows_program>)
target_link_libraries(shufflescope_java PRIVATE ZLIB::ZLIB)
target_link_libraries(shufflescope_job PRIVATE tomlplusplus::tomlplusplus)
target_link_libraries(shufflescope_project PRIVATE LibZip ZLIB::ZLIB)
target_link_libraries(shufflescope_export PRIVATE XlsxWriter ZLIB::ZLIB)
target_link_libraries(shufflescope_marking PRIVATE ZLIB::ZLIB)

shufflescope_optimise_lightly(job debugger inspection lesson worksheet marking authoring)

# One precompiled header serves every layer.
target_precompile_headers(shufflescope_base PRIVATE
    <QCoreApplication> <QDir> <QHash> <QRegularExpression> <QSet> <QStringList> <algorithm> <any> <charconv> <deque>
    <functional> <list> <map> <memory> <mutex> <optional> <set> <span> <variant> <vector>)
foreach(layer ${layers})
    target_precompile_headers(${layer} REUSE_FROM shufflescope_base)
endforeach()

# The class library is at :/java.
file(GLOB_RECURSE class_library CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/java/*.java)
qt_add_resources(shufflescope_java class_library PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${class_library})

# Text that is filled in, such as the files of an exported Hadoop project, is at :/templates.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*)
qt_add_resources(shufflescope_snippets templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})

# Without this, GCC makes all of the interpreter's instructions share one jump, which a processor predicts badly.
set_source_files_properties(java/runtime/interpreter.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:--param=max-goto-duplication-insns=100;-fno-crossjumping;-fno-gcse>")
