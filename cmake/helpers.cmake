# A static library of every source file in and under some folders, less any main.cpp.
function(shufflescope_library name)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE header_patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
endfunction()

# An imported target for a library that ships no CMake package of its own.
function(shufflescope_import name header)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES qt6 HINTS ${QT6_INSTALL_PREFIX}/include REQUIRED)
    find_library(${name}_LIBRARY NAMES ${ARGN} HINTS ${QT6_INSTALL_PREFIX}/lib REQUIRED)
    add_library(${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()
