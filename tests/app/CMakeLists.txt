find_package(Qt6 REQUIRED COMPONENTS Test)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(app_tests ${sources})
target_link_libraries(app_tests PRIVATE separatrix_testing separatrix_app Qt6::Test)
target_precompile_headers(app_tests PRIVATE <gmock/gmock.h> <QTest> <QtWidgets>)
gtest_discover_tests(app_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_executable(window_bench ../bench/window_bench.cpp)
target_link_libraries(window_bench PRIVATE separatrix_app separatrix_warnings Qt6::Test)
target_compile_options(window_bench PRIVATE -O0)
target_compile_definitions(window_bench PRIVATE SEPARATRIX_PROGRAM="$<TARGET_FILE:separatrix>"
  REFERENCE_DATA="${SEPARATRIX_REFERENCE_DATA}")
