#include "core/training/lessons.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/training/changes.h"

namespace sx {
namespace {

Remedy options_in(const QJsonValue& pairs) {
  Remedy options;
  for (const QJsonValue pair : pairs.toArray()) options.emplace_back(pair[0].toString(), pair[1].toString());
  return options;
}

// The file is NN-name.json.
Lesson read_lesson(const QFileInfo& file, const QString& language) {
  QJsonDocument json;
  with_file(file.filePath(),
            [&](QByteArrayView bytes) { json = QJsonDocument::fromJson(bytes.toByteArray()); });
  const auto text = [&](const QJsonValue& texts) { return texts[language].toString(texts["en"].toString()); };
  Lesson lesson{.name = file.baseName().section('-', 1),
                .title = text(json["title"]),
                .options = options_in(json["options"]),
                .view = json["view"].toString(),
                .staged = json["staged"].toBool()};
  for (const QJsonValue paragraph : json["paragraphs"].toArray()) lesson.paragraphs << text(paragraph);
  for (const QJsonValue step : json["tries"].toArray())
    lesson.tries.push_back({text(step["label"]), options_in(step["changes"])});
  return lesson;
}

}  // namespace

Experiment Lesson::experiment() const {
  Experiment result;
  change_experiment(result, options);
  return result;
}

std::vector<Lesson> lessons(const QString& language) {
  std::vector<Lesson> all;
  for (const QFileInfo& file : QDir(":/resources/lessons").entryInfoList(QDir::Files, QDir::Name))
    all.push_back(read_lesson(file, language.left(2)));
  return all;
}

}  // namespace sx
