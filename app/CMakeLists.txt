file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
add_library(separatrix_app STATIC ${sources})
set_target_properties(separatrix_app PROPERTIES AUTOMOC ON)
target_link_libraries(separatrix_app
  PUBLIC separatrix_core Qt6::Widgets
  PRIVATE separatrix_warnings Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 ${CGIF_LIBRARY})
# The heavy loops are in the core; this is wiring, and compiles much faster so.
target_compile_options(separatrix_app PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(separatrix_app PRIVATE
  <QtWidgets> <algorithm> <cmath> <condition_variable> <functional> <map> <memory> <mutex> <span> <thread> <vector>)

add_executable(separatrix WIN32 main.cpp)
set(programs separatrix)
if(WIN32)  # the same with a console, which a command prompt picks before the .exe
  add_executable(separatrix_console main.cpp)
  set_target_properties(separatrix_console PROPERTIES OUTPUT_NAME separatrix SUFFIX .com)
  list(APPEND programs separatrix_console)
endif()
foreach(program ${programs})
  target_link_libraries(${program} PRIVATE separatrix_app separatrix_warnings)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()

qt_add_resources(separatrix_app icon PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES "${PROJECT_SOURCE_DIR}/resources/separatrix.svg")

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(chinese_ts "${PROJECT_SOURCE_DIR}/resources/translations/separatrix_zh_CN.ts")
set(chinese_qm "${CMAKE_CURRENT_BINARY_DIR}/separatrix_zh_CN.qm")
add_custom_command(OUTPUT "${chinese_qm}" DEPENDS "${chinese_ts}" VERBATIM
  COMMAND Qt6::lrelease -silent -nounfinished "${chinese_ts}" -qm "${chinese_qm}")
qt_add_resources(separatrix_app translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${chinese_qm}")
