#include "core/table/generators.h"

#include <array>

#include "core/notes/training.h"

namespace sx {
namespace {

constexpr double kPi = std::numbers::pi;
using Curve = std::array<double, 2> (*)(int label, double t);

// Of the sum of exp(−exponent), where each class has an equally long run of the exponents.
Vector shares_of(const Vector& exponents, int classes) {
  const double least = std::ranges::min(exponents);
  Vector density(classes);
  for (int i = 0; i < length(exponents); ++i)
    density[i / (length(exponents) / classes)] += std::exp(least - exponents[i]);
  const double mass = std::accumulate(density.begin(), density.end(), 0.0);
  for (double& p : density) p /= mass;
  return density;
}

// Each class lies along a curve, t uniform on [0, 1), blurred by Gaussian noise.
Generator along_curves(const QString& name, const QString& title, int classes, double noise_default,
                       Curve curve) {
  const auto draw = [=](Random& random, double noise, int i) {
    const auto [x1, x2] = curve(i % classes, random.uniform());
    return Vector{x1 + noise * random.normal(), x2 + noise * random.normal(),
                  static_cast<double>(i % classes)};
  };
  const auto truth = [=](const Vector& x, double noise) {
    constexpr int kKnots = 160;
    Vector exponents;
    for (int i = 0; i < classes * kKnots; ++i) {
      const auto [x1, x2] = curve(i / kKnots, (i % kKnots + 0.5) / kKnots);
      exponents.push_back(((x[0] - x1) * (x[0] - x1) + (x[1] - x2) * (x[1] - x2)) /
                          std::max(2 * noise * noise, 1e-12));
    }
    return shares_of(exponents, classes);
  };
  return {name, title, classes, 300, noise_default, draw, truth};
}

// Uniform on a square; class 1 where the score plus Gaussian noise is positive.
Generator by_score(const QString& name, const QString& title, double noise_default,
                   double (*score)(double, double)) {
  const auto draw = [=](Random& random, double noise, int) {
    Vector row{random.uniform(-2, 2), random.uniform(-2, 2)};
    row.push_back(score(row[0], row[1]) + noise * random.normal() > 0 ? 1 : 0);
    return row;
  };
  const auto truth = [=](const Vector& x, double noise) {
    const double p = std::erfc(-score(x[0], x[1]) / std::max(noise * std::numbers::sqrt2, 1e-12)) / 2;
    return Vector{1 - p, p};
  };
  return {name, title, 2, 300, noise_default, draw, truth};
}

Generator by_function(const QString& name, const QString& title, double (*f)(double)) {
  const auto draw = [=](Random& random, double noise, int) {
    const double x = random.uniform(-3, 3);
    return Vector{x, f(x) + noise * random.normal()};
  };
  return {name, title, 0, 60, 0.3, draw, [=](const Vector& x, double) { return Vector{f(x[0])}; }};
}

// A Gaussian with these deviations, in units of the noise, along and across the direction at `angle`.
struct Bell {
  double x1, x2, along, across, angle;
  int tenths;  // of the rows
};

Generator of_bells(const QString& name, const QString& title, const std::vector<Bell>& bells) {
  const auto draw = [=](Random& random, double noise, int i) {
    int label = 0;
    for (int turn = i * 3 % 10; (turn -= bells[label].tenths) >= 0;) ++label;
    const Bell& bell = bells[label];
    const double u = noise * bell.along * random.normal();
    const double v = noise * bell.across * random.normal();
    return Vector{bell.x1 + u * std::cos(bell.angle) - v * std::sin(bell.angle),
                  bell.x2 + u * std::sin(bell.angle) + v * std::cos(bell.angle), static_cast<double>(label)};
  };
  const auto truth = [=](const Vector& x, double noise) {
    Vector exponents;
    for (const Bell& bell : bells) {
      const double u = (x[0] - bell.x1) * std::cos(bell.angle) + (x[1] - bell.x2) * std::sin(bell.angle);
      const double v = (x[1] - bell.x2) * std::cos(bell.angle) - (x[0] - bell.x1) * std::sin(bell.angle);
      exponents.push_back((std::pow(u / bell.along, 2) + std::pow(v / bell.across, 2)) /
                              std::max(2 * noise * noise, 1e-12) -
                          std::log(bell.tenths / bell.along / bell.across));
    }
    return shares_of(exponents, length(bells));
  };
  return {name, title, length(bells), 300, 0.3, draw, truth, true};
}

Generator clustered(Generator generator) {
  generator.clustered = true;
  return generator;
}

Table with_columns(const QStringList& names) {
  Table table;
  for (const QString& name : names) table.columns.push_back({.name = name});
  return table;
}

}  // namespace

std::vector<Generator> generators() {
  using Point = std::array<double, 2>;
  return {
      along_curves("blobs", Tr::tr("Blobs"), 3, 0.5,
                   [](int c, double) { return Point{1.2 * std::cos(2.1 * c), 1.2 * std::sin(2.1 * c)}; }),
      along_curves("moons", Tr::tr("Moons"), 2, 0.2,
                   [](int c, double t) {
                     return c == 0 ? Point{std::cos(kPi * t), std::sin(kPi * t)}
                                   : Point{1 - std::cos(kPi * t), 0.5 - std::sin(kPi * t)};
                   }),
      along_curves("circles", Tr::tr("Circles"), 2, 0.2,
                   [](int c, double t) {
                     return Point{(2 - c) * std::cos(2 * kPi * t), (2 - c) * std::sin(2 * kPi * t)};
                   }),
      by_score("xor", Tr::tr("XOR"), 0.1, [](double a, double b) { return -a * b; }),
      along_curves("spiral", Tr::tr("Spiral"), 2, 0.1,
                   [](int c, double t) {
                     const double s = std::pow(t, 0.7);
                     return Point{(0.3 + 2.7 * s) * std::cos(kPi * (3 * s + c)),
                                  (0.3 + 2.7 * s) * std::sin(kPi * (3 * s + c))};
                   }),
      by_score("parabola", Tr::tr("Parabola"), 0.2, [](double a, double b) { return a * a - 1.3 - b; }),
      by_function("line", Tr::tr("Line"), [](double x) { return 1 + 0.5 * x; }),
      by_function("sine", Tr::tr("Sine"), [](double x) { return std::sin(1.5 * x); }),
      by_function("cubic", Tr::tr("Cubic"), [](double x) { return 0.2 * x * x * x - x; }),
      of_bells("unequal", Tr::tr("Unequal clusters"),
               {{0, 0, 3, 3, 0, 8}, {3.1, 1.6, 0.7, 0.7, 0, 1}, {1.6, 3.1, 0.7, 0.7, 0, 1}}),
      of_bells(
          "stretched", Tr::tr("Stretched clusters"),
          {{0, 0, 5, 0.55, kPi / 4, 4}, {-0.9, 0.9, 5, 0.55, kPi / 4, 3}, {0.9, -0.9, 5, 0.55, kPi / 4, 3}}),
      clustered(along_curves("ringed", Tr::tr("Ringed clusters"), 2, 0.08,
                             [](int c, double t) {
                               return Point{(c == 0 ? 1.5 : 0.6) * std::cos(2 * kPi * t),
                                            (c == 0 ? 1.5 : 0.6) * std::sin(2 * kPi * t)};
                             })),
  };
}

Generator generator_named(const QString& name) {
  QStringList names;
  for (const Generator& generator : generators()) {
    if (generator.name == name) return generator;
    names << generator.name;
  }
  throw UsageError(say::kBadChoice, "sample", name, names.join(", "));
}

Table generate(const Generator& generator, int size, double noise, Random random) {
  Table table = with_columns(generator.classes > 0 ? QStringList{"x1", "x2", "y"} : QStringList{"x", "y"});
  for (int i = 0; i < size; ++i) {
    const Vector row = generator.draw(random, noise, i);
    for (int j = 0; j < length(row); ++j) table.columns[j].values.push_back(row[j]);
  }
  return table;
}

Table blank_table(const QStringList& numbers, bool with_classes) {
  Table table = with_columns(numbers);
  if (with_classes)
    table.columns.push_back({.name = "class", .kind = Kind::Category, .levels = {"A", "B", "C", "D"}});
  return table;
}

}  // namespace sx
