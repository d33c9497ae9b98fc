// Long names, shortened so that they still differ.
#pragma once

#include <QStringList>

#include <vector>

namespace sx {

class ShortNames {
 public:
  ShortNames() = default;
  explicit ShortNames(QStringList names);

  [[nodiscard]] const QStringList& names() const { return names_; }
  // In at most `most` characters. The places where it parts from its likest names stay, then its start.
  [[nodiscard]] QString at(int index, int most) const;
  [[nodiscard]] QStringList all(int most) const;

 private:
  QStringList names_;
  std::vector<std::vector<int>> partings_;  // for each name, the latest first
};

}  // namespace sx
