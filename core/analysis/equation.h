// A linear model written out, as text or LaTeX.
#pragma once
#include "core/models/model.h"

namespace sx {

struct EquationStyle {
  bool file_units = true;
  bool latex = false;
  int most_terms = kMostTerms;
  int longest_name = 0;  // if positive, longer names are shortened
};

// One line for each output; none for a model without weights.
QStringList equations_of(const Model& model, const EquationStyle& style);

}  // namespace sx
