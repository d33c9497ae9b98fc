cmake_minimum_required(VERSION 3.25)
project(separatrix VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Watch a model learn")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(SEPARATRIX_WERROR "Treat warnings in the source as errors" OFF)
option(SEPARATRIX_FUZZ "Build the fuzzers, with Clang" OFF)
set(SEPARATRIX_REFERENCE_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH
    "Reference files; the tests that need them skip where it is absent")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport Svg)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)  # asked for a version, it refuses every later major one
if(Eigen3_VERSION VERSION_LESS 3.4)
  message(FATAL_ERROR "Eigen 3.4 or later is needed, and this is ${Eigen3_VERSION}.")
endif()
find_package(nanoflann REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(LibArchive REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc data)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)

add_compile_options(-ftree-vectorize -fno-math-errno $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=cheap>)

add_library(separatrix_warnings INTERFACE)
target_compile_options(separatrix_warnings INTERFACE
  $<$<CXX_COMPILER_ID:GNU,Clang>:-Wall -Wextra -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${SEPARATRIX_WERROR}>:-Werror>>)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # It takes every cached value for a reference into the lambda that built it.
  target_compile_options(separatrix_warnings INTERFACE -Wno-dangling-reference)
endif()

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(resources)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
if(SEPARATRIX_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
