// Which threads get the cores when they are short.
#pragma once
#include <cstdint>
#include <functional>

namespace sx {

enum class Urgency : uint8_t { Picture, Training, Background };

// Runs a thread's whole life. The shared pool helps the parallel loops of more urgent threads first.
void run_with(Urgency urgency, const std::function<void()>& body);

}  // namespace sx
