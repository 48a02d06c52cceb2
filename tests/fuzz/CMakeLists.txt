if(NOT SHUFFLESCOPE_FUZZ)
    return()
endif()

# Only the part of core that the targets reach, since instrumented code is slow to build.
find_package(tomlplusplus REQUIRED)
set(core ${PROJECT_SOURCE_DIR}/core)
shufflescope_library(fuzzed_core ${core}/base ${core}/record ${core}/job ${core}/java)
target_link_libraries(fuzzed_core PUBLIC Qt6::Core PRIVATE tomlplusplus::tomlplusplus)
target_precompile_headers(fuzzed_core PRIVATE <QHash> <QStringList> <algorithm> <deque> <functional> <map> <memory>)

add_executable(java_fuzzer java_fuzzer.cpp ../core/support/java_runs.cpp)
add_executable(job_fuzzer job_fuzzer.cpp)
foreach(fuzzer java_fuzzer job_fuzzer)
    target_link_libraries(${fuzzer} PRIVATE fuzzed_core)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()
