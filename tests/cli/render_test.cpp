// `separatrix render`, with no display.
#include <QImage>
#include <QImageReader>
#include <QtEndian>

#include <span>

#include "tests/cli/program.h"

namespace {

using Render = Program;

TEST_F(Render, APngHasTheSizeTimesTheZoom) {
  const Ending ending = run("render --sample moons --model knn --size 500x400 --zoom 1.5 --output map.png");
  EXPECT_EQ(ending.status, 0);
  EXPECT_EQ(ending.err, "");
  const QByteArray png = read("map.png");
  ASSERT_TRUE(png.startsWith("\x89PNG"));
  EXPECT_EQ(qFromBigEndian<qint32>(png.constData() + 16), 750);
  EXPECT_EQ(qFromBigEndian<qint32>(png.constData() + 20), 600);
}

TEST_F(Render, AProjectGivesTheSamePictureAsItsOptions) {
  output("fit --sample iris --model tree --save iris.separatrix");
  output("render iris.separatrix --output saved.png");
  output("render --sample iris --model tree --output direct.png");
  EXPECT_FALSE(read("saved.png").isEmpty());
  EXPECT_EQ(read("saved.png"), read("direct.png"));
}

TEST_F(Render, EachFormatIsWrittenAndTheAxesAreThoseAskedFor) {
  for (const auto& [name, start] : {std::pair("a.svg", "<svg"), {"a.pdf", "%PDF"}, {"a.gif", "GIF89a"}}) {
    output(QString("render --sample iris --epochs 5 --axes 1,sepal_width --size 400x300 --output ") + name);
    EXPECT_TRUE(read(name).startsWith(start)) << name;
  }
  EXPECT_TRUE(read("a.svg").contains(">sepal_length<"));
}

TEST_F(Render, TheSideViewsAreDrawnWhereTheyApply) {
  for (const auto& [call, text] : {std::pair("iris --plot errors", ">precision<"),
                                   {"diabetes --plot errors", ">actual<"},
                                   {"iris --plot roc", ">setosa: AUC 1.000<"},
                                   {"diabetes --model lasso --plot path", ">bmi<"},
                                   {"line --plot space", ">weight of x<"},
                                   {"moons --model mlp --plot space --choose look=3d", ">along the path<"},
                                   {"iris --model forest --plot accuracy", ">out of bag<"},
                                   {"exams --features attendance", ">probability<"},
                                   {"sine --model svm --epsilon 0.3", ">tube<"},
                                   {"iris --model tree --plot graph", ">setosa<"},
                                   {"moons --model knn --plot sweep", ">Neighbours k<"},
                                   {"moons --model knn --measure auc --plot family", ">AUC against k<"},
                                   {"digits --plot pictures", ">9<"},
                                   {"digits --plot mistakes", " → "},
                                   {"sine --plot bias", ">variance<"}}) {
    output(QString("render --output view.svg --sample ") + call);
    EXPECT_TRUE(read("view.svg").contains(text)) << call;
  }
  expect_failure(2, "render --sample iris --plot graph --output view.svg", "logistic");
}

TEST_F(Render, EachListedViewCanBeAnimated) {
  const QString options = "render --sample sine --rows 30 --model ridge --size 300x300 ";
  const QStringList names = output(options + "--plot list").split('\n', Qt::SkipEmptyParts);
  EXPECT_EQ(names,
            (QStringList{"main",     "accuracy",  "loss",        "step",       "ask",   "weights",
                         "path",     "space",     "importance",  "dependence", "why",   "contributions",
                         "errors",   "residuals", "worst",       "groups",     "sweep", "search",
                         "learning", "bias",      "leaderboard", "dashboard"}));
  for (const QString& name : names) {
    output(options + "--output view.gif --plot " + name);
    EXPECT_GT(QImageReader(path("view.gif")).imageCount(), 5) << name.toStdString();
  }
}

TEST_F(Render, ALessonIsOnePageForEachStep) {
  const QStringList names = output("render --lesson list").split('\n', Qt::SkipEmptyParts);
  for (const QString& name :
       QString("neighbours scaling perceptron likelihood logistic curved-boundary stochastic bias-variance "
               "ridge lasso network margins tree forest boosting bayes")
           .split(' '))
    EXPECT_TRUE(names.contains(name)) << name.toStdString();
  output("render --lesson tree --output tree.pdf");
  EXPECT_EQ(read("tree.pdf").count("/Type /Page\n"), 3);
  write("own.lesson",
        R"({"separatrix-lesson": 1, "steps": [{"options": {"sample": "iris"}, "text": "One"}]})");
  output("render --lesson own.lesson --output own.pdf");
  EXPECT_EQ(read("own.pdf").count("/Type /Page\n"), 1);
  expect_failure(2, "render --lesson trees --output a.pdf", "tree");
  expect_failure(2, "render --lesson tree --output a.png", "pdf");
  expect_failure(2, "render --lesson tree --sample iris --output a.pdf", "instead of a table");
  expect_failure(1, "render --lesson absent.lesson --output a.pdf", "absent.lesson");
}

TEST_F(Render, TwoViewsTakeTheirChoicesAndACaption) {
  output(
      "render --sample diabetes --model lasso --plot main,penalty --choose x=age,y=sex --caption yes "
      "--output "
      "a.svg");
  for (const char* text : {">age<", ">sex<", "Diabetes progression · Lasso", ">equal penalty<"})
    EXPECT_TRUE(read("a.svg").contains(text)) << text;
  expect_failure(2, "render --sample diabetes --plot space --choose x=height --output a.svg", "height");
}

class Positions : public Program {
 protected:
  static std::vector<QStringList> cells_of(const QString& csv) {
    std::vector<QStringList> rows;
    for (const QString& line : csv.split('\n', Qt::SkipEmptyParts)) rows.push_back(line.split(','));
    return rows;
  }

