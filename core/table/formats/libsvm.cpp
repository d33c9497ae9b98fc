#include "core/table/formats/libsvm.h"

#include <charconv>

#include "core/math/job.h"
#include "core/notes/formats.h"
#include "core/notes/reading.h"
#include "core/table/number.h"

namespace sx {
namespace {

std::string_view take_word(std::string_view& line) {
  const auto size = static_cast<size_t>(
      std::ranges::find_if(line, [](char c) { return c == ' ' || c == '\t'; }) - line.begin());
  const std::string_view word = line.substr(0, size);
  line = trimmed(line.substr(size));
  return word;
}

std::string_view take_row(std::string_view& text) {
  const std::string_view line = take_line(text);
  return trimmed(line.substr(0, line.find('#')));
}

// Calls `use` with each index and value after the label. Returns the first word that is no such pair in
// ascending order, if there is one.
std::string_view for_each_pair(std::string_view row, const auto& use) {
  take_word(row);
  for (int last = -1; !row.empty();) {
    const std::string_view word = take_word(row);
    if (word.starts_with("qid:")) continue;
    int index = -1;
    const char* const end = std::to_address(word.end());
    const char* const colon = std::from_chars(std::to_address(word.begin()), end, index).ptr;
    if (index <= last || end - colon < 2 || *colon != ':') return word;
    const std::string_view value(colon + 1, end);
    if (value.find(',') != kNowhere || !parse_number(value)) return word;
    use(last = index, value);
  }
  return {};
}

}  // namespace

bool is_libsvm(std::string_view text) {
  bool proven = false;  // by a pair that is no time of day
  for (int rows = 0; rows < 20 && !text.empty();) {
    const std::string_view row = take_row(text);
    if (row.empty()) continue;
    ++rows;
    std::string_view rest = row;
    const auto note = [&](int index, std::string_view value) {
      proven = proven || index > 24 || value.size() != 2 || value[0] == '-' || value[0] > '5';
    };
    if (!parse_number(take_word(rest)) || !for_each_pair(row, note).empty()) return proven && rows > 2;
  }
  return proven;
}

TableText read_libsvm(std::string_view text, const ReadOptions& options) {
  int lowest = 1;
  int highest = 0;
  // A new file need not mention the last features that training had.
  for (const QString& name : options.schema ? options.schema->names : QStringList{}) {
    if (name == "x0") lowest = 0;
    if (name.startsWith('x')) highest = std::max(highest, std::min(name.mid(1).toInt(), kMostColumns - 1));
  }
  qint64 lines = 0;
  for (std::string_view rest = text; !rest.empty();) {
    if (++lines % 1024 == 0) check_cancelled();
    const std::string_view fault = for_each_pair(take_row(rest), [&](int index, std::string_view) {
      lowest = std::min(lowest, index);
      highest = std::max(highest, index);
    });
    if (!fault.empty())
      throw Error(say::kSparseIndex, lines + options.skip.value_or(0), to_text(fault).left(40));
  }
  if (const qint64 columns = qint64{highest} - lowest + 2; columns > kMostColumns)
    throw Error(say::kTooManyColumns, columns, kMostColumns);
  require_room(2.0 * static_cast<double>(lines) * (highest + 2));

  QByteArray dense;
  while (!text.empty()) {
    check_cancelled();
    const std::string_view row = take_row(text);
    std::string_view rest = row;
    append_cell(dense, take_word(rest));
    int next = lowest;
    const auto fill_to = [&](int end) {
      for (; next < end && !row.empty(); ++next) dense += ",0";
    };
    for_each_pair(row, [&](int index, std::string_view value) {
      fill_to(index);
      (dense += ',').append(value.data(), std::ssize(value));
      ++next;
    });
    fill_to(highest + 1);
    dense += '\n';
  }
  TableText result = TableText::written(std::move(dense));
  result.first_line += options.skip.value_or(0);
  result.declared.push_back({"label"});
  for (int index = lowest; index <= highest; ++index)
    result.declared.push_back({QString("x%1").arg(index), Kind::Number});
  return result;
}

}  // namespace sx
