# The part of ICU that Qt uses on Linux too: every encoding, and the order of Chinese names.
# ICU's own build would first compile all of it for this machine, to make data that its archive already holds.
cmake_minimum_required(VERSION 3.25)
project(Icu LANGUAGES CXX ASM)

set(source ${SOURCE}/source)
add_compile_definitions(U_STATIC_IMPLEMENTATION UCONFIG_ONLY_COLLATION=1 UCONFIG_NO_SERVICE=1)
include_directories(${source}/common)

file(GLOB common ${source}/common/*.cpp)
add_library(icuuc STATIC ${common})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)

file(GLOB collation ${source}/i18n/*col*.cpp)
foreach(name bocsu sortkey ucln_in)
    list(APPEND collation ${source}/i18n/${name}.cpp)
endforeach()
add_library(icuin STATIC ${collation})
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)
target_include_directories(icuin PRIVATE ${source}/i18n)

execute_process(COMMAND icupkg --list ${source}/data/in/icudt72l.dat OUTPUT_VARIABLE unused COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" unused "${unused}")
list(FILTER unused EXCLUDE REGEX "\\.cnv$|^cnvalias\\.icu$|^coll/(root|ucadata|zh|zh_CN|zh_Hans|zh_Hans_CN)\\.")
list(JOIN unused "\n" unused)
file(WRITE ${PROJECT_BINARY_DIR}/unused.txt "${unused}\n")
execute_process(COMMAND icupkg --remove unused.txt ${source}/data/in/icudt72l.dat icudt72l.dat
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${PROJECT_BINARY_DIR}/data.s
    ".section .rdata,\"dr\"\n.balign 16\n.globl icudt72_dat\nicudt72_dat:\n.incbin \"icudt72l.dat\"\n")
add_library(icudt STATIC ${PROJECT_BINARY_DIR}/data.s)

install(TARGETS icuuc icuin icudt)
install(DIRECTORY ${source}/common/unicode ${source}/i18n/unicode TYPE INCLUDE)
