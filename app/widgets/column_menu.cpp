#include "app/widgets/column_menu.h"

#include <QActionGroup>

namespace sx {

QString kind_title(Kind kind) {
  return QStringList{Tr::tr("number"), Tr::tr("category"), Tr::tr("text"),
                     Tr::tr("date")}[static_cast<int>(kind)];
}

void fill_column_menu(QMenu& menu, const Table& table, int column, const std::optional<Roles>& roles,
                      const std::function<void(const Remedy&)>& change) {
  const QString name = table.columns[column].name;
  auto* group = new QActionGroup(&menu);
  const auto add = [&](const QString& title, bool now, const Remedy& changes) {
    QAction* action = group->addAction(menu.addAction(title, [=] { change(now ? Remedy{} : changes); }));
    action->setCheckable(true);
    action->setChecked(now);
    return action;
  };
  const std::array<std::pair<Kind, QString>, 4> kinds{{{Kind::Number, Tr::tr("Numbers")},
                                                       {Kind::Category, Tr::tr("Categories")},
                                                       {Kind::Date, Tr::tr("Dates or times")},
                                                       {Kind::Text, Tr::tr("Free text")}}};
  for (const auto& [kind, title] : kinds)
    add(title, table.columns[column].kind == kind,
        {{"kind", join_list({name + '=' + kind_names()[static_cast<int>(kind)]})}});
  if (!roles) return;

  menu.addSeparator();
  group = new QActionGroup(&menu);
  const bool target = roles->target == column;
  const bool used = std::ranges::count(roles->features, column) > 0;
  QStringList with, without;
  for (int j = 0; j < length(table.columns); ++j) {
    const bool feature = std::ranges::count(roles->features, j) > 0;
    if (feature || j == column) with << table.columns[j].name;
    if (feature && j != column) without << table.columns[j].name;
  }
  add(Tr::tr("Predict it (target)"), target, {{"target", name}});
  const bool known = roles->known == column;
  add(Tr::tr("No target: compare clusters with it"), known, without_target(name));
  add(Tr::tr("Learn from it (feature)"), used, {{"features", join_list(with)}})
      ->setEnabled(!target && !known);
  add(Tr::tr("Ignore it"), !used && !target && !known, {{"features", join_list(without)}})
      ->setEnabled(!target && !known && !without.empty());
}

}  // namespace sx
