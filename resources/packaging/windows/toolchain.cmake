# Cross-compiles for 64-bit Windows with Debian's MinGW, against what dependencies.sh has built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32ucrt-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32ucrt-g++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32ucrt-windres)

# GCC spills AVX registers to a stack that Windows aligns to 16 bytes only.
set(CMAKE_C_FLAGS_INIT "-ffunction-sections -Wa,-mbig-obj -Wa,-muse-unaligned-vector-move -DU_STATIC_IMPLEMENTATION -DLIBARCHIVE_STATIC -DLZMA_API_STATIC -DXML_STATIC")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--gc-sections")

get_filename_component(windows_prefix "${CMAKE_CURRENT_LIST_DIR}/../../../.cache/windows/prefix" ABSOLUTE)
list(APPEND CMAKE_FIND_ROOT_PATH "${windows_prefix}" /usr/x86_64-w64-mingw32ucrt)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# What is the same on every system comes from Debian's own packages: Qt's tools, and libraries that are all headers.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")
set(Eigen3_DIR /usr/share/eigen3/cmake CACHE PATH "")

set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF)  # Debian turns it on, which leaves a static Qt without a platform
set(CMAKE_CROSSCOMPILING_EMULATOR wine CACHE STRING "")
