#ifndef _WIN32

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <memory>

#include "core/system/system.h"

namespace sx {

bool fits_in_memory(double bytes) {
  double memory = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
    memory = std::min(memory, static_cast<double>(limit.rlim_cur));
  return bytes < memory / 2;
}

void use_large_pages(void* start, size_t bytes) {
  constexpr size_t kHugePage = size_t{1} << 21;
  if (bytes > 2 * kHugePage && std::align(kHugePage, kHugePage, start, bytes) != nullptr)
    madvise(start, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
}

void lower_thread_priority(int steps) { setpriority(PRIO_PROCESS, 0, std::array{0, 4, 14}[steps]); }

QStringList program_arguments(int argc, char** argv) { return {argv, argv + argc}; }

bool is_terminal(FILE* stream) { return isatty(fileno(stream)) != 0; }

bool write_text(FILE* stream, QByteArrayView text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == static_cast<size_t>(text.size()) &&
         std::fflush(stream) == 0;
}

const char* windowless_platform() { return "offscreen"; }

}  // namespace sx

#endif
