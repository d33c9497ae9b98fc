#include <gmock/gmock.h>

#include "core/notes/preparing.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

// "target ~ feature+feature", with "=" instead for regression.
QString formula_of(const SetupPtr& setup) {
  QStringList features;
  for (const Input& input : setup->data().encoding.inputs) features << input.name;
  return setup->data().target_name() + (setup->data().classifies() ? " ~ " : " = ") + features.join('+');
}

QString roles_of(const QByteArray& text, const QString& options = {}) {
  return formula_of(from_text(text, options));
}

Vector slope_and_intercept(const SetupPtr& setup) {
  const ModelPtr model = fit(setup->plan());
  const double at_zero = *ask(*model, {0}).value();
  return {*ask(*model, {1}).value() - at_zero, at_zero};
}

}  // namespace

TEST(Roles, TheTargetIsGuessedFromNamesThenContents) {
  EXPECT_EQ(roles_of("a,label,b\n1,u,2.5\n2,v,3.5\n3,u,1\n"), "label ~ a+b");
  EXPECT_EQ(roles_of("a,b,c\n1,5,2.5\n2,7,3.5\n4,6,1\n"), "c = a+b");
  EXPECT_EQ(roles_of("kind,a,b\nu,1,2.5\nv,2,3.5\nu,4,1\n"), "kind ~ a+b");
  EXPECT_EQ(roles_of("x,y,group\n1,2.5,u\n2,3.5,v\n4,1,u\n"), "group ~ x+y");
  EXPECT_EQ(roles_of("a,b,c\n1,2.5,u\n2,3.5,v\n4,1,u\n", "--model ridge"), "b = a+c");
}

TEST(Roles, FewWholeNumbersAreClassesUnlessOverruled) {
  const QByteArray text = "a,y\n1.5,0\n2,1\n3,0\n4,1\n";
  EXPECT_EQ(roles_of(text), "y ~ a");
  EXPECT_EQ(roles_of(text, "--task regress"), "y = a");
  EXPECT_EQ(roles_of("a,y\n1.5,0\n2,1\n3,2\n4,1\n"), "y = a");
}

TEST(Roles, IdentifiersTextAndConstantsAreLeftOutWithANote) {
  const SetupPtr setup = from_text("id,name,one,a,y\n1,Ann,1,5,u\n2,Bo,1,3,v\n3,Cy,1,4,u\n4,Di,1,1,v\n");
  EXPECT_EQ(formula_of(setup), "y ~ a");
  EXPECT_THAT(setup->notes(),
              testing::IsSupersetOf({Note(say::kLeftOutIdentifiers, "id"), Note(say::kLeftOutText, "name"),
                                     Note(say::kLeftOutConstant, "one")}));
}

TEST(Roles, ACountingColumnIsAFeatureUnlessItsNameSaysOtherwise) {
  EXPECT_EQ(roles_of("day,y\n1,2.5\n2,3\n3,7\n"), "y = day");
  EXPECT_EQ(roles_of("1,2.5\n2,3\n3,7\n"), "x2 = x1");
  EXPECT_EQ(roles_of(",a,y\n1,5,2.5\n2,4,3\n3,9,7\n"), "y = a");
}

TEST(Roles, WrongChoicesNameTheirCause) {
  const auto refusal = [](const QString& options) {
    return error_of([&] { from_text("a,y\n1,u\n2,v\n3,u\n", options); });
  };
  EXPECT_EQ(refusal("--target z"), &say::kNoSuchColumn);
  EXPECT_EQ(refusal("--target y --features y"), &say::kTargetAsFeature);
  EXPECT_EQ(refusal("--target y --task regress"), &say::kTargetNotNumeric);
  EXPECT_EQ(refusal("--terms b^2"), &say::kBadTerm);
}

TEST(ReferenceRoles, EachTableGetsItsTargetAndConvergesByDefault) {
  NEEDS_REFERENCE_DATA();
  struct Case {
    const char* file;
    const char* formula;  // or how it starts
    const char* options = "";
  };
  for (const auto& [file, formula, options] :
       std::vector<Case>{{"iris.data", "x5 ~ x1+x2+x3+x4"},
                         {"Iris_kaggle.csv", "Species ~ SepalLengthCm+"},
                         {"iris.arff", "class ~ sepallength+"},
                         {"penguins.csv", "species ~ island+bill_length_mm+"},
                         {"titanic_train.csv", "Survived ~ Pclass+Sex+Age+SibSp+Parch+Fare+Embarked"},
                         {"winequality-red.csv", "quality ~ fixed acidity+"},
                         {"winequality-red.csv", "quality = fixed acidity+", "--task regress"},
                         {"wine.data", "x1 ~ x2+"},
                         {"breast_cancer_kaggle_data.csv", "diagnosis ~ radius_mean+"},
                         {"auto-mpg.data", "x1 = x2+x3+x4+x5+x6+x7+x8", "--target 1"},
                         {"ex2data1.txt", "x3 ~ x1+x2"},
                         {"bank.csv", "y ~ age+job+"},
                         {"diabetes_efron.data", "Y = AGE+"},
                         {"Advertising.csv", "Sales = TV+Radio+Newspaper"},
                         {"watermelon3_utf8.csv", "好瓜 ~ 色泽+"},
                         {"watermelon3_gbk.csv", "好瓜 ~ 色泽+", "--encoding GB18030"},
                         {"AirQualityUCI.csv", "C6H6(GT) = ", "--target C6H6(GT)"},
                         {"co2_mm_mlo.csv", "average = year+", "--target average"}}) {
    SCOPED_TRACE(file);
    const SetupPtr setup = from_reference(QString("tables/") + file, options);
    EXPECT_THAT(formula_of(setup).toStdString(), testing::StartsWith(formula));
    EXPECT_EQ(trained(setup)->timeline.outcome, Outcome::Converged);
  }
}

TEST(ReferenceRoles, SmallFilesGiveTheirStatedFits) {
  const auto small = [](const QString& name, const QString& options = {}) {
    return set_up(
        with_options({.source = Source::file(own_data("small/" + name + ".csv"))}, "--test 0 " + options));
  };
  const auto near = [](const Vector& values) {
    return testing::Pointwise(testing::DoubleNear(1e-9), values);
  };
  EXPECT_THAT(slope_and_intercept(small("decimal_comma_three_places")), near({2, 1}));
  EXPECT_THAT(slope_and_intercept(small("inf_values")), near({2, 0}));
  EXPECT_THAT(small("inf_values")->notes(), testing::Contains(Note(say::kInfiniteRows, 2)));
  EXPECT_EQ(small("NA_is_a_class")->data().classes, 3);
  EXPECT_EQ(small("twelve_classes", "--model knn --k 1")->data().classes, 12);
  EXPECT_EQ(formula_of(small("bom_before_first_name")).section(' ', 0, 1), "kind ~");
  for (const char* name : {"quoted_thousands_and_spaces", "duplicate_names", "utf16_export", "title_line"})
    EXPECT_FALSE(small(name)->plan().blocker) << name;

  const ModelPtr signs = fit(small("labels_minus1_plus1")->plan());
  EXPECT_EQ(signs->data().target_label(*ask(*signs, {-0.01, 0}).value()), "-1");
  EXPECT_EQ(signs->data().target_label(*ask(*signs, {0.01, 0}).value()), "1");

  const ModelPtr redundant = fit(small("redundant_predictors")->plan());
  const Prediction fitted = predict_all(*redundant, redundant->data().train.features);
  EXPECT_THAT(Vector(fitted.value(), fitted.value() + 4), near({5.4, 7.8, 10.2, 12.6}));
}

}  // namespace sx
