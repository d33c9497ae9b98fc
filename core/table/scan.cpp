#include "core/table/scan.h"

#include <QHash>

#include <numeric>
#include <unordered_map>

#include "core/math/job.h"
#include "core/math/random.h"
#include "core/notes/reading.h"
#include "core/table/decode.h"

namespace sx {
namespace {

constexpr int kMostAffixes = 4;

struct ViewHash : std::hash<std::string_view> {
  using is_transparent = void;
};

// One column of one chunk. Its cells of NumberForm::Word index its own words until the chunks are joined.
struct Strip {
  double* values = nullptr;
  NumberForm* forms = nullptr;
  Accept accept = Accept::Nothing;
  int column = 0;
  Evidence evidence;
  std::unordered_map<std::string, int, ViewHash, std::equal_to<>> index;
  std::vector<Word> words;

  // `padded` where the bytes after the cell may be read.
  void store(int row, std::string_view cell, qint64 line, bool padded) {
    Number number;
    if (accept <= Accept::Numbers) number = padded ? parse_padded_number(cell) : parse_short_number(cell);
    if (!number) number = cell.empty() ? Number{kNaN, NumberForm::Empty} : read_slowly(cell, line);
    if (number.form == NumberForm::Neutral) {
      if (cell.size() > 1 && cell[0] == '0' && accept <= Accept::Numbers) note_padding(cell);
    } else if (number.form > NumberForm::Neutral) {
      evidence.respelled |= cell.back() == '0';
    }
    values[row] = number.value;
    forms[row] = number.form;
    if (evidence.counts[static_cast<int>(number.form)]++ == 0 && number.form >= NumberForm::DotOrGroup)
      evidence.doubtful[number.form == NumberForm::DotOrGroup ? 0 : 1] = {to_text(cell).trimmed(), {1, line}};
  }

  [[gnu::noinline]] void note_padding(std::string_view cell) {
    if (cell.find_first_not_of("0123456789") == kNowhere)
      evidence.padded = std::max(evidence.padded, length(cell));
  }

  // Zones and years of two digits need the whole column in view, so those dates are left as words.
  Number read_date(std::string_view cell) {
    const auto date = parse_date(cell);
    if (!date || !date->is_plain()) return {};
    const auto [day_first, month_first, year_first] = date->days;
    evidence.day_first |= std::isnan(month_first);
    evidence.month_first |= std::isnan(day_first);
    evidence.either_order |= std::abs(day_first - month_first) > 0;
    const bool by_month =
        std::isnan(day_first) || (accept == Accept::DatesMonthFirst && !std::isnan(month_first));
    return {(by_month ? month_first : day_first) + date->clock, NumberForm::Neutral};
  }

