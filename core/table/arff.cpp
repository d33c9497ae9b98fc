#include "core/table/arff.h"

#include <QRegularExpression>

#include "core/notes/reading.h"
#include "core/table/decode.h"
#include "core/table/sample.h"

namespace sx {
namespace {

bool declares(std::string_view line, std::string_view keyword) {
  return to_text(line.substr(0, keyword.size() + 1))
             .trimmed()
             .compare(to_text(keyword), Qt::CaseInsensitive) == 0;
}

// Weka writes single quotes and reads either kind. The first outside a comment decides.
char quote_of(std::string_view body) {
  while (!body.empty()) {
    const std::string_view line = take_line(body);
    const size_t at = line.find_first_of("'\"");
    if (at != kNowhere && !line.starts_with('%')) return line[at];
  }
  return '\'';
}

}  // namespace

bool is_arff(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trimmed(take_line(text));
    if (!line.empty() && !line.starts_with('%')) return declares(line, "@relation");
  }
  return false;
}

Layout arff_layout(std::string_view text, qint64 first_line, const ReadOptions& options) {
  static const QRegularExpression attribute(
      R"re(^\S+\s+(?|'((?:\\.|[^'\\])*)'|"([^"]*)"|([^\s{]+))\s*(.*))re");
  Layout layout{.has_header = true, .arff = true, .body = text, .first_line = first_line};
  while (!layout.body.empty()) {
    const std::string_view line = trimmed(take_line(layout.body));
    ++layout.first_line;
    if (declares(line, "@data")) break;
    if (!declares(line, "@attribute")) continue;
    const auto match = attribute.match(to_text(line));
    layout.names << match.captured(1).replace("\\'", "'");
    layout.nominal.push_back(match.captured(2).startsWith('{'));
  }
  layout.width = length(layout.names);
  if (layout.width == 0) throw Error(say::kNoRows);
  if (layout.width > kMostColumns) throw Error(say::kTooManyColumns, layout.width, kMostColumns);
  layout.numeric.resize(layout.width);
  layout.dialect = {options.separator, quote_of(layout.body)};
  if (options.separator == 0)
    layout.dialect = take_best_sample(layout.body, layout.dialect.quote, layout.first_line).dialect;
  return layout;
}

}  // namespace sx
