cmake_minimum_required(VERSION 3.25)
project(ShuffleScope VERSION 0.1.0 DESCRIPTION "Shows what MapReduce does between map and reduce" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(SHUFFLESCOPE_APP "Build the window and the command line, not just the core library" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive-)
else()
    # Java rounds after every operation, so the compiler may not fuse a multiply with an add.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers -ffp-contract=off)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
include(cmake/helpers.cmake)

add_subdirectory(core)
if(SHUFFLESCOPE_APP)
    add_subdirectory(app)
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
