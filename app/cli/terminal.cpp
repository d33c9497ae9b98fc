#include "app/cli/terminal.h"

#include <condition_variable>

#include "core/notes/ranking.h"
#include "core/notes/reading.h"
#include "core/system/system.h"

namespace sx {

void print(const QString& text, FILE* stream) {
  if (!write_text(stream, text.toUtf8()) && stream == stdout)
    throw Error(say::kCannotWrite, "standard output", qt_error_string());
}

void print(const Notes& notes) {
  for (const NoteGroup& group : grouped_notes(notes))
    print("note: " + printable(group.summary.text()) + '\n', stderr);
}

qint64 StandardOutput::writeData(const char* data, qint64 size) {
  if (!write_text(stdout, {data, size})) throw Error(say::kCannotWrite, "standard output", qt_error_string());
  return size;
}

QString printable(QString text) {
  std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(' '));
  return text;
}

ProgressBar::ProgressBar() {
  if (is_terminal(stderr)) thread_ = std::jthread([this](const std::stop_token& stop) { show(stop); });
}

void ProgressBar::show(const std::stop_token& stop) const {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any waiter;
  int ticks = 0;
  while (
      !waiter.wait_for(lock, stop, std::chrono::milliseconds(100), [&] { return stop.stop_requested(); })) {
    const double share = std::clamp(job_.progress.load(), 0.0, 1.0);
    if (++ticks > 5)
      print(
          "\r[" + QString(static_cast<int>(30 * share), '#').leftJustified(30) + "] " + percent(share) + ' ',
          stderr);
  }
  if (ticks > 5) print('\r' + QString(42, ' ') + '\r', stderr);
}

}  // namespace sx
