# cmake -DROOT=SOURCE_DIR -P check_layers.cmake FOLDER=ALLOWED,ALLOWED... ...
#
# Fails if a file under FOLDER includes one of the project's files from outside the allowed folders. The linker
# cannot tell, since much of a layer is in its headers.
cmake_minimum_required(VERSION 3.25)

foreach(index RANGE ${CMAKE_ARGC})
    if(NOT "${CMAKE_ARGV${index}}" MATCHES "^([a-z/]+)=([a-z/,]+)$")
        continue()
    endif()
    string(REPLACE "," "|" allowed ${CMAKE_MATCH_2})
    file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/${CMAKE_MATCH_1}/*.cpp ${ROOT}/${CMAKE_MATCH_1}/*.h)
    list(APPEND checked ${files})
    foreach(file ${files})
        file(STRINGS ${ROOT}/${file} includes REGEX "^ *# *include *(\"|<(app|core|tests)/)")
        list(TRANSFORM includes REPLACE "^[^\"<]*.([^\">]*).*" "\\1")
        foreach(included ${includes})
            cmake_path(NORMAL_PATH included)
            if(NOT included MATCHES "^(${allowed})/" AND NOT included MATCHES "\\.moc$")
                message(NOTICE "${file} includes ${included}")
                set(failed TRUE)
            endif()
        endforeach()
    endforeach()
endforeach()

if(failed)
    message(FATAL_ERROR "A layer may include only from those that it USES, in core/CMakeLists.txt or app/CMakeLists.txt.")
elseif(NOT checked)
    message(FATAL_ERROR "No file was checked.")
endif()
