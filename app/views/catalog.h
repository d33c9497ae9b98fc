// Every view. catalog.inc lists them.
#pragma once

#include "app/views/view.h"

namespace sx {

inline constexpr const char* kMapView = "main";

std::vector<View> views();
View view_named(const QString& name);  // throws UsageError
bool applies(const View& view, const ViewInput& input);
std::vector<View> views_for(const ViewInput& input);

// The title and the help of a tab of the side column.
std::pair<QString, QString> tab_text(Home home);

}  // namespace sx
