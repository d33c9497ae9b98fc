// Experiments from command-line spellings, for tests.
#pragma once
#include <QProcess>

#include "core/training/run.h"
#include "tests/reference.h"

namespace sx {

// "--model knn --k 3"
inline Experiment with_options(Experiment experiment, const QString& options) {
  const QStringList words = QProcess::splitCommand(options);
  for (qsizetype i = 0; i + 1 < words.size(); i += 2) set_option(experiment, words[i].mid(2), words[i + 1]);
  return experiment;
}

inline SetupPtr from_sample(const QString& name, const QString& options = {}) {
  return set_up(with_options({.source = Source::sample(name)}, options));
}

inline SetupPtr from_text(const QByteArray& text, const QString& options = {}) {
  return set_up(with_options({.source = {.pasted = std::make_shared<QByteArray>(text)}}, options));
}

inline SetupPtr from_reference(const QString& name, const QString& options = {}) {
  return set_up(with_options({.source = Source::file(reference(name))}, options));
}

inline SnapshotPtr trained(const SetupPtr& setup) {
  Run run(setup->plan());
  run.finish();
  return run.snapshot();
}

// At a point given in the file's units.
inline Prediction ask(const Model& model, const Vector& coordinates) {
  return predict_one(model, model.data().encoding.encode(coordinates));
}

inline Score score_on(const Model& model, const Rows& rows) {
  return score_of(model.tally(rows), rows, model.data().classifies());
}

// The code of the Error that `action` throws, or null.
inline const Code* error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.note().code;
  }
  return nullptr;
}

inline bool has_note(const Notes& notes, const Code& code) {
  return std::ranges::any_of(notes, [&](const Note& note) { return note.is(code); });
}

}  // namespace sx
