#include "core/notes/text.h"

#include <QLocale>

#include <array>
#include <charconv>
#include <cmath>

namespace sx {

QString brief(double value, int digits) {
  if (!std::isfinite(value)) return QStringLiteral("–");
  if (value == 0) return QStringLiteral("0");
  const bool whole = std::abs(value) >= std::pow(10.0, digits - 1) && std::abs(value) < 1e9;
  QString text = whole ? QString::number(value, 'f', 0) : QString::number(value, 'g', digits);
  return text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-").replace('-', u'−');
}

void append_exact(QByteArray& text, double value) {
  std::array<char, 32> digits{};
  const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
  char* const room = digits.data() + digits.size();
  const char* end = (whole ? std::to_chars(digits.data(), room, static_cast<qint64>(value))
                           : std::to_chars(digits.data(), room, value))
                        .ptr;
  text.append(digits.data(), end - digits.data());
}

QString exact(double value) {
  QByteArray text;
  append_exact(text, value);
  return QString::fromLatin1(text);
}

QString percent(double share) {
  if (!std::isfinite(share)) return brief(share);
  // One error in ten thousand must not read as a perfect score.
  const double shown = share < 1 ? std::min(share, 0.999) : share;
  return QString::number(100 * shown, 'f', shown == 1 ? 0 : 1) + '%';
}

QString grouped(qint64 count) { return QLocale(QLocale::English).toString(count); }

QString listed(const QStringList& items, int most) {
  if (items.size() <= most) return items.join(", ");
  return Tr::tr("%1 and %2 more").arg(items.mid(0, most).join(", "), grouped(items.size() - most));
}

QStringList split_list(const QString& text) {
  QStringList items{QString()};
  for (qsizetype i = 0; i < text.size(); ++i) {
    if (text[i] == ',') {
      items << QString();
    } else {
      const bool escape =
          text[i] == '\\' && i + 1 < text.size() && (text[i + 1] == ',' || text[i + 1] == '\\');
      items.back() += text[escape ? ++i : i];
    }
  }
  for (QString& item : items) item = item.trimmed();
  items.removeAll(QString());
  return items;
}

QString join_list(QStringList items) {
  return items.replaceInStrings("\\", "\\\\").replaceInStrings(",", "\\,").join(',');
}

}  // namespace sx
