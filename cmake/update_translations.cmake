# Brings the Qt Linguist files, one for each language, in line with the source.
# Usage: cmake -DLUPDATE=PROGRAM -DI18N=FOLDER -P update_translations.cmake
cmake_minimum_required(VERSION 3.25)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

file(GLOB catalogues ${I18N}/shufflescope_*.ts)
execute_process(
    COMMAND ${LUPDATE} -silent -no-obsolete -locations none -disable-heuristic sametext -disable-heuristic similartext
            -tr-function-alias QT_TRANSLATE_NOOP+=Message -extensions cpp,h -I ${root}
            ${root}/core ${root}/app -ts ${catalogues}
    COMMAND_ERROR_IS_FATAL ANY)
