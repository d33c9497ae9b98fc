// Every view. catalog.inc lists them.
#pragma once

#include "app/views/view.h"
#include "core/lessons/lesson.h"

namespace sx {

inline constexpr const char* kMapView = "main";

std::vector<View> views();
View view_named(const QString& name);  // throws UsageError
// As fault_of, and for the names of its views too.
Note first_fault_of(const Lesson& lesson);
bool applies(const View& view, const ViewInput& input);
std::vector<View> views_for(const ViewInput& input);

// The title and the help of a tab of the side column.
std::pair<QString, QString> tab_text(Home home);

}  // namespace sx
