# QScintilla, which comes with a build for qmake only. Printing is left out, and so Qt needs no PrintSupport.
cmake_minimum_required(VERSION 3.25)
project(QScintilla LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Widgets)
file(GLOB sources ${SOURCE}/src/*.cpp ${SOURCE}/src/*.h ${SOURCE}/src/Qsci/*.h ${SOURCE}/scintilla/src/*.cpp
    ${SOURCE}/scintilla/lexlib/*.cpp ${SOURCE}/scintilla/lexers/*.cpp)
list(FILTER sources EXCLUDE REGEX "qsciprinter|MacPasteboardMime")
add_library(qscintilla2_qt6 STATIC ${sources})
set_target_properties(qscintilla2_qt6 PROPERTIES AUTOMOC ON)
target_compile_definitions(qscintilla2_qt6 PRIVATE SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)
target_include_directories(qscintilla2_qt6 PRIVATE
    ${SOURCE}/src ${SOURCE}/scintilla/include ${SOURCE}/scintilla/lexlib ${SOURCE}/scintilla/src)
target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets)
file(GLOB with_qt ${SOURCE}/src/*.cpp)
list(REMOVE_ITEM sources ${with_qt})
set_source_files_properties(${sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(qscintilla2_qt6 PRIVATE <QAbstractScrollArea> <QApplication> <QSettings>)

install(TARGETS qscintilla2_qt6)
install(DIRECTORY ${SOURCE}/src/Qsci TYPE INCLUDE)
