// Taking results away: figures, the animation, numbers, predictions and the script.
#pragma once
#include "app/figures/poster.h"
#include "app/window/file_tasks.h"

namespace sx {

class Exporter : public QObject {
  Q_OBJECT
 public:
  Exporter(Document& document, FileTasks& file_tasks, QWidget* window)
      : document_(&document), file_tasks_(&file_tasks), window_(window) {}

  // Each asks where to, and takes what the window shows at the time of the call.
  void save_figure(const Poster& poster, bool animated = false);
  void copy_figure(const Poster& poster);
  void save_table();
  void save_predicted_table();
  void save_report(const ViewInput& input, const Draw& leaderboard);
  void save_history();
  void save_weights();
  void save_script();
  void predict();
  void copy_equation(bool latex);

  bool as_shown = false;  // whether predictions, weights and scripts are of the step on show

 Q_SIGNALS:
  void noted(const QString& text);

 private:
  // Gives the run to export, on a worker. Empty, after saying so, where it has learned nothing.
  std::function<SnapshotPtr()> chosen_run();
  // Asks how to read the rows where that is in doubt.
  void save_predictions(const std::function<SnapshotPtr()>& run, const Source& rows, const QString& path);
  void save_csv(const QString& title, const QString& ending, const std::function<void(QIODevice&)>& write);
  void write_figure(const Poster& poster, double zoom, double seconds, const QString& path);

  Document* document_;
  FileTasks* file_tasks_;
  QWidget* window_;
};

}  // namespace sx
