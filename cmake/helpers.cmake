# With CMAKE_UNITY_BUILD, compiles the target's sources of each folder as one file, so that the headers are read once.
# Unlike batches of a fixed size, a new file then changes nothing for the other folders.
function(shufflescope_unite_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# shufflescope_layer(NAME [FOLDERS folder...] [USES layer...])
#
# Makes shufflescope_NAME, a static library of every source file in and under its folders, less any main.cpp. The
# default folder is NAME. It links the layers that it uses, which must be declared before it, so there is no cycle.
# It may include from those, and from what they use; tests/check_layers.cmake holds it to that.
function(shufflescope_layer layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES")
    set(name shufflescope_${layer})
    if(NOT arg_FOLDERS)
        set(arg_FOLDERS ${layer})
    endif()
    list(TRANSFORM arg_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM arg_FOLDERS APPEND "/*.h" OUTPUT_VARIABLE header_patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    shufflescope_unite_folders(${name})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)

    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
    list(TRANSFORM arg_FOLDERS PREPEND "${parent}/")
    set(allowed ${arg_FOLDERS})
    foreach(used ${arg_USES})
        get_target_property(below shufflescope_${used} SHUFFLESCOPE_MAY_INCLUDE)
        list(APPEND allowed ${below})
        target_link_libraries(${name} PUBLIC shufflescope_${used})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${name} PROPERTIES SHUFFLESCOPE_MAY_INCLUDE "${allowed}")
    list(JOIN allowed "," allowed)
    list(TRANSFORM arg_FOLDERS APPEND "=${allowed}" OUTPUT_VARIABLE rules)
    set_property(GLOBAL APPEND PROPERTY SHUFFLESCOPE_INCLUDE_RULES ${rules})
endfunction()

# For layers whose time is spent in Qt or in the engine: -O1 compiles them in about half the time of -O3.
function(shufflescope_optimise_lightly)
    foreach(layer ${ARGN})
        target_compile_options(shufflescope_${layer} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
    endforeach()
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
