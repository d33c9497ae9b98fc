// The menu of a column's header, which changes its kind and its role.
#pragma once
#include <QMenu>

#include "core/features/roles.h"

namespace sx {

QString kind_title(Kind kind);
// Without roles, as in a preview, it has the kinds alone.
void fill_column_menu(QMenu& menu, const Table& table, int column, const std::optional<Roles>& roles,
                      const std::function<void(const Remedy&)>& change);

}  // namespace sx
