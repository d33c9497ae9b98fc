# Qt6::Core alone: the Gui and Widgets headers are not on this library's include path.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(separatrix_core STATIC ${sources})
target_include_directories(separatrix_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(separatrix_core PUBLIC QT_NO_KEYWORDS SEPARATRIX_VERSION="${PROJECT_VERSION}")
target_link_libraries(separatrix_core
  PUBLIC Qt6::Core
  PRIVATE separatrix_warnings Eigen3::Eigen nanoflann::nanoflann TBB::tbb hwy::hwy LibArchive::LibArchive EXPAT::EXPAT
          ICU::uc ICU::data ${CSV_LIBRARY})
if(WIN32)  # a static libarchive does not name what it needs
  target_link_libraries(separatrix_core PRIVATE z lzma bz2)
  target_link_directories(separatrix_core PUBLIC "${LibArchive_INCLUDE_DIR}/../lib")
endif()
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")  # the kernels need registers of a known width
  target_compile_definitions(separatrix_core PUBLIC "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
endif()
target_precompile_headers(separatrix_core PRIVATE
  <QCoreApplication> <QStringList> <algorithm> <cmath> <functional> <map> <memory> <mutex> <span> <vector>)

file(GLOB built_in CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/*.csv" "${PROJECT_SOURCE_DIR}/resources/lessons/*.lesson")
qt_add_resources(separatrix_core built_in BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${built_in} OPTIONS --no-compress)
