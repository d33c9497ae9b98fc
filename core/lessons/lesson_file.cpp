#include "core/lessons/lesson_file.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "core/notes/project.h"
#include "core/project/schema.h"
#include "core/table/read.h"

namespace sx {
namespace {

constexpr int kFormat = 1;
constexpr qsizetype kMostMegabytes = 200;
const QStringList kTests{">=", "<=", "="};  // in the order of Goal::Test

void require(bool sound, const QString& field) {
  if (!sound) throw Error(say::kBadLessonField, field);
}

// A mistyped name would otherwise pass for a field that was left out.
void require_known(const QJsonValue& object, const QString& owner, const QString& fields) {
  require(object.isObject(), owner);
  for (const QString& name : object.toObject().keys()) {
    if (!fields.split(' ').contains(name)) throw Error(say::kUnknownLessonField, name.left(60));
  }
}

QString string_in(const QJsonValue& value, const QString& field, int longest = 100'000) {
  require(value.isUndefined() || value.isDouble() || (value.isString() && value.toString().size() <= longest),
          field);
  return value.isDouble() ? exact(value.toDouble()) : value.toString();
}

QJsonArray list_in(const QJsonValue& owner, const QString& field, int most) {
  const QJsonValue value = owner[field];
  require(value.isUndefined() || (value.isArray() && value.toArray().size() <= most), field);
  return value.toArray();
}

Options options_in(const QJsonValue& value, const QString& field, int longest = 100'000) {
  require(value.isUndefined() || value.isObject(), field);
  Options options;
  const QJsonObject object = value.toObject();
  for (auto entry = object.begin(); entry != object.end(); ++entry)
    options[entry.key()] = string_in(entry.value(), field, longest);
  return options;
}

// Another table takes another step.
Options changes_in(const QJsonValue& value, const QString& field) {
  require(value["sample"].isUndefined(), field);
  return options_in(value, field);
}

Wording wording_in(const QJsonValue& value, const QString& field, int longest = kLongestLessonText) {
  return {value.isString() ? Options{{{}, string_in(value, field, longest)}}
                           : options_in(value, field, longest)};
}

QCborValue cbor_in(const QJsonValue& value) {
  return QCborValue::fromCbor(QByteArray::fromBase64(value.toString().toLatin1()));
}

Goal goal_in(const QString& text) {
  static const QRegularExpression form(R"(^\s*([\w:-]+)\s*(>=|<=|=)\s*(\S+)\s*$)");
  const QRegularExpressionMatch parts = form.match(text);
  bool sound = false;
  const double value = parts.captured(3).toDouble(&sound);
  if (!sound || !std::isfinite(value)) throw Error(say::kBadGoal, text.left(60));
  return {parts.captured(1), static_cast<Goal::Test>(kTests.indexOf(parts.captured(2))), value};
}

using Tables = std::vector<std::pair<TablePtr, QString>>;

void read_scene(LessonStep& step, const QJsonValue& json, const Options& shared, const Tables& tables) {
  step.options = options_in(json["options"], "options");
  step.options.insert(shared.begin(), shared.end());
  std::erase_if(step.options, [](const auto& option) { return option.second.isEmpty(); });
  require(json["table"].isUndefined() || !step.options.contains("sample"), "table");
  require(json["edits"].isUndefined() || json["edits"].isString(), "edits");
  for (const char* field : {"map", "equal"})
    require(json[field].isUndefined() || json[field].isBool(), field);
  if (json["equal"].isBool()) step.equal_aspect = json["equal"].toBool();
  if (!step.options.contains("sample")) {
    const int index = json["table"].isUndefined() ? 0 : json["table"].toInt() - 1;
    require(index >= 0 && index < length(tables), "table");
    std::tie(step.table, step.table_title) = tables[index];
  }
  for (const QJsonValue other : list_in(json, "compare", kMostPinned))
    step.compared.push_back(options_in(other, "compare"));
  const Experiment experiment = step.experiment();
  if (json["edits"].isString())
    step.edits = cbor::to_edits(cbor_in(json["edits"]), *load_table(experiment.source, experiment.seed));
  require(json["at"].isUndefined() || json["at"].toInteger(-1) >= 0, "at");
  step.at = json["at"].toInteger(LessonStep::kEnd);
  step.layout = {string_in(json["view"], "view"), !json["map"].toBool(true), string_in(json["side"], "side"),
                 options_in(json["choices"], "choices")};
  if (!json["axes"].isUndefined()) step.axes = string_in(json["axes"], "axes");
  for (const QJsonValue coordinate : list_in(json, "probe", 100'000)) {
    require(coordinate.isDouble(), "probe");
    step.probe.push_back(coordinate.toDouble());
  }
}

void read_task(LessonStep& step, const QJsonValue& json) {
  step.text = wording_in(json["text"], "text");
  for (const QJsonValue name : list_in(json, "controls", 2)) step.controls << string_in(name, "controls");
  for (const QJsonValue button : list_in(json, "buttons", 4)) {
    require_known(button, "buttons", "label changes");
    step.buttons.push_back(
        {wording_in(button["label"], "label", kLongestAnswer), changes_in(button["changes"], "changes")});
  }
  for (const QJsonValue answer : list_in(json, "answers", kMostAnswers))
    step.answers.push_back(wording_in(answer, "answers", kLongestAnswer));
  step.right = json["right"].toInt(step.answers.empty() ? 1 : 0) - 1;
  require(step.right >= 0 && step.right < std::max(1, length(step.answers)), "right");
  for (const QJsonValue goal : list_in(json, "goals", step.answers.empty() ? kMostGoals : 0))
    step.goals.push_back(goal_in(string_in(goal, "goals")));
  step.outcome = changes_in(json["outcome"], "outcome");
  step.explanation = wording_in(json["explanation"], "explanation");
}

Lesson lesson_in(const QJsonValue& json) {
  require(json["separatrix-lesson"].toInt() > 0, "separatrix-lesson");
  require_known(json, "separatrix-lesson", "separatrix-lesson title chapter options tables steps");
  Tables tables;
  for (const QJsonValue table : list_in(json, "tables", kMostLessonSteps))
    tables.emplace_back(cbor::to_table(cbor_in(table["cells"])), string_in(table["title"], "title"));
  Lesson lesson{{}, wording_in(json["title"], "title"), wording_in(json["chapter"], "chapter")};
  const Options shared = options_in(json["options"], "options");
  for (const QJsonValue step : list_in(json, "steps", kMostLessonSteps)) {
    require_known(
        step, "steps",
        "options table edits compare at view map side choices axes equal  probe text controls buttons "
        "answers right goals outcome explanation");
    read_scene(lesson.steps.emplace_back(), step, shared, tables);
    read_task(lesson.steps.back(), step);
  }
  require(!lesson.steps.empty(), "steps");
  return lesson;
}

QJsonValue json_of(const Options& options) {
  QJsonObject object;
  for (const auto& [name, value] : options) object[name] = value;
  return object;
}

QJsonValue json_of(const Wording& wording) {
  return wording.texts.contains({}) ? wording.in({}) : json_of(wording.texts);
}
QJsonValue json_of(const Goal& goal) {
  return goal.quantity + ' ' + kTests[static_cast<int>(goal.test)] + ' ' + exact(goal.value);
}
QJsonValue json_of(const LessonButton& button) {
  return QJsonObject{{"label", json_of(button.label)}, {"changes", json_of(button.changes)}};
}
QJsonValue json_of(double number) { return number; }
QJsonValue base64_of(const QCborValue& value) { return QString::fromLatin1(value.toCbor().toBase64()); }

template <class Item>
QJsonValue json_of(const std::vector<Item>& items) {
  QJsonArray list;
  for (const Item& item : items) list << json_of(item);
  return list;
}

QJsonObject without_blanks(QJsonObject object) {
  for (const QString& key : object.keys()) {
    const QJsonValue value = object[key];
    // Compared with a bare empty array, Qt 6.8 finds anything equal that is no array.
    if (value == QJsonValue("") || value == QJsonValue(QJsonArray()) || value == QJsonValue(QJsonObject()))
      object.remove(key);
  }
  return object;
}

QJsonObject step_json(const LessonStep& step) {
  QJsonObject json{{"options", json_of(step.options)},
                   {"compare", json_of(step.compared)},
                   {"view", step.layout.staged},
                   {"map", !step.layout.alone},
                   {"side", step.layout.tab},
                   {"choices", json_of(step.layout.choices)},
                   {"axes", step.axes},
                   {"probe", json_of(step.probe)},
                   {"text", json_of(step.text)},
                   {"controls", QJsonArray::fromStringList(step.controls)},
                   {"buttons", json_of(step.buttons)},
                   {"answers", json_of(step.answers)},
                   {"goals", json_of(step.goals)},
                   {"outcome", json_of(step.outcome)},
                   {"explanation", json_of(step.explanation)}};
  if (step.at != LessonStep::kEnd) json["at"] = qint64{step.at};
  if (step.equal_aspect) json["equal"] = *step.equal_aspect;
  if (!step.answers.empty()) json["right"] = step.right + 1;
  if (!step.edits.empty()) json["edits"] = base64_of(cbor::of(step.edits));
  return without_blanks(json);
}

}  // namespace

Lesson parse_lesson(QByteArrayView bytes) {
  if (bytes.size() > kMostMegabytes << 20) throw Error(say::kLessonTooLarge, kMostMegabytes);
  QJsonParseError syntax;
  const QJsonValue json = QJsonDocument::fromJson(bytes.toByteArray(), &syntax).object();
  if (syntax.error != QJsonParseError::NoError)
    throw Error(say::kNotALesson,
                Tr::tr("%1 on line %2")
                    .arg(syntax.errorString())
                    .arg(bytes.first(std::min<qsizetype>(syntax.offset, bytes.size())).count('\n') + 1));
  if (const int format = json["separatrix-lesson"].toInt(); format > kFormat)
    throw Error(say::kNewerLesson, format, kFormat);
  try {
    return lesson_in(json);
  } catch (const Error& error) {
    const Note cause =
        error.note().is(say::kDamagedProject) ? Note(say::kBadLessonField, "tables") : error.note();
    throw Error(say::kNotALesson, cause.text().remove(QRegularExpression("[.。]$")));
  }
}

Lesson load_lesson(const QString& path) {
  Lesson lesson;
  with_file(path, [&](QByteArrayView bytes) { lesson = parse_lesson(bytes); });
  return lesson;
}

QByteArray lesson_bytes(const Lesson& lesson) {
  std::vector<TablePtr> known;
  QJsonArray tables;
  QJsonArray steps;
  for (const LessonStep& step : lesson.steps) {
    QJsonObject json = step_json(step);
    if (step.table && std::ranges::count(known, step.table) == 0) {
      known.push_back(step.table);
      tables << QJsonObject{{"title", step.table_title}, {"cells", base64_of(cbor::of(*step.table))}};
    }
    if (step.table)
      json["table"] = static_cast<int>(std::ranges::find(known, step.table) - known.begin()) + 1;
    steps << json;
  }
  QByteArray bytes = QJsonDocument(without_blanks({{"separatrix-lesson", kFormat},
                                                   {"title", json_of(lesson.title)},
                                                   {"chapter", json_of(lesson.chapter)},
                                                   {"steps", steps},
                                                   {"tables", tables}}))
                         .toJson();
  if (bytes.size() > kMostMegabytes << 20) throw Error(say::kLessonTooLarge, kMostMegabytes);
  return bytes;
}

// Each file is NN-name.lesson.
const std::vector<Lesson>& built_in_lessons() {
  static const std::vector<Lesson> all = [] {
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/resources/lessons").entryInfoList(QDir::Files, QDir::Name))
      lessons.emplace_back(load_lesson(file.filePath())).name = file.baseName().section('-', 1);
    return lessons;
  }();
  return all;
}

}  // namespace sx
