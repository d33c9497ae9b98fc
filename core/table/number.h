// What one cell spells: a number, in any of the ways people write them, or a gap.
#pragma once
#include <QString>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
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

inline constexpr std::array kPowersOfTen{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                         1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

// The commonest spelling alone: a minus, at most 15 digits and one mark. The digits and the power of ten
// are both exact doubles, so their quotient is correctly rounded.
[[gnu::always_inline]] inline Number parse_short_number(std::string_view cell) {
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
  const double value = sign * static_cast<double>(digits) / kPowersOfTen[places];
  if (places == 3 && mark > first && mark - first <= 3 && *first != '0')
    return {value, *mark == '.' ? NumberForm::DotOrGroup : NumberForm::CommaOrGroup};
  return {value, *mark == '.' ? NumberForm::Dot : NumberForm::Comma};
}

// The same where the nine bytes from the cell's start may be read, which lets up to eight digits and a point
// be taken as one word, with no branch on their number.
[[gnu::always_inline]] inline Number parse_padded_number(std::string_view cell) {
  constexpr uint64_t kEach = 0x0101010101010101;
  const size_t negative =
      *cell.data() == '-' ? 1 : 0;  // NOLINT(readability-simplify-subscript-expr): it may be empty
  const size_t size = cell.size() - negative;
  if (size - 1 >= 8 || std::endian::native != std::endian::little) return parse_short_number(cell);
  uint64_t word = 0;
  std::memcpy(&word, cell.data() + negative, 8);
  word = (word ^ kEach * '0') << 8 * (8 - size);  // a digit to a byte, the last in the highest
  const uint64_t others = ((word + kEach * 0x76) | word) & kEach * 0x80;
  NumberForm form = NumberForm::Neutral;
  size_t places = 0;
  if (others != 0) {
    const int point = std::countr_zero(others) - 7;
    if ((others & (others - 1)) != 0 || (word >> point & 0xFF) != ('.' ^ '0') || point == 56)
      return parse_short_number(cell);
    const uint64_t whole = (uint64_t{1} << point) - 1;
    word = (word & ~whole << 8) | (word & whole) << 8;
    places = 7 - point / 8;
    const bool doubtful = places == 3 && size - 5 < 3 && cell[negative] != '0';
    form = doubtful ? NumberForm::DotOrGroup : NumberForm::Dot;
  }
  word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
  const double digits = static_cast<uint32_t>(word * 10000 + (word >> 32));
  return {std::bit_cast<double>(std::bit_cast<uint64_t>(digits / kPowersOfTen[places]) | negative << 63),
          form};
}

// Every spelling. A number followed by a unit counts only where `affix` is given.
Number parse_number(std::string_view cell, Affix* affix = nullptr);

// The reading of a doubtful cell whose mark groups thousands.
double as_thousands(double decimal_reading);

// Spellings of a missing value among labels, and the wider set among numbers, where "None" is no class.
bool is_missing_label(const QString& word);
bool is_missing_number(const QString& word);

}  // namespace sx
