# What every program needs on Windows, the tests included. It is linked through shufflescope_base.
enable_language(RC)
add_compile_definitions(NOMINMAX TOML_HEADER_ONLY=1 ZIP_STATIC)
# The large unity files have more sections than a plain object file holds.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# LLD links many times faster than MinGW's own linker. A cross-compiler does not look for it on the PATH.
find_program(lld ld.lld REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/linker)
file(CREATE_LINK ${lld} ${PROJECT_BINARY_DIR}/linker/ld.lld SYMBOLIC)
add_link_options(-B${PROJECT_BINARY_DIR}/linker -fuse-ld=lld -s LINKER:--gc-sections)
# Each thread gets the stack that it has on Linux, which the limits on nesting in Java are made for.
add_link_options(LINKER:--stack,8388608)

add_library(windows_manifest OBJECT ${CMAKE_CURRENT_LIST_DIR}/manifest.rc)
target_include_directories(windows_manifest PRIVATE ${CMAKE_CURRENT_LIST_DIR})
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/manifest.rc
    PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/manifest.xml)

add_library(windows_thread_start OBJECT ${CMAKE_CURRENT_LIST_DIR}/thread_start.cpp)
target_link_options(windows_thread_start INTERFACE LINKER:--wrap=__gthr_win32_create)

add_library(windows_program INTERFACE)
foreach(part windows_manifest windows_thread_start)
    target_link_libraries(windows_program INTERFACE ${part} $<TARGET_OBJECTS:${part}>)
endforeach()

# theme.cpp loads these from beside the program.
set(font_sum_Regular b76b0433203017ca80401b2ee0dd69350349871c4b19d504c34dbdd80541690a)
set(font_sum_Bold faa5f3656a78b2e2d450d27fe8382c778bc2b6bb5ea29c986664a6a435056ceb)
foreach(weight Regular Bold)
    find_file(font_${weight} NotoSansCJK-${weight}.ttc PATHS /usr/share/fonts/opentype/noto NO_CMAKE_FIND_ROOT_PATH
        REQUIRED)
    file(SHA256 ${font_${weight}} sum)
    if(NOT sum STREQUAL font_sum_${weight})
        message(FATAL_ERROR "${font_${weight}} is not the font of Debian 12's fonts-noto-cjk.")
    endif()
    file(COPY ${font_${weight}} DESTINATION ${PROJECT_BINARY_DIR}/bin/fonts)
endforeach()
