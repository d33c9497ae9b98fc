# Samples, lessons and translations are built into the program, so only packaging is left to do here.
if(WIN32)
  add_subdirectory(packaging/windows)
else()
  add_subdirectory(packaging/linux)
endif()
