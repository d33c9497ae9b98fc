#include "core/table/table.h"

#include <cmath>

namespace sx {

QStringList kind_names() { return {"number", "category", "text", "date"}; }

int Column::missing() const {
  return static_cast<int>(std::ranges::count_if(values, [](double v) { return std::isnan(v); }));
}

QString Column::label(double value) const {
  if (std::isnan(value)) return {};
  if (kind == Kind::Date) return date_text(value, dates.clock_alone);
  if (spellings.contains(value)) return spellings.at(value);
  return numeric() ? exact(value) : levels.value(static_cast<int>(value));
}

int Table::find(const QString& name) const {
  const auto by_name = static_cast<int>(names().indexOf(name.normalized(QString::NormalizationForm_C)));
  const int number = name.toInt();
  return by_name < 0 && number >= 1 && number <= length(columns) ? number - 1 : by_name;
}

QStringList Table::names() const {
  QStringList result;
  for (const Column& column : columns) result << column.name;
  return result;
}

}  // namespace sx
