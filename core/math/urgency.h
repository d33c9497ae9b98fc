// Which threads get the cores when they are short.
#pragma once
#include <cstdint>
#include <functional>

namespace sx {

enum class Urgency : uint8_t { Picture, Training, Background };

// Runs `body` on this thread, which keeps the urgency that it is first given. The shared pool helps the
// parallel loops of more urgent threads first.
void run_with(Urgency urgency, const std::function<void()>& body);

}  // namespace sx
