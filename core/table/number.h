// What one cell spells: a number, in any of the ways people write them, or a gap.
#pragma once
#include <QString>

#include <array>
#include <cstdint>
#include <string_view>

namespace sx {

// What a cell shows of the file's decimal mark. 1.250 and 1,250 alone show nothing: they may be 1250.
enum class NumberForm : uint8_t { Empty, Word, Neutral, Dot, Comma, DotOrGroup, CommaOrGroup };
inline constexpr int kForms = 7;

struct Number {
  double value = 0;  // a doubtful mark is read as a decimal one
  NumberForm form = NumberForm::Word;

  explicit operator bool() const { return form >= NumberForm::Neutral; }
};

// What stands beside the digits.
struct Affix {
  QString text;          // %, a currency sign or a unit
  bool is_unit = false;  // a word, as in "5 kg"
};

// The commonest spelling alone: a minus, at most 15 digits and one mark. The digits and the power of ten
// are both exact doubles, so their quotient is correctly rounded.
[[gnu::always_inline]] inline Number parse_short_number(std::string_view cell) {
  static constexpr std::array kPowers{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                      1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  if (cell.empty()) return {0, NumberForm::Empty};
  const bool negative = cell[0] == '-';
  const char* const first = cell.data() + static_cast<int>(negative);
  const char* const end = cell.data() + cell.size();
  if (first == end || end - first > 15) return {};
  const double sign = 1 - 2 * static_cast<int>(negative);
  int64_t digits = 0;
  const char* at = first;
  const auto take_digits = [&] {
    for (; at != end && static_cast<unsigned>(*at - '0') < 10; ++at) digits = digits * 10 + (*at - '0');
  };
  take_digits();
  if (at == end) return {sign * static_cast<double>(digits), NumberForm::Neutral};
  const char* const mark = at++;
  if ((*mark != '.' && *mark != ',') || at == end) return {};
  take_digits();
  if (at != end) return {};
  const auto places = end - mark - 1;
  const double value = sign * static_cast<double>(digits) / kPowers[places];
  if (places == 3 && mark > first && mark - first <= 3 && *first != '0')
    return {value, *mark == '.' ? NumberForm::DotOrGroup : NumberForm::CommaOrGroup};
  return {value, *mark == '.' ? NumberForm::Dot : NumberForm::Comma};
}

// Every spelling. A number followed by a unit counts only where `affix` is given.
Number parse_number(std::string_view cell, Affix* affix = nullptr);

// The reading of a doubtful cell whose mark groups thousands.
double as_thousands(double decimal_reading);

// Spellings of a missing value among labels, and the wider set among numbers, where "None" is no class.
bool is_missing_label(const QString& word);
bool is_missing_number(const QString& word);

}  // namespace sx
