#include "core/table/read.h"

#include <QFile>
#include <QFileInfo>
#include <QSet>

#include <cmath>

#include "core/math/job.h"
#include "core/math/random.h"
#include "core/notes/formats.h"
#include "core/notes/reading.h"
#include "core/table/codes.h"
#include "core/table/decode.h"
#include "core/table/labels.h"
#include "core/table/sentinels.h"
#include "core/table/typing.h"

namespace sx {
namespace {

// How each column of the layout is to be read.
struct ColumnRule {
  QString name;
  ReadOptions options;
  std::optional<Kind> kind;
  bool labels = false;  // a category or free text, as its cells show
};

Accept accept_for(const ColumnRule& rule, const RawColumn& column, Accept used) {
  const bool words_will_do = column.evidence.numbers() == 0;
  if (rule.kind == Kind::Number) return used > Accept::Numbers ? Accept::NumbersWithUnits : used;
  if (const Accept next = suitable_accept(column, used, rule.options);
      rule.kind == Kind::Date && takes_dates(next))
    return next;
  if (rule.kind || rule.labels) return words_will_do ? used : Accept::Nothing;
  return suitable_accept(column, used, rule.options);
}

// A column that proves to hold labels, some of them numbers, is scanned again for their spelling.
void rescan_labels(Scan& scan, std::vector<Accept>& used, const Layout& layout,
                   const std::vector<ColumnRule>& rules, std::optional<int> most_rows) {
  for (std::vector<Accept> accept = used;; used = accept) {
    for (int j = 0; j < layout.width; ++j) accept[j] = accept_for(rules[j], scan.columns[j], used[j]);
    if (accept == used) return;
    scan = scan_body(layout, accept, most_rows);
  }
}

// The words too of those columns whose numbers may be codes.
std::vector<std::optional<RawColumn>> scan_codes(const Scan& scan, const std::vector<Accept>& used,
                                                 const Layout& layout, const std::vector<ColumnRule>& rules,
                                                 std::optional<int> most_rows) {
  std::vector<Accept> accept(layout.width, Accept::Skipped);
  parallel_for(layout.width, [&](int j) {
    if (!rules[j].kind && !takes_dates(used[j]) &&
        may_hold_codes(rules[j].name, scan.columns[j], layout.width))
      accept[j] = Accept::Nothing;
  });
  std::vector<std::optional<RawColumn>> words(layout.width);
  if (std::ranges::count(accept, Accept::Nothing) == 0) return words;
  Scan again = scan_body(layout, accept, most_rows);
  for (int j = 0; j < layout.width; ++j)
    if (accept[j] == Accept::Nothing) words[j] = std::move(again.columns[j]);
  return words;
}

// Training has the last word on a column that its model needs, then the user, then the file.
ColumnRule rule_for(const QString& name, const Declared& declared, std::optional<Kind> given,
                    Schema::Match match, const ReadOptions& options) {
  const Column* known = match.column;
  ColumnRule rule{name,
                  {.missing = options.missing_for(known != nullptr ? known->name : name),
                   .keep = options.keep + declared.levels,
                   .dates = options.dates},
                  given};
  if (known != nullptr && match.needed) {
    rule.kind = known->kind == Kind::Number ? std::nullopt : std::optional(known->kind);
    rule.options.keep += known->levels;
  } else if (options.schema) {
    rule.kind.reset();
  } else if (!given) {
    rule.labels = declared.kind == Kind::Text;
    if (!rule.labels) rule.kind = declared.kind;
  }
  return rule;
}

void note_undeclared(const Column& column, const Declared& declared, Notes& notes) {
  QSet<QString> allowed;
  for (const QString& level : declared.levels) allowed << normal_label(level);
  const auto stranger =
      std::ranges::find_if(column.levels, [&](const QString& level) { return !allowed.contains(level); });
  if (!allowed.empty() && stranger != column.levels.end())
    notes.emplace_back(say::kUndeclaredLevel, column.name, stranger->left(40));
}

// All but those with neither a name nor a cell.
std::vector<int> kept_columns(const Layout& layout, const Scan& scan) {
  std::vector<int> kept;
  for (int j = 0; j < layout.width; ++j) {
    const RawColumn& column = scan.columns[j];
    const bool has_word =
        std::ranges::any_of(column.words, [](const Word& word) { return !word.text.isEmpty(); });
    if (!layout.names[j].isEmpty() || column.evidence.numbers() > 0 || has_word) kept.push_back(j);
  }
  if (kept.empty()) throw Error(say::kNoRows);
  if (length(kept) > kMostColumns) throw Error(say::kTooManyColumns, length(kept), kMostColumns);
  return kept;
}

void add_columns(Table& table, const QStringList& names) {
  const QSet<QString> given(names.begin(), names.end());
  QSet<QString> taken;
  for (const QString& name : names) {
    const int number = length(table.columns) + 1;
    const QString stem = name.isEmpty() ? QString("x%1").arg(number) : name;
    QString unique = stem;
    for (int copy = 2; taken.contains(unique) || (unique != name && given.contains(unique)); ++copy)
      unique = stem + '_' + QString::number(copy);
    if (!name.isEmpty() && unique != name) table.notes.emplace_back(say::kRenamed, number, name, unique);
    taken.insert(unique);
    table.columns.push_back({.name = unique, .named = !name.isEmpty()});
  }
}

void require_named_columns(const Table& table, const ReadOptions& options) {
  for (const QString& item : options.missing_in) {
    if (!table.names().contains(item.section('=', 0, -2)))
      throw UsageError(say::kBadMissingIn, item, listed(table.names()));
  }
}

// A last row that holds nothing but the sums of the numbers above it.
void blank_totals(Table& table) {
  int sums = 0;
  for (const Column& column : table.columns) {
    const double last = column.values.back();
    if (std::isnan(last)) continue;
    if (column.kind != Kind::Number || last == 0 || table.rows() < 6) return;
    double sum = -last;
    for (const double value : column.values) sum += std::isnan(value) ? 0 : value;
    if (!(std::abs(sum - last) <= 1e-6 * std::abs(last)) || std::ranges::count(column.values, last) > 1)
      return;
    ++sums;
  }
  if (sums == 0) return;
  for (Column& column : table.columns) column.values.back() = kNaN;
  table.notes.emplace_back(say::kTotalsRow);
}

void append(Notes& notes, const Notes& more) { notes.insert(notes.end(), more.begin(), more.end()); }

}  // namespace

void with_file(const QString& path, const std::function<void(QByteArrayView)>& use) {
  const QFileInfo info(path);
  if (!info.exists()) throw Error(say::kNoSuchFile, path);
  if (info.isDir()) throw Error(say::kIsFolder, path);
  if (info.size() > kMostBytes) throw Error(say::kFileTooLarge);
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
    throw Error(say::kCannotOpen, path, file.errorString());
  // Copied, not mapped, since another program may cut the file short meanwhile. A pipe tells no size.
  constexpr qint64 kBlock = 1 << 22;
  const qint64 size = file.size();
  QByteArray bytes;
  bytes.reserve(size + kBlock);
  use_large_pages(bytes.data(), size);
  for (qint64 got = 1; got > 0;) {
    check_cancelled();
    const qint64 held = bytes.size();
    if (held > kMostBytes) throw Error(say::kFileTooLarge);
    bytes.resize(held + kBlock);
    got = file.read(bytes.data() + held, kBlock);
    if (got < 0) throw Error(say::kCannotOpen, path, file.errorString());
    bytes.resize(held + got);
  }
  if (bytes.size() < size) throw Error(say::kChangedWhileRead, path);
  use(bytes);
}

Table read_table(QByteArrayView bytes, const ReadOptions& options) {
  return read_table(table_text(bytes, options), options);
}

Table read_table(const TableText& text, const ReadOptions& options, std::optional<int> most_rows) {
  const Layout layout = find_layout(text, options);
  std::vector<Declared> declared = text.declared;
  declared.resize(layout.width);
  std::vector<Accept> accept(layout.width, Accept::NumbersWithUnits);
  for (int j = 0; j < layout.width; ++j) {
    if (declared[j].kind.value_or(Kind::Number) != Kind::Number) accept[j] = Accept::Nothing;
    if (layout.dated[j] || declared[j].kind == Kind::Date) accept[j] = Accept::Dates;
  }
  Scan scan = scan_body(layout, accept, most_rows);

  Table table{
      .notes = text.notes, .has_header = layout.has_header, .sheets = text.sheets, .sheet = text.sheet};
  append(table.notes, layout.notes);
  append(table.notes, scan.irregularities.notes());
  const std::vector<int> kept = kept_columns(layout, scan);
  QStringList names;
  for (const int j : kept) names << normal_label(layout.names[j]).simplified();
  if (length(kept) < layout.width) table.notes.emplace_back(say::kEmptyColumns, layout.width - length(kept));
  add_columns(table, names);
  if (!options.schema) require_named_columns(table, options);

  const auto matches =
      options.schema ? options.schema->match(table) : std::vector<Schema::Match>(kept.size());
  const auto given = options.kinds_in(table);
  std::vector<ColumnRule> rules(layout.width);
  for (int i = 0; i < length(kept); ++i)
    rules[kept[i]] = rule_for(table.columns[i].name, declared[kept[i]], given[i], matches[i], options);
  rescan_labels(scan, accept, layout, rules, most_rows);
  auto words = options.schema ? std::vector<std::optional<RawColumn>>(layout.width)
                              : scan_codes(scan, accept, layout, rules, most_rows);
  std::vector<TypedFrom> raw;
  raw.reserve(kept.size());
  for (int i = 0; const int j : kept)
    raw.push_back({std::move(scan.columns[j]), rules[j].options, matches[i++], rules[j].kind, accept[j],
                   std::move(words[j])});
  type_columns(table, raw, layout.dialect.separator, text.separator != 0, options);
  for (int i = 0; const int j : kept) note_undeclared(table.columns[i++], declared[j], table.notes);
  if (!options.schema && !most_rows) blank_totals(table);
  if (!options.schema) append(table.notes, note_sentinels(table.columns));
  return table;
}

void read_cells(const TableText& text, const ReadOptions& options,
                const std::function<void(std::span<const std::string_view>)>& row) {
  const Layout layout = find_layout(text, options);
  const std::vector<int> kept =
      layout.names.contains(QString())
          ? kept_columns(layout, scan_body(layout, std::vector(layout.width, Accept::Numbers), {}))
          : indices(layout.width);
  std::vector<std::string_view> cells(kept.size());
  RowReader reader(layout, layout.body, layout.first_line);
  while (const Record* record = reader.next()) {
    std::ranges::transform(kept, cells.begin(), [&](int j) { return record->cells[j]; });
    row(cells);
  }
}

bool options_may_help(const Note& error) {
  const std::array codes{&say::kBinaryFile,    &say::kWrongEncoding,  &say::kUnknownEncoding, &say::kNoRows,
                         &say::kOpenQuote,     &say::kShortSpacedRow, &say::kAmbiguousNumber, &say::kLongRow,
                         &say::kAmbiguousDate, &say::kEmptySheet};
  return std::ranges::find(codes, error.code) != codes.end();
}

void apply_options(Table& table, const ReadOptions& options) {
  require_named_columns(table, options);
  for (int j = 0; const std::optional<Kind> kind : options.kinds_in(table)) {
    if (kind) change_kind(table.columns[j], *kind, options, table.notes);
    ++j;
  }
  for (Column& column : table.columns) blank_values(column, options.missing_for(column.name));
  std::erase_if(table.notes, [](const Note& note) { return note.is(say::kSentinel); });
  append(table.notes, note_sentinels(table.columns));
}

}  // namespace sx
