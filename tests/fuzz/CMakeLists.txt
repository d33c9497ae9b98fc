# Built by the fuzz preset alone, which compiles the core with Clang's coverage and sanitizers.
foreach(reader table project)
  add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
  target_link_libraries(${reader}_fuzzer PRIVATE separatrix_core LibArchive::LibArchive)
  target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
