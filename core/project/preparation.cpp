#include "core/project/preparation.h"

#include "core/project/schema.h"

namespace sx::cbor {
namespace {

Scale to_scale(const QCborValue& value) {
  const Scale scale{value["offset"].toDouble(kNaN), value["scale"].toDouble(kNaN)};
  Archive::require(std::isfinite(scale.offset) && std::isfinite(scale.scale) && scale.scale > 0);
  return scale;
}

void add_input(Encoding& encoding, const QCborValue& value) {
  Input input{.name = value["name"].toString(),
              .column = static_cast<int>(whole_in(value["column"], 0, kMostColumns)),
              .categorical = value["levels"].isArray(),
              .levels = to_strings(value["levels"]),
              .typical = value["typical"].toDouble(kNaN),
              .constant = value["constant"].toBool()};
  input.part =
      static_cast<DatePart>(whole_in(value["date_part"].toInteger(), 0, static_cast<int>(DatePart::Month)));
  input.pooled = static_cast<int>(whole_in(value["pooled"].toInteger(-1), -1, length(input.levels) - 1));
  std::vector<Feature> features;
  for (const QCborValue feature : value["features"].toArray()) {
    const int level = static_cast<int>(
        input.categorical ? whole_in(feature["level"], features.empty() ? 0 : features.back().level + 1,
                                     length(input.levels) - 1)
                          : -1);
    features.push_back({.level = level, .scale = to_scale(feature)});
  }
  const bool is_level = input.typical >= 0 && input.typical < length(input.levels) &&
                        input.typical == std::floor(input.typical);
  Archive::require(input.categorical ? is_level && !features.empty()
                                     : std::isfinite(input.typical) && features.size() == 1);
  encoding.add(input, features);
}

Terms to_terms(const QCborValue& value, int features) {
  std::vector<Monomial> monomials;
  for (const QCborValue term : value.toArray()) {
    Monomial& factors = monomials.emplace_back();
    for (const QCborValue factor : term["factors"].toArray())
      factors.push_back(
          static_cast<int>(whole_in(factor, factors.empty() ? 0 : factors.back(), features - 1)));
    Archive::require(!factors.empty() && length(factors) <= kHighestPower);
  }
  Archive::require(!monomials.empty() && length(monomials) <= kMostTerms && features <= kMostTerms);
  Terms terms = Terms::of(monomials, features);
  for (int t = 0; t < terms.size(); ++t) terms.list[t].scale = to_scale(value[t]);
  return terms;
}

}  // namespace

QCborMap of(const Fitted& fitted) {
  QCborArray inputs;
  for (const Input& input : fitted.encoding.inputs) {
    QCborArray features;
    for (const Feature& own :
         std::span(fitted.encoding.features).subspan(input.first_feature, input.feature_count))
      features << QCborMap{{"level", own.level}, {"offset", own.scale.offset}, {"scale", own.scale.scale}};
    QCborMap map{{"name", input.name},
                 {"column", input.column},
                 {"typical", input.typical},
                 {"constant", input.constant},
                 {"features", features}};
    if (input.categorical) map[QString("levels")] = QCborArray::fromStringList(input.levels);
    if (input.part != DatePart::None) map[QString("date_part")] = static_cast<int>(input.part);
    if (input.pooled >= 0) map[QString("pooled")] = input.pooled;
    inputs << map;
  }
  QCborArray terms;
  for (const Term& term : fitted.terms.list) {
    QCborArray factors;
    for (const int factor : term.factors) factors << factor;
    terms << QCborMap{{"factors", factors}, {"offset", term.scale.offset}, {"scale", term.scale.scale}};
  }
  return {{"split", fitted.split},
          {"inputs", inputs},
          {"terms", terms},
          {"classes", QCborArray::fromStringList(fitted.classes)},
          {"class_weights", of(fitted.class_weights)}};
}

FittedPtr to_fitted(const QCborValue& value) {
  auto fitted = std::make_shared<Fitted>(Fitted{.split = value["split"].toByteArray(),
                                                .classes = to_strings(value["classes"]),
                                                .class_weights = to_numbers(value["class_weights"])});
  for (const QCborValue input : value["inputs"].toArray()) add_input(fitted->encoding, input);
  fitted->terms = to_terms(value["terms"], length(fitted->encoding.features));
  Archive::require(
      length(fitted->class_weights) == length(fitted->classes) &&
      std::ranges::all_of(fitted->class_weights, [](double w) { return w > 0 && w <= kMostRows; }));
  return fitted;
}

}  // namespace sx::cbor
