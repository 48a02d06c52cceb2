# zlib, whose own build for Windows needs a folder that Debian's archive leaves out.
cmake_minimum_required(VERSION 3.25)
project(Zlib LANGUAGES C)

file(GLOB sources ${SOURCE}/*.c)
add_library(z STATIC ${sources})
target_compile_options(z PRIVATE -O2)
install(TARGETS z)
install(FILES ${SOURCE}/zconf.h ${SOURCE}/zlib.h TYPE INCLUDE)
