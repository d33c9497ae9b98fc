// The .lesson file, which is JSON, and the built-in course, which is a folder of them.
#pragma once

#include "core/lessons/lesson.h"

namespace sx {

inline constexpr const char* kLessonEnding = ".lesson";

inline bool is_lesson(const QString& path) { return path.endsWith(kLessonEnding, Qt::CaseInsensitive); }

// These throw Error.
Lesson parse_lesson(QByteArrayView bytes);
Lesson load_lesson(const QString& path);
QByteArray lesson_bytes(const Lesson& lesson);

// In teaching order.
const std::vector<Lesson>& built_in_lessons();

}  // namespace sx
