# The libraries whose own builds are not CMake's, or cannot be static.
cmake_minimum_required(VERSION 3.25)
project(libraries C CXX)
set(CMAKE_CXX_STANDARD 17)

add_library(csv "${SOURCES}/libcsv/libcsv.c")
target_include_directories(csv PRIVATE "${SOURCES}/libcsv")

add_library(cgif "${SOURCES}/cgif/src/cgif.c" "${SOURCES}/cgif/src/cgif_raw.c")
target_include_directories(cgif PRIVATE "${SOURCES}/cgif/inc")

file(GLOB parts "${SOURCES}/zlib/*.c")
add_library(z ${parts})

set(parts blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
list(TRANSFORM parts PREPEND "${SOURCES}/bzip2/")
add_library(bz2 ${parts})

file(GLOB parts "${SOURCES}/icu/source/common/*.cpp")
list(FILTER parts EXCLUDE REGEX "/(rbbi|brk|dict|ubrk|lstm|ml|filteredbrk|serv|ubidi)[^/]*$")
add_library(icuuc ${parts})
target_include_directories(icuuc PRIVATE "${SOURCES}/icu/source/common")
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)
add_library(icudt "${SOURCES}/converters.c")
target_include_directories(icudt PRIVATE "${SOURCES}/icu/source/common")

find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
add_library(QCustomPlotQt6 "${SOURCES}/qcustomplot/qcustomplot.cpp" "${SOURCES}/qcustomplot/qcustomplot.h")
set_target_properties(QCustomPlotQt6 PROPERTIES AUTOMOC ON)
target_link_libraries(QCustomPlotQt6 PUBLIC Qt6::Widgets Qt6::PrintSupport)

install(TARGETS csv cgif z bz2 icuuc icudt)
install(TARGETS QCustomPlotQt6 EXPORT plot INCLUDES DESTINATION include)
install(EXPORT plot FILE QCustomPlotQt6Config.cmake NAMESPACE QCustomPlotQt6:: DESTINATION lib/cmake/QCustomPlotQt6)
install(FILES "${SOURCES}/libcsv/csv.h" "${SOURCES}/cgif/inc/cgif.h" "${SOURCES}/bzip2/bzlib.h"
              "${SOURCES}/qcustomplot/qcustomplot.h" "${SOURCES}/zlib/zlib.h" "${SOURCES}/zlib/zconf.h" TYPE INCLUDE)
install(DIRECTORY "${SOURCES}/icu/source/common/unicode" TYPE INCLUDE)
