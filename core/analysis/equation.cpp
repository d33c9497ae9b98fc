#include "core/analysis/equation.h"

#include <QRegularExpression>

#include "core/notes/short_names.h"

namespace sx {
namespace {

QString latex_text(const QString& text) {
  QString escaped;
  for (const QChar c : text) {
    if (const auto special = QStringView(u"\\^~").indexOf(c); special >= 0) {
      escaped += QStringList{"\\textbackslash{}", "\\textasciicircum{}", "\\textasciitilde{}"}[special];
    } else {
      escaped += QStringView(u"#$%&_{}").contains(c) ? QString('\\') + c : QString(c);
    }
  }
  return "\\text{" + escaped + '}';
}

QString latex_term(const Encoding& encoding, const Monomial& factors) {
  QString text;
  for (auto i = factors.begin(); i != factors.end();) {
    const auto next = std::upper_bound(i, factors.end(), *i);
    text += " \\cdot " + latex_text(encoding.features[*i].name) +
            (next - i > 1 ? QString("^{%1}").arg(next - i) : QString());
    i = next;
  }
  return text;
}

Encoding shortened(Encoding encoding, int most) {
  QStringList names;
  for (const Feature& feature : encoding.features) names << feature.name;
  if (most == 0 || std::ranges::max(names, {}, &QString::size).size() <= most) return encoding;
  for (int f = 0; const QString& name : ShortNames(names).all(most)) encoding.features[f++].name = name;
  return encoding;
}

// Raw powers of something like a year cancel almost entirely, and rounded coefficients would give another
// curve.
int digits_needed(const Dataset& data, const Polynomial& polynomial, const double* weights) {
  double largest = 0;
  for (const auto& [factors, coefficient] : polynomial) {
    double size = std::abs(coefficient);
    for (const int f : factors)
      size *= std::abs(data.encoding.features[f].scale.offset) + data.encoding.features[f].scale.scale;
    largest = std::max(largest, size);
  }
  double swing = std::accumulate(weights + 1, weights + 1 + data.terms.size(), 0.0,
                                 [](double sum, double w) { return sum + std::abs(w); });
  // The weights of high powers cancel too, and then overstate how far the prediction moves.
  if (!data.classifies()) swing = std::min(swing, std::sqrt(data.train.target_variance));
  return swing > 0 && largest > swing && std::isfinite(largest)
             ? std::min(17, 3 + static_cast<int>(std::log10(largest / swing)))
             : 3;
}

}  // namespace

QStringList equations_of(const Model& model, const EquationStyle& style) {
  static const QRegularExpression exponent("e(-?\\d+)");
  const Weights* weights = model.weights();
  const Dataset& data = model.data();
  const Encoding names = shortened(data.encoding, style.longest_name);
  const QStringList classes =
      style.longest_name > 0 ? ShortNames(data.label_names()).all(style.longest_name) : data.label_names();
  QStringList lines;
  for (int k = 0; weights != nullptr && k < weights->outputs; ++k) {
    const Polynomial polynomial = style.file_units ? in_file_units(data.encoding, data.terms, weights->of(k))
                                                   : on_scaled_terms(data.terms, weights->of(k));
    const int digits = style.file_units ? digits_needed(data, polynomial, weights->of(k)) : 3;
    QString sum;
    // Where a sum of plain features is cut short, those that move it most stay.
    const auto weight_of = [&](const Monomial& factors, double coefficient) {
      if (factors.empty() || data.terms.degree() > 1) return kInfinity;
      return std::abs(coefficient) * (style.file_units ? data.encoding.features[factors[0]].scale.scale : 1);
    };
    Vector sizes;
    for (const auto& [factors, coefficient] : polynomial) sizes.push_back(weight_of(factors, coefficient));
    std::ranges::sort(sizes, std::greater{});
    const double least = length(sizes) > style.most_terms ? sizes[style.most_terms - 1] : 0;
    int shown = 0;
    int count = 0;
    for (const auto& [factors, coefficient] : polynomial) {
      if (coefficient == 0) continue;
      ++count;
      if (weight_of(factors, coefficient) < least || ++shown > style.most_terms) continue;
      sum += sum.isEmpty() ? (coefficient < 0 ? "−" : "") : (coefficient < 0 ? " − " : " + ");
      QString number = brief(std::abs(coefficient), digits);
      if (style.latex) {
        sum.replace(std::max<qsizetype>(0, sum.size() - 2), 2, sum.right(2).replace(u'−', '-'));
        sum += number.replace(u'−', '-').replace(exponent, " \\times 10^{\\1}") +
               latex_term(data.encoding, factors);
      } else {
        sum += number + (factors.empty() ? QString() : u'·' + monomial_label(names, factors));
      }
    }
    if (count > style.most_terms) sum += " + " + Tr::tr("… (%1 more)").arg(count - style.most_terms);
    const QString subject = data.classifies() ? Tr::tr("score(%1)").arg(classes[weights->outputs > 1 ? k : 1])
                                              : data.as_fitted().target_name();
    lines << (style.latex ? latex_text(subject) : subject) + " = " + (sum.isEmpty() ? "0" : sum);
  }
  return lines;
}

}  // namespace sx
