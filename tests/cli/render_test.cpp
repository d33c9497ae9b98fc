// `separatrix render`, with no display.
#include <QtEndian>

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
                                   {"iris --plot roc", ">AUC 1 (setosa)<"},
                                   {"diabetes --model lasso --plot path", ">bmi<"},
                                   {"line --plot space", ">equal loss<"},
                                   {"iris --model tree --plot graph", ">setosa<"},
                                   {"moons --model knn --plot sweep", ">Neighbours k<"},
                                   {"sine --plot bias", ">variance<"}}) {
    output(QString("render --output view.svg --sample ") + call);
    EXPECT_TRUE(read("view.svg").contains(text)) << call;
  }
  expect_failure(2, "render --sample iris --plot graph --output view.svg", "logistic");
}

TEST_F(Render, AWrongCallNamesItsFault) {
  expect_failure(2, "render --sample iris --output a.jpg", "a.jpg");
  expect_failure(2, "render --sample iris --output a.png --size 10x10", "10x10");
  expect_failure(2, "render --sample iris --output a.png --axes petal_width,nothing", "nothing");
  expect_failure(1, "render --sample iris --output absent/a.png", "absent/a.png");
}

}  // namespace
