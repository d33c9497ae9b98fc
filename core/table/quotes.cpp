#include "core/table/quotes.h"

#include <algorithm>

#include "core/table/decode.h"

namespace sx {
namespace {

class QuoteMender {
 public:
  QuoteMender(std::string_view line, char separator) : line_(line), separator_(separator) {}

  std::string mended() {
    for (size_t at = 0; at < line_.size(); at = cell_end(at) + 1) {
      while (at < line_.size() && line_[at] == ' ') ++at;
      if (at < line_.size() && line_[at] == '"') at = pass_quoted(at);
    }
    return copied_ == 0 ? std::string() : result_.append(line_.substr(copied_));
  }

 private:
  [[nodiscard]] bool separates(char c) const { return c == separator_ || (separator_ == ' ' && c == '\t'); }
  [[nodiscard]] size_t cell_end(size_t at) const {
    while (at < line_.size() && !separates(line_[at])) ++at;
    return at;
  }
  [[nodiscard]] std::string_view rest_of_cell(size_t at) const {
    return trimmed(line_.substr(at, cell_end(at) - at));
  }

  void replace(size_t at, size_t size, std::string_view text) {
    result_.append(line_.substr(copied_, at - copied_)).append(text);
    copied_ = at + size;
  }

  // Returns a place in the cell that no quoted separator follows.
  size_t pass_quoted(size_t opening) {
    bool first = true;
    bool within_escaped = false;
    for (size_t at = line_.find('"', opening + 1); at != kNowhere;
         at = line_.find('"', at + 1), first = false) {
      const std::string_view after = rest_of_cell(at + 1);
      size_t slashes = 0;
      while (line_[at - slashes - 1] == '\\') ++slashes;
      // In "C:\files\" the last mark closes, and in "a\""b" it is doubled already.
      const bool doubled = after.starts_with('"') && line_[at + 1] == '"';
      if (slashes % 2 == 1 && (within_escaped || (!after.empty() && (!doubled || after.size() == 1)))) {
        replace(at - 1, 1, "\"");
        within_escaped = !within_escaped && (line_[at - 2] == ' ' || line_[at - 2] == '"');
      } else if (doubled) {
        ++at;
      } else if (after.empty()) {
        return at;
      } else if (first && line_[at - 1] != ' ' && std::ranges::count(after, '"') % 2 == 0) {
        return quote_whole(opening, after);
      }
    }
    return line_.size();
  }

  size_t quote_whole(size_t opening, std::string_view last) {
    const size_t end = last.data() + last.size() - line_.data();
    std::string quoted = "\"";
    for (const char c : line_.substr(opening, end - opening)) quoted.append(c == '"' ? 2 : 1, c);
    replace(opening, end - opening, quoted + '"');
    return end;
  }

  std::string_view line_;
  char separator_;
  std::string result_;
  size_t copied_ = 0;  // of the line, into the result
};

}  // namespace

std::string with_regular_quotes(std::string_view line, char separator) {
  return QuoteMender(line, separator).mended();
}

}  // namespace sx
