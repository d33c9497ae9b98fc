// A side view. It works only while it is seen, and no more often than the eye can follow.
#pragma once
#include <QBoxLayout>
#include <QWidget>

#include "app/document/workbench.h"

namespace sx {

class Pane : public QWidget {
  Q_OBJECT
 public:
  // Whether there is anything to show of this run. Once there is, that holds until the Setup changes.
  [[nodiscard]] bool offered(const Snapshot& run);
  [[nodiscard]] bool settled() const { return !wanted_ || !isVisible(); }
  [[nodiscard]] const QString& title() const { return title_; }

 protected:
  // `name` is the one that lessons use. `patience` is the worker's, and `busy` words its long jobs.
  Pane(const char* name, QString title, Workbench& bench, int patience = 1000,
       const char* busy = QT_TRANSLATE_NOOP("sx::Tr", "Working…"));

  [[nodiscard]] virtual bool applies(const Snapshot& /*run*/) const { return true; }
  virtual void refresh(const SnapshotPtr& run) = 0;
  // There is no run, or the work failed or was cancelled.
  virtual void say(const QString& message) = 0;
  // Takes back whatever the pane added to the main plot.
  virtual void leave() {}
  void request();
  // Calls `show` on the GUI thread with what `work` returns on the worker.
  void compute(const auto& work, const auto& show) {
    stream([=](const Worker::Post& post) { post([show, result = work()] { show(result); }); });
  }
  void stream(Worker::Work work);
  // False if `key` is the one last passed. For work that need not be redone with every step.
  bool is_new(const Experiment& key);

  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

  Workbench* bench_;
  Document* document_;
  QVBoxLayout* layout_;

 private:
  void catch_up();

  QString title_;
  QTimer rest_;
  bool wanted_ = false;
  bool offered_ = false;
  std::pair<std::weak_ptr<const Table>, QString> subject_;  // the table and the algorithm last shown
  std::optional<Experiment> key_;
  Worker worker_;
};

// The experiment with one option at its default and no pins, as a key for work that varies that option.
Experiment apart_from(const QString& option, Experiment experiment);

}  // namespace sx
