// The slower judgements of the current model: scores and predictions on every row, and a diagnosis of its
// fit.
#pragma once
#include "app/document/document.h"
#include "core/analysis/assessment.h"

namespace sx {

class Assessor : public QObject {
  Q_OBJECT
 public:
  explicit Assessor(Document& document);

  // Of the current setup, though perhaps of an earlier step; null until there is one.
  [[nodiscard]] const std::shared_ptr<const Assessment>& assessment() const { return assessment_; }
  // Of the model on show, while its exact scores are slow to come.
  struct Estimate {
    Score train, test;
  };
  [[nodiscard]] const Estimate& estimate() const { return estimate_; }
  // On the latest rows, where a series in time is split at random and the run is finished.
  [[nodiscard]] double in_time() const { return in_time_; }
  // The most pressing thing wrong with the run, if anything is.
  [[nodiscard]] Note diagnosis() const;

  // Whether the user stopped the scoring of the model on show.
  [[nodiscard]] bool cancelled() const { return cancelled_; }
  void note_cancelled();

 Q_SIGNALS:
  void changed();

 private:
  void update();

  Document& document_;
  std::shared_ptr<const Assessment> assessment_;
  Estimate estimate_;
  ModelPtr assessed_, diagnosed_;  // last asked for
  std::optional<Metric> metric_;   // last asked for
  bool cancelled_ = false;
  bool was_playing_ = false;
  Note fit_;
  double in_time_ = kNaN;
  QTimer calm_;  // the fit is diagnosed once the model has stood still for a moment

 public:
  Worker diagnoser;
  Worker scorer{300};
};

}  // namespace sx
