find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(separatrix_testing INTERFACE)
target_link_libraries(separatrix_testing INTERFACE separatrix_core GTest::gtest GTest::gmock rapidcheck)
target_compile_definitions(separatrix_testing INTERFACE
  REFERENCE_DATA="${SEPARATRIX_REFERENCE_DATA}" SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests compile in half the time, and what they exercise stays optimised.
target_compile_options(separatrix_testing INTERFACE -O0)

include(GoogleTest)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${core_sources})
target_link_libraries(core_tests PRIVATE separatrix_testing GTest::gtest_main hwy::hwy TBB::tbb LibArchive::LibArchive)
target_precompile_headers(core_tests PRIVATE <gtest/gtest.h> <gmock/gmock.h> <QCoreApplication> <QStringList>)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)
if(CMAKE_CROSSCOMPILING)
  return()  # the rest run programs of this machine
endif()

add_subdirectory(cli)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
add_test(NAME Translations.CoverEveryString
  COMMAND "${SEPARATRIX_TEST_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/translations.py"
          --lupdate "$<TARGET_FILE:Qt6::lupdate>")

add_executable(separatrix_bench bench/bench.cpp)
target_link_libraries(separatrix_bench PRIVATE separatrix_core separatrix_warnings)
add_subdirectory(app)
