file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cli_tests ${sources})
target_link_libraries(cli_tests PRIVATE separatrix_testing GTest::gtest_main Qt6::Gui)
target_compile_definitions(cli_tests PRIVATE SEPARATRIX_PROGRAM="$<TARGET_FILE:separatrix>")
add_dependencies(cli_tests separatrix)
gtest_discover_tests(cli_tests DISCOVERY_MODE PRE_TEST)

set(SEPARATRIX_TEST_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python with scikit-learn and pandas")
add_test(NAME Scripts.PredictAsTheProgramDoes
  COMMAND "${SEPARATRIX_TEST_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/scripts_test.py" "$<TARGET_FILE:separatrix>")
set_tests_properties(Scripts.PredictAsTheProgramDoes PROPERTIES SKIP_RETURN_CODE 77)
