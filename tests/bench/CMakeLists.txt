if(SHUFFLESCOPE_APP)
    add_executable(window_bench window_bench.cpp)
    target_link_libraries(window_bench PRIVATE app_test_support)
endif()
