// Bytes to checked UTF-8 text in which every line ends with a line feed.
#pragma once
#include <QByteArray>
#include <QString>

#include <string_view>
#include <vector>

namespace sx {

inline constexpr size_t kNowhere = std::string_view::npos;

struct Decoded {
  QByteArray storage;  // empty where `text` points into the original bytes
  std::string_view text;
};

// In the encoding that a byte-order mark gives, else the named one, else UTF-8.
Decoded decode(QByteArrayView bytes, const QString& encoding);

// Consecutive runs of whole lines, each of about `size` bytes.
std::vector<std::string_view> pieces_of(std::string_view text, size_t size);
qint64 count_line_feeds(std::string_view text);
// Removes the first line from `text` and returns it with its line end.
std::string_view take_line(std::string_view& text);

inline QString to_text(std::string_view utf8) { return QString::fromUtf8(utf8.data(), std::ssize(utf8)); }

inline std::string_view trimmed(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

}  // namespace sx
