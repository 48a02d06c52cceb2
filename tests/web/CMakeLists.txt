if(SHUFFLESCOPE_APP)
    add_executable(web_frames EXCLUDE_FROM_ALL web_frames.cpp)
    target_link_libraries(web_frames PRIVATE shufflescope_picture)
endif()
