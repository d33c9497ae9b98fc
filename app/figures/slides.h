// A lesson as slides: each step's words, its views before and after its task, and its explanation.
#pragma once

#include "app/figures/page.h"
#include "core/lessons/lesson.h"

namespace sx {

// On any thread. Throws Error.
std::vector<Page> slides_of(const Lesson& lesson, const QString& language, const Theme& theme);

}  // namespace sx
