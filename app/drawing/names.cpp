#include "app/drawing/names.h"

#include <QFontMetricsF>

namespace sx {

QString fitted_name(const ShortNames& names, int index, const QFont& font, double width) {
  const QFontMetricsF metrics(font);
  int most = std::min(length(names.names()[index]), static_cast<int>(width / 3) + 3);
  while (true) {
    const QString text = names.at(index, most);
    const double taken = metrics.horizontalAdvance(text);
    if (taken <= width || most <= 3) return text;
    most = std::clamp(static_cast<int>(length(text) * width / taken) + 1, 3, most - 1);
  }
}

QStringList fitted_names(const ShortNames& names, const QFont& font, double width) {
  QStringList result;
  for (int i = 0; i < length(names.names()); ++i) result << fitted_name(names, i, font, width);
  return result;
}

double widest_of(const QStringList& names, const QFont& font) {
  const auto longest = std::ranges::max_element(names, {}, &QString::size);
  return longest == names.end() ? 0 : QFontMetricsF(font).horizontalAdvance(longest->left(200)) * 1.06 + 3;
}

const ShortNames& class_names(const Dataset& data) {
  return data.cached([&] { return ShortNames(data.label_names()); });
}

const ShortNames& input_names(const Dataset& data) {
  return data.cached([&] { return ShortNames(data.input_names()); });
}

const ShortNames& feature_names(const Dataset& data) {
  return data.cached([&] {
    QStringList names;
    for (const Feature& feature : data.encoding.features) names << feature.name;
    return ShortNames(names);
  });
}

}  // namespace sx
