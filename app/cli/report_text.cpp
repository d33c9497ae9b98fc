#include "app/cli/report_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "app/cli/terminal.h"

namespace sx {
namespace {

// In a terminal, East Asian characters take two cells.
qsizetype shown_width(const QString& text) {
  return text.size() + std::ranges::count_if(text, [](QChar c) {
           const char16_t u = c.unicode();
           return (u >= 0x2E80 && u <= 0xD7A3) || (u >= 0xFF01 && u <= 0xFF60);
         });
}

}  // namespace

QString json(const QJsonValue& value) {
  return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}
QString json(const QStringList& items) { return json(QJsonArray::fromStringList(items)); }
QString array(const QStringList& values) { return '[' + values.join(", ") + ']'; }

QString object(const Members& members, const QString& gap) {
  QStringList parts;
  for (const auto& [name, value] : members) parts << json(name) + ": " + value;
  return '{' + parts.join(',' + gap) + '}';
}

QString document(const Members& members) { return object(members, "\n ") + '\n'; }

QString notes_json(const Notes& notes) {
  QStringList texts;
  for (const Note& note : notes) texts << note.text();
  return json(texts);
}

QString columns_text(const std::vector<QStringList>& rows) {
  std::vector<qsizetype> widths(rows[0].size());
  for (const QStringList& row : rows) {
    for (int j = 0; j < row.size(); ++j) widths[j] = std::max(widths[j], shown_width(row[j]));
  }
  QString text;
  for (const QStringList& row : rows) {
    for (int j = 0; j < row.size(); ++j)
      text +=
          printable(row[j]) + (j + 1 < row.size() ? QString(widths[j] + 2 - shown_width(row[j]), ' ') : "\n");
  }
  return text;
}

}  // namespace sx
