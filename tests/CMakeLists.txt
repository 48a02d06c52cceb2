find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(ZLIB REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The tests' own code takes far longer to optimise than to run.
add_compile_options($<$<CONFIG:Release>:-O0>)

# How the tests name the source tree and the tools that they call.
set(tested_source ${PROJECT_SOURCE_DIR})
set(tested_cli $<TARGET_FILE:shufflescope-cli>)
set(tested_cmake ${CMAKE_COMMAND})
if(MINGW)
    include(wine/wine.cmake)
endif()

# Each *_test.cpp under `folder` is a Qt Test program, linked with the helpers in `folder`/support.
function(shufflescope_tests folder)
    set(support ${folder}_test_support)
    file(GLOB support_sources CONFIGURE_DEPENDS ${folder}/support/*.cpp)
    add_library(${support} STATIC ${support_sources})
    shufflescope_unite_folders(${support})
    target_link_libraries(${support} PUBLIC ${ARGN})
    target_precompile_headers(${support} PRIVATE <QDir> <QFile> <QProcess> <QTemporaryDir> <QTest> <span>)

    add_custom_target(${folder}_tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_dependencies(${folder}_tests ${name})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES
            LABELS ${folder} TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1")
    endforeach()
endfunction()

shufflescope_tests(java shufflescope_java Qt6::Test)
target_compile_definitions(java_test_support PUBLIC SHUFFLESCOPE_SOURCE_DIR="${tested_source}")
add_executable(run_java java/run_java.cpp)
target_link_libraries(run_java PRIVATE java_test_support)

shufflescope_tests(core shufflescope_core LibZip Qt6::Test rapidcheck ZLIB::ZLIB)
target_compile_definitions(core_test_support PUBLIC SHUFFLESCOPE_SOURCE_DIR="${tested_source}")

if(SHUFFLESCOPE_APP)
    shufflescope_tests(app core_test_support shufflescope_window shufflescope_commands ${offscreen_plugin})
    target_compile_definitions(app_test_support PUBLIC
        SHUFFLESCOPE_CLI="${tested_cli}"
        SHUFFLESCOPE_CMAKE="${tested_cmake}"
        SHUFFLESCOPE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
    add_dependencies(app_tests shufflescope-cli)
endif()

get_property(rules GLOBAL PROPERTY SHUFFLESCOPE_INCLUDE_RULES)
set(check_layers ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)
add_test(NAME includes_go_one_way COMMAND ${check_layers} ${rules})
add_test(NAME a_wrong_include_is_found COMMAND ${check_layers} core/project=core/project,core/base,core/engine)
set_tests_properties(a_wrong_include_is_found PROPERTIES PASS_REGULAR_EXPRESSION "session.h includes core/java/")

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(web)
