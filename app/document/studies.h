// The slow work of the views. It goes on while a view is hidden, and its results are kept.
#pragma once

#include <deque>

#include "app/document/workbench.h"

namespace sx {

class Studies : public QObject {
  Q_OBJECT
 public:
  explicit Studies(Workbench& bench);

  struct Finding {
    Draw draw;        // unset while there is nothing to show
    QString failure;  // if that is why
  };
  // Starts the view's study unless it is done, under way or has failed.
  Finding find(const View& view, const ViewInput& input);
  // Without starting it; unset unless it is done.
  [[nodiscard]] Draw result(const View& view, const ViewInput& input) const;
  void forget_failure(const QString& name);
  // The view on show, if any, that adds refits to the map.
  void show_refits_of(const std::optional<View>& view);

 Q_SIGNALS:
  void found(const QString& name);

 private:
  struct Work {
    View view;
    std::optional<Experiment> key;  // of the newest study
    Finding newest;
    std::deque<std::pair<Experiment, Draw>> done;
    Worker worker;
  };

  void start(Work& work, const Experiment& key, const ViewInput& input);
  void drop_outdated();
  void refit();

  Workbench* bench_;
  std::weak_ptr<const Table> source_;  // that the results are of, since a file may change between readings
  std::map<QString, Work> works_;
  std::optional<View> refitting_;
  SetupPtr refitted_;
  std::vector<ModelPtr> refits_;
  Worker refitter_;
};

}  // namespace sx
