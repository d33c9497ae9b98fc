// How alike two rows are, and the columns of that likeness which training asks for.
#pragma once

#include "core/features/dataset.h"
#include "core/math/panels.h"
#include "core/models/parameters.h"
#include "optional"

namespace sx {

struct SvmKernel {
  enum class Kind : uint8_t { Rbf, Linear, Power };
  static constexpr int kWide = 16;  // features, past which distances come faster from products
  static QStringList names() { return {"rbf", "linear", "polynomial"}; }

  SvmKernel(const Dataset& data, const Settings& settings);
  // out[i] = K(x(i, ·), point).
  void column(Block x, const Vector& point, double* out) const;
  [[nodiscard]] double with_itself(double squared_norm) const;

  Kind kind;
  double gamma;
  int power;
  // Set where distances are measured in single precision, which is for wide rows at an ordinary tolerance.
  const PanelUnits* single = nullptr;
};

// Of the training rows: the sum of the features' variances, and a bound on any row's squared length.
struct Spread {
  double variance = 0;
  double longest = 0;
};
Spread spread_of(const Dataset& data);

// The kernel among some of the training rows, a column at a time.
class KernelColumns {
 public:
  KernelColumns(const Dataset& data, const SvmKernel& kernel, std::vector<int> rows);

  [[nodiscard]] const std::vector<int>& rows() const { return rows_; }
  [[nodiscard]] double diagonal(int i) const;
  void write(int i, double* out) const;

 private:
  const Dataset* data_;
  SvmKernel kernel_;
  std::vector<int> rows_;
  // The rows are held in one of these ways, unless the dataset keeps the gap between every pair.
  Matrix exact_;
  std::optional<Panels> panels_;
};

}  // namespace sx
