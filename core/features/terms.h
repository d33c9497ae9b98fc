// Polynomial terms: products of scaled features, and the way back from their weights to the file's units.
#pragma once
#include "core/features/encoding.h"

namespace sx {

// The features multiplied, in order, repeated for a power: x1²·x2 is {0, 0, 1}.
using Monomial = std::vector<int>;
inline constexpr int kHighestPower = 15;

struct Term {
  Monomial factors;
  Scale scale;
};

struct Terms {
  std::vector<Term> list;
  bool identity = true;  // the features themselves, in order

  static Terms of(const std::vector<Monomial>& monomials, int feature_count);
  [[nodiscard]] int size() const { return length(list); }
  [[nodiscard]] int degree() const;
  void expand(Block features, OutBlock out) const;
  [[nodiscard]] Matrix expand(const Matrix& features) const;
  // Expands the training rows, fitting each product's own standardisation on the way.
  Matrix expand_and_standardise(const Matrix& features, double rounding);
};

// Without powers of an indicator or products within one category, which add nothing. Throws past kMostTerms.
std::vector<Monomial> monomials_up_to(const Encoding& encoding, int degree);
int highest_degree(const Encoding& encoding, int most);
std::vector<Monomial> parse_monomials(const Encoding& encoding, const QStringList& names);
// "x1^2*x2", and for people "x1²·x2".
QString monomial_name(const Encoding& encoding, const Monomial& factors);
QString monomial_label(const Encoding& encoding, const Monomial& factors);

// The first entry is the intercept, with no factors.
using Polynomial = std::vector<std::pair<Monomial, double>>;
// `weights` is (intercept, one for each term).
Polynomial on_scaled_terms(const Terms& terms, const double* weights);
Polynomial in_file_units(const Encoding& encoding, const Terms& terms, const double* weights);

}  // namespace sx
