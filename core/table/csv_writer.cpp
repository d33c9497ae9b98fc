#include "core/table/csv_writer.h"

#include <QRegularExpression>
#include <QSaveFile>

#include "core/math/job.h"
#include "core/notes/reading.h"

namespace sx {

QByteArray csv_line(const QStringList& cells) {
  static const QRegularExpression number(R"(^([+-]([\d.,]+([eE][+-]?\d+)?%?|[iI]nf)|-+)\z)");
  QByteArray line;
  for (const QString& cell : cells) {
    const QStringView start = QStringView(cell).trimmed();
    const bool formula =
        !start.isEmpty() && QStringView(u"=+-@").contains(start[0]) && !number.match(cell).hasMatch();
    QByteArray text = (formula ? '\'' + cell : cell).toUtf8();
    if (std::ranges::any_of(
            text, [](char c) { return std::string_view(",;\"\t\r\n").find(c) != std::string_view::npos; })) {
      text = '"' + text.replace("\"", "\"\"") + '"';
    }
    line += text + ',';
  }
  line.chop(1);
  return line + '\n';
}

void write_table(const Table& table, QIODevice& out) {
  out.write(csv_line(table.names()));
  for (int row = 0; row < table.rows(); ++row) {
    check_cancelled();
    report_progress(static_cast<double>(row) / table.rows());
    if (table.is_erased(row)) continue;
    QStringList cells;
    for (const Column& column : table.columns) cells << column.label(column.values[row]);
    out.write(csv_line(cells));
  }
}

void save_file(const QString& path, const std::function<void(QIODevice&)>& write) {
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly)) throw Error(say::kCannotWrite, path, file.errorString());
  write(file);
  // Qt 6.4's commit() does not notice a failure of its own last flush.
  if (!file.flush() || !file.commit()) throw Error(say::kCannotWrite, path, file.errorString());
}

}  // namespace sx
