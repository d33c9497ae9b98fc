// Taking results away: figures, the animation, numbers, predictions and the script.
#pragma once
#include "app/plots/poster.h"
#include "app/window/errands.h"

namespace sx {

class Exporter : public QObject {
  Q_OBJECT
 public:
  Exporter(Document& document, Errands& errands, QWidget* window)
      : document_(&document), errands_(&errands), window_(window) {}

  // Each asks where to, and takes what the window shows at the time of the call.
  void save_figure(const Composer& composer);
  void copy_figure(const Composer& composer);
  void save_animation(const Poster& poster);
  void save_table();
  void save_history();
  void save_weights();
  void save_script();
  void predict();
  void copy_equation(bool latex);

 Q_SIGNALS:
  void noted(const QString& text);

 private:
  void save_csv(const QString& title, const QString& ending, const std::function<void(QIODevice&)>& write);
  void save_png(const Composer& composer, const QString& path);

  Document* document_;
  Errands* errands_;
  QWidget* window_;
};

}  // namespace sx
