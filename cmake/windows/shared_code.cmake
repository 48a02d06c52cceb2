# Both programs run the code of one DLL, so that a package holds Qt, ICU and the engine only once.
add_library(shufflescope_dll SHARED ${CMAKE_CURRENT_LIST_DIR}/shared_code.def)
set_target_properties(shufflescope_dll PROPERTIES PREFIX "" OUTPUT_NAME shufflescope LINKER_LANGUAGE CXX)
target_link_libraries(shufflescope_dll PRIVATE shufflescope_commands shufflescope_window)
target_link_options(shufflescope_dll PRIVATE -static)

foreach(program shufflescope shufflescope-cli)
    target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${program} PRIVATE shufflescope_dll windows_program)
endforeach()
