#include "core/table/csv_writer.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include "core/math/job.h"
#include "core/notes/reading.h"
#include "core/table/number.h"

namespace sx {
namespace {

// Qt takes a write that a full disk cut short for a success, and forgets an error once a later write
// succeeds.
template <class File>
class Checked : public File {
 public:
  explicit Checked(const QString& path) : File(path) {}

  void fill(const std::function<void(QIODevice&)>& write, QIODevice::OpenMode mode = QIODevice::WriteOnly) {
    if (!File::open(mode)) fail(File::errorString());
    write(*this);
    if (!File::flush() && fault_.isEmpty()) fault_ = File::errorString();
    if (!fault_.isEmpty()) fail(fault_);
  }

  [[noreturn]] void fail(const QString& cause) const {
    throw Error(say::kCannotWrite, File::fileName(), cause);
  }

 protected:
  qint64 writeData(const char* data, qint64 size) override {
    const qint64 written = File::writeData(data, size);
    if (written != size && fault_.isEmpty()) fault_ = written < 0 ? File::errorString() : qt_error_string();
    return written;
  }

 private:
  QString fault_;
};

}  // namespace

bool looks_like_formula(const QString& cell) {
  static const QRegularExpression number(R"(^([+-]([\d.,]+([eE][+-]?\d+)?%?|[iI]nf)|-+)\z)");
  const QStringView text = QStringView(cell).trimmed();
  if (text.isEmpty() || !QStringView(u"=+-@＝＋－＠").contains(text[0])) return false;
  const QByteArray bytes = text.toUtf8();  // most are plain negative numbers, which need no pattern
  return !parse_short_number({bytes.constData(), static_cast<size_t>(bytes.size())}) &&
         !number.match(text.toString()).hasMatch();
}

QByteArray csv_cell(const QString& cell, bool first) {
  const auto needs_quotes = [](QChar c) { return c == ',' || c == ';' || c == '"' || c < ' '; };
  // Unquoted, a line's first cell could be taken for a comment.
  const bool misleads = first && (cell.startsWith('#') || cell.startsWith('%') || cell.startsWith("//"));
  const QString guarded = looks_like_formula(cell) ? '\'' + cell : cell;
  return (misleads || std::ranges::any_of(cell, needs_quotes)
              ? '"' + QString(guarded).replace('"', "\"\"") + '"'
              : guarded)
      .toUtf8();
}

QByteArray csv_line(const QStringList& cells) {
  if (cells == QStringList{QString()}) return "\"\"\n";  // or it would be no line at all
  QByteArray line;
  for (const QString& cell : cells) (line += csv_cell(cell, line.isEmpty())) += ',';
  line.chop(1);
  return line += '\n';
}

QByteArray csv_header(const QStringList& names, const QStringList& later_text) {
  const auto ascii = [](const QString& text) {
    return std::ranges::all_of(text, [](QChar c) { return c.unicode() < 128; });
  };
  return (std::ranges::all_of(names + later_text, ascii) ? "" : "\xEF\xBB\xBF") + csv_line(names);
}

void write_table(const Table& table, QIODevice& out) {
  QStringList labels;
  for (const Column& column : table.columns) labels += column.levels;
  out.write(csv_header(table.names(), labels));
  for (int row = 0; row < table.rows(); ++row) {
    check_cancelled();
    report_progress(static_cast<double>(row) / table.rows());
    if (table.is_erased(row)) continue;
    QStringList cells;
    for (const Column& column : table.columns) cells << column.label(column.values[row]);
    out.write(csv_line(cells));
  }
}

bool is_stream(const QString& path) {
  static const QRegularExpression descriptor(R"(^/(dev/std(out|err)|(dev|proc/\w+)/fd/\d+)\z)");
  const QFileInfo info(path);
  return (info.exists() && !info.isFile() && !info.isDir()) ||
         descriptor.match(info.absoluteFilePath()).hasMatch();
}

void require_writable(const QString& path) {
  if (!is_stream(path)) Checked<QSaveFile>(path).fill([](QIODevice&) {});
}

void save_file(const QString& path, const std::function<void(QIODevice&)>& write) {
  if (is_stream(path))
    return Checked<QFile>(path).fill(write,
                                     QFileInfo(path).isFile() ? QIODevice::Append : QIODevice::WriteOnly);
  Checked<QSaveFile> file(path);
  file.fill(write);
  if (!file.commit()) file.fail(file.errorString());
}

}  // namespace sx
