#include "core/lessons/lesson_file.h"

#include <gmock/gmock.h>

#include "core/lessons/quantities.h"
#include "core/math/random.h"
#include "core/notes/project.h"
#include "core/projection/naming.h"
#include "core/training/changes.h"
#include "tests/core/fixtures.h"

namespace sx {
namespace {

const QByteArray kTyped =
    R"({"separatrix-lesson": 1, "title": "Typed", "options": {"sample": "iris", "test": 0.5},
  "steps": [{"text": "<b>{rows}</b> {unknown} %1 {B:rows}", "goals": ["train-accuracy>=0.9"], "controls": ["lambda"]}]})";

QString refusal(const QByteArray& from, const QByteArray& to) {
  try {
    parse_lesson(QByteArray(kTyped).replace(from, to));
  } catch (const Error& error) {
    return error.note().text();
  }
  return {};
}

}  // namespace

TEST(LessonFile, OneThatIsTypedOpensAndItsTextStaysText) {
  for (const QByteArray& bytes : {kTyped, "\xEF\xBB\xBF" + QByteArray(kTyped).replace("\n", "\r\n")}) {
    const LessonStep step = parse_lesson(bytes).steps.at(0);
    const StepReading reading = read_step(step, {scene_of(step).trained()}, {}, "zh");
    EXPECT_EQ(reading.text, "<b>75</b> {unknown} %1 {B:rows}");
    EXPECT_TRUE(reading.reached);
  }
}

TEST(LessonFile, AFaultIsNamed) {
  for (const auto& [from, to, cause] : {std::tuple("\"steps\": [", "\"steps\" [", "line 2"),
                                        {"lesson\": 1", "lesson\": 2", "format 2"},
                                        {">=0.9", " big", "train-accuracy big"},
                                        {"iris", "irises", "irises"},
                                        {"\"sample\": \"iris\",", "", "table"},
                                        {"0.5", "7", "test"},
                                        {"\"goals\"", "\"answers\"", "right"},
                                        {"\"controls\"", "\"control\"", "control"},
                                        {"steps", "stops", "stops"},
                                        {"\"controls\"", "\"map\"", "map"},
                                        {"\"controls\"", "\"probe\"", "probe"},
                                        {"\"controls\"", "\"buttons\"", "buttons"}})
    EXPECT_THAT(refusal(from, to).toStdString(), testing::HasSubstr(cause));
  EXPECT_THAT(refusal("%1", QByteArray(501, 'a')).toStdString(), testing::HasSubstr("text"));
}

TEST(LessonFile, WhatCouldNeverWorkIsFoundWithoutTraining) {
  const auto fault = [](const char* from, const char* to) {
    return fault_of(parse_lesson(QByteArray(kTyped).replace(from, to)));
  };
  for (const auto& [from, to] : {std::pair("train-accuracy", "acuracy"),
                                 {"train-accuracy", "B:rows"},
                                 {"0.9", "90"},
                                 {"lambda", "depth"},
                                 {"unknown", "test-acuracy"}})
    EXPECT_THAT(fault(from, to).text().toStdString(),
                testing::AllOf(testing::StartsWith("Step 1"), testing::HasSubstr(to)));
  EXPECT_FALSE(fault(R"("goals": ["train-accuracy)", R"("outcome": {"model": "tree"}, "goals": ["leaves)"));
  for (const Lesson& lesson : built_in_lessons()) EXPECT_FALSE(fault_of(lesson)) << lesson.name.toStdString();
}

TEST(LessonFile, HoldsTheTeachersTableEditsAndComparedRuns) {
  Experiment experiment = from_text("a,\"b,c\",类\n1,5,x\n2,,x\n3,1,y\n4,2,y\n5,9,x\n6,0,y\n",
                                    "--test 0 --optimizer sgd --epochs 3")
                              ->experiment;
  experiment.edits[0].erased = true;
  change_experiment(experiment, {{kPin, {}}, {"model", "tree"}, {"depth", "1"}});
  const SetupPtr setup = set_up(experiment);
  Lesson lesson{.title = {{{"en", "Mine"}, {"zh", "我的"}}}, .steps = {{}, {}}};
  for (LessonStep& step : lesson.steps)
    capture_scene(step, {setup,
                         viewpoint_named(setup->data(), R"(b\,c,a)"),
                         {trained(setup)->timeline, std::nullopt},
                         {"cuts", true}});
  const QByteArray bytes = lesson_bytes(lesson);
  EXPECT_EQ(bytes.count("\"cells\""), 1);
  const Lesson back = parse_lesson(bytes);
  EXPECT_EQ(back.title, lesson.title);
  const Project scene = scene_of(back.steps.at(1));
  EXPECT_EQ(scene.setup->experiment.recipe, experiment.recipe);
  EXPECT_EQ(scene.setup->experiment.pinned, experiment.pinned);
  EXPECT_EQ(scene.setup->data().train.ids, (std::vector{1, 2, 3, 4, 5}));
  EXPECT_EQ(scene.setup->data().target_name(), "类");
  EXPECT_EQ(std::pair(scene.view.axes.x, scene.view.axes.y), std::pair(1, 0));
  EXPECT_EQ(scene.layout, (ViewLayout{"cuts", true}));
}

TEST(LessonFile, EachBuiltInOneSurvivesBeingSaved) {
  for (Lesson lesson : built_in_lessons()) {
    lesson.name.clear();
    EXPECT_TRUE(parse_lesson(lesson_bytes(lesson)) == lesson) << lesson.title.in("en").toStdString();
  }
}

TEST(LessonFile, ChangedBytesGiveALessonOrAnError) {
  const SetupPtr setup = from_text("a,b,y\n1,5,x\n2,3,x\n3,1,y\n4,2,y\n", "--test 0 --epochs 3");
  Lesson lesson{.steps = {{}}};
  capture_scene(lesson.steps[0], {setup, {default_axes(setup->data())}, {std::nullopt}});
  const QByteArray sound = lesson_bytes(lesson);
  Random random(1);
  int refused = 0;
  constexpr int kTrials = 600;
  for (int trial = 0; trial < kTrials; ++trial) {
    QByteArray bytes = sound;
    bytes[random.below(length(bytes))] = "09AZaz-\"{ "[random.below(10)];
    refused += error_of([&] { scene_of(parse_lesson(bytes).steps[0]); }) != nullptr ? 1 : 0;
  }
  EXPECT_THAT(refused, testing::AllOf(testing::Gt(0), testing::Lt(kTrials)));
}

}  // namespace sx
