#ifdef _WIN32

#include <windows.h>

#include <array>

#include "core/system/system.h"

namespace sx {
namespace {

HANDLE handle_of(FILE* stream) {
  return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

}  // namespace

bool fits_in_memory(double bytes) {
  MEMORYSTATUSEX status{.dwLength = sizeof status};
  GlobalMemoryStatusEx(&status);
  return bytes < static_cast<double>(status.ullTotalPhys) / 2;
}

void use_large_pages(void* /*start*/, size_t /*bytes*/) {}  // they take a privilege that users lack

void lower_thread_priority(int steps) {
  SetThreadPriority(GetCurrentThread(), std::array{THREAD_PRIORITY_NORMAL, THREAD_PRIORITY_BELOW_NORMAL,
                                                   THREAD_PRIORITY_LOWEST}[steps]);
}

// `argv` has lost whatever the system's code page lacks.
QStringList program_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  QStringList arguments;
  for (int i = 0; i < count; ++i) arguments << QString::fromWCharArray(wide[i]);
  LocalFree(wide);
  return arguments;
}

bool is_terminal(FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool write_text(FILE* stream, QByteArrayView text) {
  if (is_terminal(stream)) {
    const QString wide = QString::fromUtf8(text);
    return WriteConsoleW(handle_of(stream), wide.utf16(), static_cast<DWORD>(wide.size()), nullptr,
                         nullptr) != 0;
  }
  DWORD written = 0;
  return text.empty() || (WriteFile(handle_of(stream), text.data(), static_cast<DWORD>(text.size()), &written,
                                    nullptr) != 0 &&
                          written == text.size());
}

const char* windowless_platform() { return "windows"; }  // the offscreen one has no fonts here

}  // namespace sx

#endif
