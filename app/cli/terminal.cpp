#include "app/cli/terminal.h"

#include <unistd.h>

#include <condition_variable>

#include "core/notes/ranking.h"
#include "core/notes/reading.h"

namespace sx {

void print(const QString& text, FILE* stream) {
  const QByteArray bytes = text.toUtf8();
  const bool written =
      std::fwrite(bytes.constData(), 1, bytes.size(), stream) == static_cast<size_t>(bytes.size()) &&
      std::fflush(stream) == 0;
  if (!written && stream == stdout) throw Error(say::kCannotWrite, "standard output", qt_error_string());
}

void print(const Notes& notes) {
  for (const NoteGroup& group : grouped_notes(notes))
    print("note: " + printable(group.summary.text()) + '\n', stderr);
}

QString printable(QString text) {
  std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(' '));
  return text;
}

ProgressBar::ProgressBar() {
  if (isatty(STDERR_FILENO) != 0) thread_ = std::jthread([this](const std::stop_token& stop) { show(stop); });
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
