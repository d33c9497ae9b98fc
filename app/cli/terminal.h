// Results go to standard output; notes and progress go to standard error.
#pragma once
#include <QIODevice>

#include <thread>

#include "core/math/job.h"
#include "core/notes/note.h"

namespace sx {

void print(const QString& text, FILE* stream = stdout);  // throws Error where standard output is full
void print(const Notes& notes);
// Each write must be whole characters. It throws as `print` does.
class StandardOutput final : public QIODevice {
 public:
  StandardOutput() { QIODevice::open(WriteOnly | Unbuffered); }

 protected:
  qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
  qint64 writeData(const char* data, qint64 size) override;
};

// With a space for each control character, so that a file's text cannot steer the terminal.
QString printable(QString text);

// On a terminal, shows the progress of work that takes over half a second.
class ProgressBar {
 public:
  ProgressBar();

 private:
  void show(const std::stop_token& stop) const;

  Job job_;
  JobScope scope_{&job_};
  std::jthread thread_;
};

}  // namespace sx
