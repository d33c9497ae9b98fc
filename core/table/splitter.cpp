#include "core/table/splitter.h"

#include <csv.h>

#include <algorithm>
#include <array>

#include "core/math/job.h"
#include "core/table/decode.h"
#include "core/table/number.h"
#include "core/table/quotes.h"
#include "core/table/table.h"

namespace sx {
namespace {

// Enough to tell that a row is over the limit, without storing a gigabyte of separators.
constexpr size_t kMostCells = size_t{200} * kMostColumns;

std::string with_spaces_for_tabs(std::string_view text) {
  std::string copy(text);
  std::ranges::replace(copy, '\t', ' ');
  return copy;
}

void split_spaced(std::string_view line, std::vector<std::string_view>& cells) {
  while (cells.size() < kMostCells) {
    line = trimmed(line);
    const size_t end = std::min(line.find_first_of(" \t"), line.size());
    cells.push_back(trimmed(line.substr(0, end)));
    if (end == line.size()) return;
    line.remove_prefix(end + 1);
  }
}

}  // namespace

bool has_comment_mark(std::string_view line) {
  return line.starts_with('#') || line.starts_with('%') || line.starts_with("//");
}

bool is_plain_comment(std::string_view line) {
  return line.starts_with("# ") || line.starts_with("% ") || line.starts_with("// ") ||
         line.starts_with("## ") ||
         (has_comment_mark(line) && line.find_first_not_of("#%/-=\r\n") == kNowhere);
}

Splitter::Splitter(std::string_view text, Dialect dialect, long long first_line)
    : rest_(text), dialect_(dialect), line_(first_line), parser_(make_parser(dialect, CSV_EMPTY_IS_NULL)) {}

Splitter::Parser Splitter::make_parser(Dialect dialect, unsigned char options) {
  Parser parser(new csv_parser, [](csv_parser* old) {
    csv_free(old);
    delete old;
  });
  csv_init(parser.get(), options);
  csv_set_delim(parser.get(), dialect.separator);

  csv_set_blk_size(parser.get(), 1 << 16);
  return parser;
}

bool Splitter::next(Record& record) {
  while (!rest_.empty()) {
    const std::string_view line = take_line(rest_);
    record.line = line_++;
    if (trimmed(line).empty() && !dialect_.blank_lines) continue;
    record.cells.clear();
    record.source = line;
    record.open_quote = false;
    if (line.find('"') == kNowhere) {
      split_plain(line, record);
    } else {
      split_quoted(line, record);
    }
    if (dialect_.runs) std::erase(record.cells, std::string_view());
    return true;
  }
  return false;
}

// Without quotation marks the cells are views of the text itself, and nothing is copied.
void Splitter::split_plain(std::string_view line, Record& record) const {
  if (dialect_.separator == ' ') return split_spaced(line, record.cells);
  // The separators of a stretch are listed without a branch, which cells of unequal length would defeat.
  constexpr size_t kStretch = 256;
  std::array<uint8_t, kStretch + 1> places;
  const char separator = dialect_.separator;
  const char* start = line.data();
  for (size_t first = 0; first < line.size() && record.cells.size() < kMostCells; first += kStretch) {
    const char* stretch = line.data() + first;
    size_t found = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < std::min(kStretch, line.size() - first); ++i) {
      places[found] = static_cast<uint8_t>(i);
      found += stretch[i] == separator ? 1 : 0;
    }
    for (size_t i = 0; i < found; ++i) {
      const std::string_view cell = trimmed({start, stretch + places[i]});
      record.cells.emplace_back(cell.data(), cell.size());
      start = stretch + places[i] + 1;
    }
  }
  record.cells.push_back(trimmed({start, line.data() + line.size()}));
}

void Splitter::split_quoted(std::string_view line, Record& record) {
  unquoted_.clear();
  ends_.clear();
  const std::string mended = with_regular_quotes(line, dialect_.separator);
  bool closed = feed(mended.empty() ? line : mended);
  // A quotation mark in a comment opens nothing.
  while (!closed && !rest_.empty() && !is_plain_comment(line)) {
    if (++line_ % 4096 == 0) check_cancelled();
    closed = feed(take_line(rest_));
  }
  if (!closed) csv_fini(parser_.get(), nullptr, nullptr, nullptr);
  record.source = {line.data(), static_cast<size_t>(rest_.data() - line.data())};
  size_t start = 0;
  for (const size_t end : ends_) {
    record.cells.push_back(std::string_view(unquoted_).substr(start, end - start));
    start = end;
  }
  if (record.cells.empty()) record.cells.emplace_back();
  record.open_quote = !closed || (record.source.size() > line.size() && swallows_rows(record));
}

// Whether the line completes the record.
bool Splitter::feed(std::string_view line) {
  const auto on_cell = [](void* cell, size_t size, void* context) {
    auto& self = *static_cast<Splitter*>(context);
    if ((cell == nullptr && self.dialect_.separator == ' ') || self.ends_.size() == kMostCells) return;
    if (cell != nullptr) self.unquoted_.append(static_cast<const char*>(cell), size);
    self.ends_.push_back(self.unquoted_.size());
  };
  const auto on_end = [](int, void* context) { static_cast<Splitter*>(context)->complete_ = true; };
  const auto parse = [&](std::string_view text) {
    if (csv_parse(parser_.get(), text.data(), text.size(), on_cell, on_end, this) != text.size())
      throw std::bad_alloc();  // a lenient parser fails in no other way
  };
  complete_ = false;
  if (dialect_.separator == ' ') {
    parse(with_spaces_for_tabs(line));
  } else {
    parse(line);
  }
  if (!line.ends_with('\n')) parse("\n");
  return complete_;
}

// A cell may span lines, but only if it is quoted by the rules and its lines are not whole rows
// with numbers in the same places.
bool Splitter::swallows_rows(const Record& record) const {
  const std::string text =
      dialect_.separator == ' ' ? with_spaces_for_tabs(record.source) : std::string(record.source);
  const Parser strict = make_parser(dialect_, CSV_STRICT);
  if (csv_parse(strict.get(), text.data(), text.size(), nullptr, nullptr, nullptr) != text.size())
    return true;
  const auto is_number = [](std::string_view cell) { return static_cast<bool>(parse_number(cell)); };
  const auto alike = [&](std::string_view cell, std::string_view other) {
    return !is_number(cell) || is_number(other);
  };
  int lines = 0;
  for (std::string_view rest = text; !rest.empty(); ++lines) {
    Record row;
    split_plain(take_line(rest), row);
    if (!std::ranges::equal(record.cells, row.cells, alike)) return false;
  }
  return std::ranges::any_of(record.cells, is_number) || (record.cells.size() > 1 && lines > 2);
}

}  // namespace sx