  // Of the map against `predict`, which knows nothing of pictures.
  double agreement(const QString& sample, const QString& model, const QString& options = {}) const {
    const QString table = SOURCE_DIR "/data/" + sample + ".csv";
    output("fit " + table + " --save p.separatrix --model " + model);
    const auto predicted = cells_of(output("predict p.separatrix " + table));
    output("render p.separatrix --output map.svg --size 600x450 --positions at.csv " + options);
    const auto positions = cells_of(read("at.csv"));
    EXPECT_EQ(positions[0], (QStringList{"row", "part", "x", "y", "prediction", "map"}));
    EXPECT_EQ(positions.size(), predicted.size());
    std::map<QString, std::pair<double, double>> by_class;
    for (const QStringList& cells : std::span(positions).subspan(1)) {
      const QString own = predicted[cells[0].toInt()][predicted[0].indexOf("prediction")];
      EXPECT_EQ(cells[4], own);
      by_class[own].first += cells[5] == own ? 1 : 0;
      ++by_class[own].second;
    }
    double mean = 0;
    for (const auto& [name, counts] : by_class)
      mean += counts.first / counts.second / static_cast<double>(by_class.size());
    EXPECT_TRUE(
        read("map.svg").contains(QString("on %1% of the rows").arg(std::floor(100 * mean + 1e-9)).toUtf8()))
        << mean;
    return mean;
  }
};

TEST_F(Positions, BearOutTheAgreementThatTheCaptionStates) {
  for (const char* sample : {"wine", "breast-cancer", "digits"}) {
    for (const char* model : {"logistic", "knn", "forest"})
      EXPECT_GE(agreement(sample, model), 0.95) << sample << model;
  }
  EXPECT_LT(agreement("digits", "logistic", "--axes 22,43 --hold yes"), 0.4);
  EXPECT_THAT(run("render p.separatrix --output map.png --axes 22,43").err.toStdString(),
              testing::HasSubstr("blank"));
}

TEST_F(Positions, AreThePixelsOfTheFigure) {
  output(
      "render --sample breast-cancer --model forest --axes atlas --size 500x400 --zoom 2 --points no "
      "--output map.png --positions at.csv");
  const QImage image(path("map.png"));
  const auto positions = cells_of(read("at.csv"));
  int matching = 0;
  for (const QStringList& cells : std::span(positions).subspan(1)) {
    const QColor colour =
        image.pixelColor(static_cast<int>(cells[2].toDouble()), static_cast<int>(cells[3].toDouble()));
    matching += colour.lightness() > 150 && (colour.blue() > colour.red()) == (cells[5] == "benign") ? 1 : 0;
  }
  EXPECT_GE(matching, 565);  // of 569; the boundary's own line may cover a few
}

TEST_F(Render, AWrongCallNamesItsFault) {
  expect_failure(2, "render --sample iris --output a.jpg", "a.jpg");
  expect_failure(2, "render --sample iris --output a.png --size 10x10", "10x10");
  expect_failure(2, "render --sample iris --output a.png --axes petal_width,nothing", "nothing");
  expect_failure(2, "render --sample moons --output a.png --axes atlas", "two features");
  expect_failure(2, "render --sample iris --output a.png --plot loss --positions p.csv", "main plot");
  expect_failure(1, "render --sample iris --output absent/a.png", "absent/a.png");
}

}  // namespace
