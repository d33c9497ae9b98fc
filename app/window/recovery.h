// Keeps a copy of unsaved work, and finds the copies that a crash left behind.
#pragma once
#include <QLockFile>

#include "app/document/document.h"

namespace sx {

class Recovery : public QObject {
  Q_OBJECT
 public:
  explicit Recovery(Document& document);
  ~Recovery() override;

  // The newest copy whose program is no longer running; empty if there is none.
  [[nodiscard]] static QString orphan();
  // Opens a copy as unsaved work, and takes over its file.
  void adopt(const QString& path);
  static void discard(const QString& path);

 private:
  void schedule();
  void keep();
  void take_over();

  Document* document_;
  QString path_;
  QString adopting_;
  std::unique_ptr<QLockFile> lock_;
  bool warned_ = false;  // that no copy can be written
  QTimer calm_;
  std::unique_ptr<Worker> writer_ = std::make_unique<Worker>();
};

}  // namespace sx
