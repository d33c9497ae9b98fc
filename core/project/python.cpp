#include "core/project/python.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sx::python {
namespace {

constexpr int kWidth = 100;

QString filled(const QStringList& words, const QString& first_margin, const QString& margin) {
  QStringList lines{first_margin + words[0]};
  for (const QString& word : words.mid(1)) {
    if (lines.back().size() + 1 + word.size() > kWidth) {
      lines << margin + word;
    } else {
      lines.back() += ' ' + word;
    }
  }
  return lines.join('\n');
}

}  // namespace

// JSON's strings are Python's too.
QString literal(const QString& text) {
  return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

QString literal(const QStringList& texts) {
  QStringList items;
  for (const QString& text : texts) items << literal(text);
  return list(items);
}

QString literal(const std::vector<int>& numbers) {
  QStringList items;
  for (const int number : numbers) items << QString::number(number);
  return list(items);
}

QString list(const QStringList& items) { return '[' + items.join(", ") + ']'; }

QString wrapped(const QString& code, int indent) {
  QStringList words{QString()};
  bool quoted = false;
  int depth = 0;
  for (qsizetype i = 0; i < code.size(); ++i) {
    const QChar c = code[i];
    if (!quoted && depth > 0 && c == ' ' && code[i - 1] == ',' && !(depth > 1 && code[i - 2].isDigit())) {
      words << QString();
      continue;
    }
    words.back() += c;
    if (quoted && c == '\\') words.back() += code[++i];
    if (c == '"') quoted = !quoted;
    if (!quoted && QStringView(u"([{").contains(c)) ++depth;
    if (!quoted && QStringView(u")]}").contains(c)) --depth;
  }
  return filled(words, QString(indent, ' '), QString(indent + 4, ' '));
}

QString comment(const QString& text) { return filled(text.simplified().split(' '), "# ", "# "); }

}  // namespace sx::python
