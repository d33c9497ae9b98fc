# The programs' icon, version and manifest. build.sh makes the packages.
set(icon "${CMAKE_CURRENT_BINARY_DIR}/separatrix.ico")
foreach(side 16 24 32 48 256)
  execute_process(COMMAND rsvg-convert --width ${side} --output "${icon}-${side}.png" "${PROJECT_SOURCE_DIR}/resources/separatrix.svg"
                  COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND pictures "${icon}-${side}.png")
endforeach()
execute_process(COMMAND icotool --create --output "${icon}" ${pictures} COMMAND_ERROR_IS_FATAL ANY)

configure_file(separatrix.rc separatrix.rc @ONLY)
add_library(separatrix_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/separatrix.rc")
foreach(program separatrix separatrix_console)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:separatrix_resources>)
endforeach()
