#include "core/features/terms.h"

#include <map>

#include "core/math/job.h"
#include "core/notes/preparing.h"

namespace sx {
namespace {

// Grows the list one degree at a time; false once it passes the limit.
bool add_degree(const Encoding& encoding, std::vector<Monomial>& all, int degree) {
  const std::vector<Monomial> lower = degree == 1 ? std::vector<Monomial>{{}} : all;
  for (const Monomial& base : lower) {
    if (length(base) != degree - 1) continue;
    int next = base.empty() ? 0 : base.back();
    if (!base.empty() && encoding.features[next].level >= 0) {
      const Input& input = encoding.inputs[encoding.features[next].input];
      next = input.first_feature + input.feature_count;
    }
    for (; next < length(encoding.features); ++next) {
      all.push_back(base);
      all.back().push_back(next);
      if (length(all) > kMostTerms) return false;
    }
  }
  return true;
}

// A feature's name, a category's name for all its indicators, or x1, x2… by position.
std::vector<int> features_named(const Encoding& encoding, const QString& name) {
  std::vector<int> found;
  for (int j = 0; j < length(encoding.features); ++j) {
    const Feature& feature = encoding.features[j];
    if (feature.name == name || encoding.inputs[feature.input].name == name) found.push_back(j);
  }
  const int position = name.startsWith('x') ? name.mid(1).toInt() : 0;
  if (found.empty() && position >= 1 && position <= length(encoding.inputs)) {
    return features_named(encoding, encoding.inputs[position - 1].name);
  }
  return found;
}

// Names may hold * and ^ themselves, so every place to cut is tried.
std::vector<Monomial> parse_product(const Encoding& encoding, const QString& text) {
  for (qsizetype cut = text.size(); cut > 0; cut = text.lastIndexOf('*', cut - 1)) {
    const QString head = text.left(cut).trimmed();
    std::vector<int> features = features_named(encoding, head);
    int power = 1;
    if (const qsizetype caret = head.lastIndexOf('^'); features.empty() && caret > 0) {
      features = features_named(encoding, head.left(caret).trimmed());
      power = head.mid(caret + 1).toInt();
    }
    if (features.empty() || power < 1 || power > kHighestPower) continue;
    std::vector<Monomial> products;
    for (const Monomial& rest :
         cut == text.size() ? std::vector<Monomial>{{}} : parse_product(encoding, text.mid(cut + 1))) {
      for (const int feature : features) {
        Monomial product = rest;
        product.insert(product.end(), power, feature);
        std::ranges::sort(product);
        if (length(product) <= kHighestPower) products.push_back(product);
        if (length(products) > kMostTerms) throw Error(say::kTooManyTerms, kMostTerms);
      }
    }
    return products;
  }
  return {};
}

QString spell(const Encoding& encoding, const Monomial& factors, QChar times, QString (*raised)(int)) {
  QStringList parts;
  for (auto i = factors.begin(); i != factors.end();) {
    const auto next = std::upper_bound(i, factors.end(), *i);
    parts << encoding.features[*i].name + (next - i > 1 ? raised(static_cast<int>(next - i)) : QString());
    i = next;
  }
  return parts.join(times);
}

}  // namespace

Terms Terms::of(const std::vector<Monomial>& monomials, int feature_count) {
  Terms terms{{}, length(monomials) == feature_count};
  for (const Monomial& factors : monomials) {
    terms.identity = terms.identity && factors == Monomial{terms.size()};
    terms.list.push_back({factors, {}});
  }
  return terms;
}

int Terms::degree() const {
  int highest = 1;
  for (const Term& term : list) highest = std::max(highest, length(term.factors));
  return highest;
}

void Terms::expand(Block features, OutBlock out) const {
  for (int t = 0; t < size(); ++t) {
    double* product = out.col(t);
    std::fill_n(product, features.rows, 1.0);
    for (const int factor : list[t].factors)
      std::transform(product, product + features.rows, features.col(factor), product, std::multiplies{});
    std::transform(product, product + features.rows, product,
                   [scale = list[t].scale](double v) { return scale.apply(v); });
  }
}

Matrix Terms::expand(const Matrix& features) const {
  if (identity) return features;
  const Matrix out(features.rows, size());
  parallel_blocks(features.rows, 4 * kBlockRows, [&](int first, int count) {
    expand(features.slice(first, count), out.slice(first, count));
  });
  return out;
}

Matrix Terms::expand_and_standardise(const Matrix& features, double rounding) {
  const Matrix out = expand(features);
  parallel_for(size(), [&](int t) {
    if (length(list[t].factors) < 2) return;
    const std::span values(out.col(t), out.rows);
    list[t].scale = Scale::fit(summarize(values), Scaling::Standard, rounding);
    for (double& v : values) v = list[t].scale.apply(v);
  });
  return out;
}

std::vector<Monomial> monomials_up_to(const Encoding& encoding, int degree) {
  std::vector<Monomial> all;
  for (int d = 1; d <= degree; ++d) {
    if (!add_degree(encoding, all, d)) throw Error(say::kTooManyTerms, kMostTerms);
  }
  return all;
}

int highest_degree(const Encoding& encoding, int most) {
  std::vector<Monomial> all;
  int degree = 0;
  while (degree < most && add_degree(encoding, all, degree + 1)) ++degree;
  return std::max(1, degree);
}

std::vector<Monomial> parse_monomials(const Encoding& encoding, const QStringList& names) {
  std::vector<Monomial> all;
  for (const QString& name : names) {
    const std::vector<Monomial> products = parse_product(encoding, name);
    if (products.empty()) {
      QStringList known;
      for (const Input& input : encoding.inputs) known << input.name;
      throw UsageError(say::kBadTerm, name, listed(known));
    }
    std::ranges::copy_if(products, std::back_inserter(all),
                         [&](const Monomial& m) { return std::ranges::count(all, m) == 0; });
    if (length(all) > kMostTerms) throw Error(say::kTooManyTerms, kMostTerms);
  }
  return all;
}

QString monomial_name(const Encoding& encoding, const Monomial& factors) {
  return spell(encoding, factors, '*', [](int power) { return QString('^' + QString::number(power)); });
}

QString monomial_label(const Encoding& encoding, const Monomial& factors) {
  return spell(encoding, factors, u'·', [](int power) {
    QString raised;
    for (const QChar digit : QString::number(power)) raised += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return raised;
  });
}

Polynomial on_scaled_terms(const Terms& terms, const double* weights) {
  Polynomial result{{{}, weights[0]}};
  for (int t = 0; t < terms.size(); ++t) result.emplace_back(terms.list[t].factors, weights[t + 1]);
  return result;
}

Polynomial in_file_units(const Encoding& encoding, const Terms& terms, const double* weights) {
  // Extended precision: at a high degree the coefficients are small differences of large numbers.
  using Expansion = std::map<Monomial, long double>;
  Expansion total{{{}, weights[0]}};
  for (int t = 0; t < terms.size(); ++t) {
    const Term& term = terms.list[t];
    const long double weight = static_cast<long double>(weights[t + 1]) / term.scale.scale;
    total[{}] -= weight * term.scale.offset;
    Expansion product{{{}, weight}};
    for (const int factor : term.factors) {
      const Scale& scale = encoding.features[factor].scale;
      Expansion next;
      for (const auto& [monomial, value] : product) {
        Monomial raised = monomial;
        raised.push_back(factor);
        next[raised] += value / scale.scale;
        if (scale.offset != 0) next[monomial] -= value * scale.offset / scale.scale;
      }
      product = std::move(next);
    }
    for (const auto& [monomial, value] : product) total[monomial] += value;
  }
  Polynomial result(total.begin(), total.end());
  std::ranges::stable_sort(result, {}, [](const auto& entry) { return entry.first.size(); });
  return result;
}

}  // namespace sx
