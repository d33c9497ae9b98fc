#include "core/analysis/coefficient_path.h"
#include "core/analysis/equation.h"
#include "core/analysis/sweep.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

// Reads "y = 1 − 2·x + 3·x²" as a person would.
double evaluate(QString equation, double x) {
  long double sum = 0;
  equation = equation.section(" = ", 1).replace(" − ", " + -").replace(u'−', '-');
  for (const QString& term : equation.split(" + ")) {
    const int power = !term.contains('x') ? 0 : static_cast<int>(QString("x²³⁴⁵").indexOf(term.back())) + 1;
    sum += term.section(u'·', 0, 0).toDouble() * std::pow(static_cast<long double>(x), power);
  }
  return static_cast<double>(sum);
}

}  // namespace

TEST(Equation, IsWrittenInEitherUnits) {
  const ModelPtr model = fit(from_text("x,y\n0,1\n4,-7\n", "--test 0")->plan());
  EXPECT_EQ(equations_of(*model, {}).join('|'), "y = 1 − 2·x");
  EXPECT_EQ(equations_of(*model, {.file_units = false}).join('|'), "y = −3 − 4·x");
  EXPECT_EQ(equations_of(*model, {.most_terms = 1}).join('|'), "y = 1 + … (1 more)");
  EXPECT_EQ(equations_of(*fit(from_sample("iris")->plan()), {}).size(), 3);
  EXPECT_TRUE(equations_of(*fit(from_sample("iris", "--model knn")->plan()), {}).empty());
}

TEST(Equation, AsDisplayedGivesThePredictionEvenOnYears) {
  QString text = "x,y\n";
  for (int year = 1990; year <= 2020; ++year) text += QString("%1,%2\n").arg(year).arg(std::sin(year / 4.0));
  for (int degree = 1; degree <= 5; ++degree) {
    const ModelPtr model = fit(from_text(text.toUtf8(), QString("--test 0 --degree %1").arg(degree))->plan());
    const QString equation = equations_of(*model, {})[0];
    for (const double year : {1990, 2003, 2020})
      EXPECT_NEAR(evaluate(equation, year), *ask(*model, {year}).value(), 0.02) << equation.toStdString();
  }
}

TEST(Equation, EscapesNamesInLatex) {
  const ModelPtr model = fit(from_text("a_b%,y\\$\n0,-1\n1,-1.000002\n", "--test 0 --scale none")->plan());
  EXPECT_EQ(equations_of(*model, {.latex = true})[0],
            R"(\text{y\textbackslash{}\$} = -1 - 2 \times 10^{-6} \cdot \text{a\_b\%})");
}

TEST(CoefficientPath, HoldsTheFitAtEachLambda) {
  for (const char* model : {"ridge", "lasso", "logistic"}) {
    const Plan plan =
        from_sample(model[1] == 'o' ? "exams" : "diabetes", QString("--model ") + model)->plan();
    const CoefficientPath path = coefficient_path(plan, 20);
    ASSERT_GE(length(path.lambdas), 5);
    for (int i = 0; i < length(path.lambdas); ++i) {
      const Vector alone = fit(vary(plan, "lambda", path.lambdas[i]))->weights()->values;
      for (int j = 0; j < length(alone); ++j) EXPECT_NEAR(path.weights[i].values[j], alone[j], 1e-3) << model;
    }
  }
  EXPECT_TRUE(coefficient_path(from_sample("sine")->plan()).lambdas.empty());
}

}  // namespace sx
