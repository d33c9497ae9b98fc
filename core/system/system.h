// All that differs between Linux and Windows.
#pragma once

#include <QByteArrayView>
#include <QStringList>

#include <cstdio>

namespace sx {

// False where `bytes` more would take over half the machine's memory.
bool fits_in_memory(double bytes);
// For memory that is yet to be touched: spares a large table most of its page faults.
void use_large_pages(void* start, size_t bytes);

// By 0, 1 or 2 steps, for the calling thread alone.
void lower_thread_priority(int steps);

QStringList program_arguments(int argc, char** argv);

bool is_terminal(FILE* stream);
// Whole characters of UTF-8, which a file or a pipe gets unchanged. False if they could not all be written.
bool write_text(FILE* stream, QByteArrayView text);

// The Qt platform with which to draw when no window is wanted.
const char* windowless_platform();

}  // namespace sx
