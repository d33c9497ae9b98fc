// Seeded synthetic tables whose true class probabilities or true curve are known.
#pragma once
#include <functional>

#include "core/math/random.h"
#include "core/table/table.h"

namespace sx {

struct Generator {
  QString name;
  QString title;
  int classes = 0;  // 0 for regression
  int default_size = 0;
  double default_noise = 0;
  // The i-th row: its inputs, then its target.
  std::function<Vector(Random&, double noise, int i)> draw;
  // The probability of each class at these inputs, or the one expected value.
  std::function<Vector(const Vector& inputs, double noise)> truth;
  bool clustered = false;  // it opens without a target
};

std::vector<Generator> generators();
Generator generator_named(const QString& name);  // throws UsageError
Table generate(const Generator& generator, int size, double noise, Random random);
// No rows yet, for drawing on.
Table blank_table(const QStringList& numbers, bool with_classes);

}  // namespace sx
