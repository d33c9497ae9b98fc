#include "core/table/number.h"

#include <QSet>

#include <charconv>
#include <cmath>
#include <optional>
#include <string>

#include "core/math/matrix.h"
#include "core/table/decode.h"

namespace sx {
namespace {

constexpr size_t kLongestNumber = 400;  // 1e308 written out in full

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// The C spelling, whole.
std::optional<double> parse_c(std::string_view text) {
  double value = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, fault] = std::from_chars(std::to_address(text.begin()), end, value);
  if (stop != end || fault == std::errc::invalid_argument || std::isnan(value)) return {};
  if (fault != std::errc::result_out_of_range) return value;
  const bool tiny = text.find("e-") != kNowhere || text.find("E-") != kNowhere ||
                    std::min(text.find_first_of(".eE"), text.size()) < text.find_first_of("123456789");
  return std::copysign(tiny ? 0.0 : kInfinity, text[0] == '-' ? -1.0 : 1.0);
}

// 1,234,567, or the Indian 12,34,567.
bool is_grouped(std::string_view whole, char mark) {
  size_t at = whole.find(mark);
  if (at == 0 || at > 3 || whole[0] == '0') return false;
  for (size_t next = whole.find(mark, at + 1); next != kNowhere; next = whole.find(mark, at + 1)) {
    if (next - at != 4 && (next - at != 3 || mark != ',')) return false;
    at = next;
  }
  return whole.size() - at == 4;
}

// Digits with group marks, a decimal mark and an exponent, but no sign.
Number parse_magnitude(std::string text) {
  if (const Number number = parse_short_number(text)) return number;
  const size_t digits_end = std::min(text.find_first_not_of("0123456789.,' "), text.size());
  const std::string_view digits(text.data(), digits_end);
  size_t point = digits.find_last_of(".,");
  if (point != kNowhere && digits.find(digits[point]) != point) point = kNowhere;  // repeated, so it groups
  NumberForm form = NumberForm::Neutral;
  if (point != kNowhere) {
    if (text[point] == ',' && point + 1 == digits_end) return {};
    form = text[point] == '.' ? NumberForm::Dot : NumberForm::Comma;
    text[point] = '.';
  }
  std::string whole(digits.substr(0, point));
  const size_t whole_size = whole.size();
  if (const size_t group = whole.find_first_of(".,' "); group != kNowhere) {
    const char mark = whole[group];
    if (!is_grouped(whole, mark)) return {};
    std::erase(whole, mark);
    if (!std::ranges::all_of(whole, is_digit)) return {};
    if (mark == ',') form = NumberForm::Dot;
    if (mark == '.') form = NumberForm::Comma;
  }
  const auto value = parse_c(whole + text.substr(whole_size));
  return value ? Number{*value, form} : Number{};
}

// Full-width forms, typographic minus signs and fixed-width spaces as ASCII. Compatibility normalisation
// would do more than that: it makes 102 of 10².
QString simplified(std::string_view cell) {
  QString text = to_text(cell);
  for (QChar& c : text) {
    const char16_t code = c.unicode();
    if (code < 0x80) continue;
    if (code >= 0xFF01 && code <= 0xFF5E) c = QChar(code - 0xFEE0);
    if (code == u'−' || code == u'–' || code == u'‐' || code == u'‑') c = '-';
    if (code == u'’') c = '\'';
    if (c.isSpace()) c = ' ';
  }
  return text.replace(u'∞', "inf");
}

bool is_symbol(QChar c) { return c == '%' || c == u'‰' || c.category() == QChar::Symbol_Currency; }

// Each take_… removes what it finds from the ends of `text`.
QStringView take_symbol(QStringView& text) {
  if (text.isEmpty()) return {};
  qsizetype size = is_symbol(text.front()) ? 1 : 0;
  for (const QStringView dollar : {u"US$", u"HK$", u"NT$", u"R$", u"A$", u"C$"})
    if (text.startsWith(dollar)) size = dollar.size();
  const QStringView symbol = size > 0 ? text.first(size) : text.last(is_symbol(text.back()) ? 1 : 0);
  text = (size > 0 ? text.sliced(size) : text.chopped(symbol.size())).trimmed();
  return symbol;
}

QStringView take_unit(QStringView& text) {
  const qsizetype space = text.lastIndexOf(' ');
  if (space < 1) return {};
  const QStringView unit = text.sliced(space + 1);
  if (!unit.front().isLetter() && unit.front() != u'°') return {};
  text = text.first(space).trimmed();
  return unit;
}

// 1 or −1, or 0 where there is no sign. Accounts write −5 as (5) or 5-.
int take_sign(QStringView& text) {
  if (text.size() < 2) return 0;
  const int sign = text.front() == '+' ? 1 : -1;
  if (text.front() == '-' || text.front() == '+') {
    text = text.sliced(1);
  } else if (text.front() == '(' && text.back() == ')') {
    text = text.sliced(1, text.size() - 2);
  } else if (text.back() == '-') {
    text.chop(1);
  } else {
    return 0;
  }
  text = text.trimmed();
  return sign;
}

}  // namespace

Number parse_number(std::string_view cell, Affix* affix) {
  if (const Number number = parse_short_number(cell); number.form != NumberForm::Word) return number;
  if (cell.size() > kLongestNumber) return {};
  if (const auto value = parse_c(cell))
    return {*value, cell.find('.') == kNowhere ? NumberForm::Neutral : NumberForm::Dot};

  const QString spelling = simplified(cell);
  QStringView text = QStringView(spelling).trimmed();
  if (text.isEmpty()) return {0, NumberForm::Empty};
  int sign = take_sign(text);
  const QStringView symbol = take_symbol(text);
  const QStringView unit = symbol.isEmpty() && affix != nullptr ? take_unit(text) : QStringView();
  if (sign == 0) sign = take_sign(text);
  if (text.isEmpty() || text.front() == '-') return {};

  Number number = parse_magnitude(text.toUtf8().toStdString());
  if (sign < 0) number.value = -number.value;
  if (number && affix != nullptr) *affix = {(unit.isEmpty() ? symbol : unit).toString(), !unit.isEmpty()};
  return number;
}

double as_thousands(double decimal_reading) { return std::round(decimal_reading * 1000); }

bool is_missing_label(const QString& word) {
  static const QSet<QString> spellings{"",    "?",   "NA",   "N/A",  "n/a",  "#N/A", "<NA>",
                                       "NaN", "nan", "NULL", "null", "Null", "\\N"};
  return spellings.contains(word);
}

bool is_missing_number(const QString& word) {
  static const QSet<QString> spellings{"na", "n/a", "n.a.", "nan", "-nan", "null", "none", "nil", "missing",
                                       "-",  "--",  "---",  "–",   "—",    "−",    ".",    "..",  "..."};
  return is_missing_label(word) || spellings.contains(word.toLower());
}

}  // namespace sx