  [[gnu::noinline]] Number read_slowly(std::string_view cell, qint64 line) {
    if (const Number date = takes_dates(accept) ? read_date(cell) : Number{}) return date;
    auto known = index.find(cell);
    if (known == index.end()) {
      Affix affix;
      const Number number = accept > Accept::Numbers ? Number{} : parse_number(cell, &affix);
      if (number && (!affix.is_unit || accept == Accept::NumbersWithUnits)) {
        evidence.with_unit += static_cast<int>(affix.is_unit);
        if (number.form == NumberForm::Neutral) {
          evidence.vast |=
              std::abs(number.value) >= 0x1p53 && cell.find_first_not_of("0123456789") == kNowhere;
          evidence.respelled |=
              cell.find_first_of("eE") != kNowhere && cell.find_first_not_of("0123456789eE") == kNowhere;
        }
        if (!affix.text.isEmpty() && evidence.affixes.size() < kMostAffixes &&
            !evidence.affixes.contains(affix.text))
          evidence.affixes << affix.text;
        return number;
      }
      known = index.emplace(cell, length(words)).first;
      words.push_back({normal_label(to_text(cell))});
    }
    words[known->second].tally.add({1, line});
    return {static_cast<double>(known->second), NumberForm::Word};
  }
};

struct Chunk {
  std::string_view text;
  qint64 first_line = 0;
  qint64 first_row = 0;  // of its room in the columns
  qint64 room = 0;
  int rows = 0;
  std::vector<Strip> strips;
  Irregularities irregularities;
};

// Each chunk has room for a row on each of its lines.
std::vector<Chunk> chunks_of(const Layout& layout) {
  std::vector<Chunk> chunks;
  const size_t size = std::max<size_t>(1 << 20, size_t{4096} * layout.width);
  for (const std::string_view piece : pieces_of(layout.body, size)) chunks.push_back({piece});
  parallel_for(length(chunks), [&](int i) {
    chunks[i].room = count_line_feeds(chunks[i].text) + static_cast<int>(!chunks[i].text.ends_with('\n'));
  });
  qint64 lines = 0;
  for (Chunk& chunk : chunks) {
    chunk.first_row = lines;
    chunk.first_line = layout.first_line + lines;
    lines += chunk.room;
  }
  return chunks;
}

bool has_room(const Layout& layout, qint64 rows) {
  return fits_in_memory(static_cast<double>(rows) * layout.width * (sizeof(double) + sizeof(NumberForm)));
}

// The whole body as one chunk, with its rows counted before any memory is taken for them.
Chunk single_chunk(const Layout& layout, std::optional<int> most_rows) {
  RowReader reader(layout, layout.body, layout.first_line);
  int rows = 0;
  while (rows != most_rows && reader.next() != nullptr)
    if (++rows > kMostRows) throw Error(say::kTooManyRows, kMostRows);
  if (!has_room(layout, rows)) throw Error(say::kTableTooLarge);
  return {layout.body, layout.first_line, 0, rows};
}

void allocate(RawColumn& column, size_t rows) {
  column.values.reserve(rows);
  use_large_pages(column.values.data(), rows * sizeof(double));
  column.values.resize(rows);
  column.forms.resize(rows);
}

// Closes the gaps that skipped lines left between chunks, and merges their words.
void join(RawColumn& column, int j, std::vector<Chunk>& chunks) {
  QHash<QString, int> index;
  int rows = 0;
  for (Chunk& chunk : chunks) {
    const Strip strip = std::move(chunk.strips[j]);
    column.evidence.add(strip.evidence);
    std::vector<int> merged;
    for (const Word& word : strip.words) {
      int& place = index[word.text];  // from 1
      if (place == 0) {
        column.words.push_back({word.text});
        place = length(column.words);
      }
      column.words[place - 1].tally.add(word.tally);
      merged.push_back(place - 1);
    }
    for (int i = 0; i < chunk.rows && !merged.empty(); ++i)
      if (strip.forms[i] == NumberForm::Word) strip.values[i] = merged[static_cast<int>(strip.values[i])];
    if (chunk.first_row != rows) {
      std::copy_n(strip.values, chunk.rows, column.values.begin() + rows);
      std::copy_n(strip.forms, chunk.rows, column.forms.begin() + rows);
    }
    rows += chunk.rows;
  }
  column.values.resize(rows);
  column.forms.resize(rows);
}

Scan scan_chunks(const Layout& layout, const std::vector<Accept>& accept, std::vector<Chunk> chunks,
                 bool stop_when_full) {
  Scan scan{std::vector<RawColumn>(layout.width)};
  const qint64 room = chunks.back().first_row + chunks.back().room;
  std::vector<int> wanted = indices(layout.width);
  std::erase_if(wanted, [&](int j) { return accept[j] == Accept::Skipped; });
  parallel_for(length(wanted), [&](int i) { allocate(scan.columns[wanted[i]], room); });
  std::atomic<qint64> done = 0;
  parallel_for(length(chunks), [&](int c) {
    Chunk& chunk = chunks[c];
    for (const int j : wanted) {
      RawColumn& column = scan.columns[j];
      chunk.strips.push_back(
          {column.values.data() + chunk.first_row, column.forms.data() + chunk.first_row, accept[j], j});
    }
    RowReader reader(layout, chunk.text, chunk.first_line);
    const char* padded_end = chunk.text.data() + chunk.text.size() - std::min<size_t>(9, chunk.text.size());
    int rows = 0;
    while (!stop_when_full || rows < chunk.room) {
      const Record* record = reader.next();
      if (record == nullptr) break;
      for (Strip& strip : chunk.strips) {
        const std::string_view* cell = &record->cells[strip.column];
        const bool padded =
            std::less{}(cell->data(), padded_end) && !std::less{}(cell->data(), chunk.text.data());
        strip.store(rows, *cell, record->line, padded);
      }
      if (++rows % 128 == 0) report_progress(static_cast<double>(done += 128) / static_cast<double>(room));
    }
    for (Strip& strip : chunk.strips) strip.index = {};
    chunk.rows = rows;
    chunk.irregularities = reader.irregularities();
  });
  parallel_for(length(wanted), [&](int i) { join(scan.columns[wanted[i]], i, chunks); });
  for (const Chunk& chunk : chunks) scan.irregularities.add(chunk.irregularities);
  if (scan.columns[wanted[0]].values.empty()) throw Error(say::kNoRows);
  report_progress(1);
  return scan;
}

}  // namespace

int Evidence::numbers() const {
  return std::accumulate(counts.begin() + static_cast<int>(NumberForm::Neutral), counts.end(), 0);
}

void Evidence::add(const Evidence& later) {
  for (int i = 0; i < kForms; ++i) counts[i] += later.counts[i];
  for (int i = 0; i < 2; ++i)
    if (doubtful[i].text.isEmpty()) doubtful[i] = later.doubtful[i];
  for (const QString& affix : later.affixes)
    if (affixes.size() < kMostAffixes && !affixes.contains(affix)) affixes << affix;
  with_unit += later.with_unit;
  either_order |= later.either_order;
  day_first |= later.day_first;
  month_first |= later.month_first;
  padded = std::max(padded, later.padded);
  vast |= later.vast;
  respelled |= later.respelled;
}

Scan scan_body(const Layout& layout, const std::vector<Accept>& accept, std::optional<int> most_rows) {
  if (layout.body.empty()) throw Error(say::kNoRows);
  if (!most_rows) {
    std::vector<Chunk> chunks = chunks_of(layout);
    const qint64 lines = chunks.back().first_row + chunks.back().room;
    try {
      if (lines <= kMostRows && has_room(layout, lines))
        return scan_chunks(layout, accept, std::move(chunks), false);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
      // A chunk may have ended inside a quoted cell. Reading in order gets past that, or meets the first
      // fault.
    }
  }
  return scan_chunks(layout, accept, {single_chunk(layout, most_rows)}, most_rows.has_value());
}

QString normal_label(const QString& text) {
  QString label = text;
  label.remove(QChar(0x200B)).remove(QChar(0xFEFF)).replace(QChar::Nbsp, ' ');  // invisible differences
  return label.trimmed().normalized(QString::NormalizationForm_C);
}

}  // namespace sx
