# The tests for Windows run under Wine, where this machine's files are on drive Z.
set(tested_source Z:${tested_source})
set(tested_cli Z:${tested_cli})
set(tested_cmake Z:${PROJECT_BINARY_DIR}/host-tools/cmake.exe)
if(SHUFFLESCOPE_APP)
    set(offscreen_plugin Qt6::QOffscreenIntegrationPlugin)
endif()

add_executable(host_tool wine/host_tool.cpp)
target_link_libraries(host_tool PRIVATE Qt6::Core windows_program)
add_custom_command(TARGET host_tool POST_BUILD COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/host-tools)
foreach(tool cmake ffmpeg ffprobe pdftotext unzip)
    add_custom_command(TARGET host_tool POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:host_tool> ${PROJECT_BINARY_DIR}/host-tools/${tool}.exe)
endforeach()

# The tests load the bundled font from beside themselves, as the programs do.
file(CREATE_LINK ${PROJECT_BINARY_DIR}/bin/fonts ${CMAKE_CURRENT_BINARY_DIR}/fonts SYMBOLIC)
