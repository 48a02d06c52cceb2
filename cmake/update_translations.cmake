# Brings the Qt Linguist files in line with the source: one file for each source folder and language.
# Usage: cmake -DLUPDATE=PROGRAM -DI18N=FOLDER [-DFOLDERS=core/job;...] -P update_translations.cmake
cmake_minimum_required(VERSION 3.25)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

if(NOT FOLDERS)
    file(GLOB_RECURSE sources RELATIVE ${root} ${root}/core/*.cpp ${root}/app/*.cpp)
    list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE FOLDERS)
    list(REMOVE_DUPLICATES FOLDERS)
endif()

foreach(folder ${FOLDERS})
    file(GLOB sources ${root}/${folder}/*.cpp ${root}/${folder}/*.h)
    string(REPLACE "/" "-" name ${folder})
    foreach(language zh_CN zh_TW)
        set(catalogue ${I18N}/${language}/${name}.ts)
        execute_process(
            COMMAND ${LUPDATE} -silent -no-obsolete -locations none -disable-heuristic sametext
                    -disable-heuristic similartext -disable-heuristic number -target-language ${language}
                    -tr-function-alias QT_TRANSLATE_NOOP+=Message -I ${root} ${sources} -ts ${catalogue}
            COMMAND_ERROR_IS_FATAL ANY)
        file(READ ${catalogue} content)
        if(NOT content MATCHES "<message")
            file(REMOVE ${catalogue})
        endif()
    endforeach()
endforeach()
