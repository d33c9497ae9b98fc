#include "core/project/predictions.h"

#include <unordered_map>

#include "core/math/job.h"
#include "core/models/decision.h"
#include "core/models/unsupervised/unsupervised.h"
#include "core/notes/preparing.h"
#include "core/notes/project.h"
#include "core/notes/reading.h"
#include "core/table/csv_writer.h"
#include "core/table/decode.h"
#include "core/table/labels.h"
#include "core/training/setup.h"

namespace sx {
namespace {

constexpr int kPreviewRows = 1000;

// The column of that name, else the only one that differs from it just in case and was no other column in
// training.
int column_called(const Dataset& data, const Table& table, const QString& name) {
  std::vector<int> alike;
  for (int j = 0; j < length(table.columns); ++j) {
    const QString& own = table.columns[j].name;
    if (own == name) return j;
    if (own.compare(name, Qt::CaseInsensitive) == 0 && !data.table->names().contains(own)) alike.push_back(j);
  }
  return alike.size() == 1 ? alike[0] : -1;
}

bool names_every_input(const Dataset& data, const Table& table) {
  const auto is_there = [&](const QString& name) { return column_called(data, table, name) >= 0; };
  return table.has_header && std::ranges::all_of(data.feature_columns(), is_there);
}

// Over columns of labels, a header looks like one more row.
bool begins_with_names(const Dataset& data, const TableText& text, ReadOptions reading) {
  reading.decimal = '.';  // no doubt about a number matters here
  reading.missing_in.clear();
  reading.kinds.clear();
  const Table start = read_table(text, reading, kPreviewRows);
  return !start.has_header && std::ranges::any_of(start.columns, [&](const Column& column) {
    return data.feature_columns().contains(column.label(column.values[0]));
  });
}

// A single column has no separator, so its commas belong to its numbers.
bool is_one_column(const Dataset& data, const TableText& text) {
  if (length(data.roles.features) != 1) return false;
  const Column& known = data.table->columns[data.encoding.inputs[0].column];
  std::string_view rest = text.text;
  std::string_view line = trimmed(take_line(rest));
  if (to_text(line).remove('"').compare(known.name, Qt::CaseInsensitive) == 0) return true;
  if (known.kind == Kind::Date) return parse_date(line).has_value();
  if (known.decimal != ',' && !known.grouped) return false;
  while ((line.empty() || parse_number(line)) && !rest.empty()) line = trimmed(take_line(rest));
  return line.empty() || parse_number(line);
}

int matching_column(const Dataset& data, const Table& table, int feature, bool by_name) {
  const int wanted = data.roles.features[feature];
  const QString& name = data.table->columns[wanted].name;
  if (by_name) {
    const int found = column_called(data, table, name);
    if (found < 0) throw Error(say::kMissingColumn, name);
    return found;
  }
  // The training file's layout, with or without its target, or else the features alone.
  const int columns = length(data.table->columns);
  if (length(table.columns) == columns) return wanted;
  const int label = std::max(data.roles.target, data.roles.known);
  if (length(table.columns) == columns - 1 && label >= 0) return wanted - (wanted > label ? 1 : 0);
  if (length(table.columns) == length(data.roles.features)) return feature;
  throw Error(say::kWrongColumnCount, columns - (label >= 0 ? 1 : 0), length(table.columns));
}

// For each of the model's feature columns.
std::vector<int> matching_columns(const Dataset& data, const Table& table) {
  const bool by_name = (table.has_header && data.table->has_header) || names_every_input(data, table);
  std::vector<int> columns(data.roles.features.size());
  for (int f = 0; f < length(columns); ++f) {
    columns[f] = matching_column(data, table, f, by_name);
    if (std::count(columns.begin(), columns.begin() + f, columns[f]) > 0)
      throw Error(say::kMissingColumn, data.feature_columns()[f]);
  }
  return columns;
}

std::shared_ptr<const Schema> schema_of(const Dataset& data) {
  auto schema = std::make_shared<Schema>(Schema{data.table->names()});
  for (const Input& input : data.encoding.inputs)
    schema->labels += QSet(input.levels.begin(), input.levels.end());
  schema->labels.remove({});
  schema->match = [&data](const Table& table) {
    std::vector<Schema::Match> matches(table.columns.size());
    const QStringList names = table.names();
    for (const Column& known : data.table->columns) {
      if (const qsizetype j = names.indexOf(known.name); j >= 0 && known.named) matches[j] = {&known};
    }
    for (int f = 0; const int j : matching_columns(data, table))
      matches[j] = {&data.table->columns[data.roles.features[f++]], true};
    return matches;
  };
  return schema;
}

// What a spreadsheet leaves of a label: TRUE for True, 1 for 01.
QString plain_spelling(const QString& label) {
  const Number number = parse_short_number(label.toStdString());
  return number ? exact(number.value) : folded_label(label);
}

// An unknown label that differs from just one known label in spelling alone is that one.
void respell(Column& column, const Column& known, Notes& notes) {
  QMultiHash<QString, QString> alike;
  for (const QString& level : known.levels) alike.insert(plain_spelling(level), level);
  bool noted = false;
  for (QString& level : column.levels) {
    const QStringList found = alike.values(plain_spelling(level));
    if (found.empty() && is_missing_label(level)) level.clear();
    if (found.size() != 1 || found[0] == level) continue;
    if (!noted) notes.emplace_back(say::kRespelled, column.name, level, found[0]);
    noted = true;
    level = found[0];
  }
}

// Returns the new table's column for each input.
std::vector<int> conform(Table& table, const Dataset& data, Notes& notes) {
  std::map<int, int> matched;
  for (int f = 0; const int j : matching_columns(data, table)) {
    Column& column = table.columns[j];
    const Column& known = data.table->columns[data.roles.features[f]];
    matched[data.roles.features[f++]] = j;
    if (known.numeric() && column.kind != known.kind) throw Error(say::kColumnNotNumeric, known.name);
    if (!known.numeric()) respell(column, known, notes);
    if (const int gaps = column.missing(); gaps > 0 && known.numeric())
      notes.emplace_back(say::kFilledNewGaps, known.name, gaps);
  }
  std::vector<int> columns = data.encoding.columns();
  for (int& column : columns) column = matched[column];
  return columns;
}

// With a decimal point, as the predictions beside it have.
QString with_point(QString cell, const Column& column) {
  if (column.kind != Kind::Number || !(cell.contains(',') || column.decimal == ',')) return cell;
  Affix affix;
  const NumberForm form = parse_number(cell.toStdString(), &affix).form;
  const bool comma = form == NumberForm::Comma || (form > NumberForm::Comma && column.decimal == ',');
  return comma ? cell.remove('.').replace(',', '.') : cell;
}

// What the cells hold beyond ASCII, if anything.
QStringList other_characters(const Decoded& decoded) {
  const size_t first =
      std::ranges::find_if(decoded.text, [](char c) { return (c & 0x80) != 0; }) - decoded.text.begin();
  return {to_text(decoded.text.substr(first, 4))};
}

// The prediction, and then each class's probability.
std::vector<Column> predicted_columns(const Model& model, Block features) {
  if (const UnsupervisedModel* found = as_unsupervised(model)) {
    std::vector<Column> columns = found->outputs(features);
    if (found->components() == nullptr) columns[0].name = "prediction";
    return columns;
  }
  const Prediction said = predict_probabilities(model, features);
  const auto values = [&](const double* first) { return Vector(first, first + features.rows); };
  std::vector<Column> columns{{"prediction", model.classes() > 0 ? Kind::Category : Kind::Number,
                               values(said.value()), model.data().label_names()}};
  for (int c = 0; c < model.classes(); ++c)
    columns.push_back(
        {"p(" + model.data().labels[c].name + ')', Kind::Number, values(said.support().col(c))});
  return columns;
}

// Writes each row's own cells, then the added ones, which are empty where the first of them is NaN.
void write_rows(const TableText& source, const ReadOptions& reading, const Table& table,
                const std::vector<Column>& added, QIODevice& out) {
  QByteArrayList labels;
  for (const QString& name : added[0].levels) labels << csv_cell(name, false);
  std::vector<std::unordered_map<std::string, QByteArray>> words(
      table.columns.size());  // as they are written
  QByteArray text;
  int row = 0;
  read_cells(source, reading, [&](std::span<const std::string_view> cells) {
    for (int j = 0; j < length(cells); ++j) {
      const Column& column = table.columns[j];
      const NumberForm form = parse_short_number(cells[j]).form;
      if (form == NumberForm::Neutral ||
          ((form == NumberForm::Dot || form == NumberForm::DotOrGroup) && column.decimal != ',')) {
        text.append(cells[j].data(), std::ssize(cells[j]));
      } else {
        if (words[j].size() > 1000) words[j].clear();
        const auto [known, fresh] = words[j].try_emplace(std::string(cells[j]));
        if (fresh) known->second = csv_cell(with_point(to_text(cells[j]), column), j == 0);
        text += known->second;
      }
      text += ',';
    }
    for (const Column& column : added) {
      if (&column != added.data()) text += ',';
      if (std::isnan(added[0].values[row])) continue;
      if (column.numeric()) append_exact(text, column.values[row]);
      if (!column.numeric()) text += labels[static_cast<int>(column.values[row])];
    }
    text += '\n';
    if (++row < table.rows() && text.size() < 1 << 16) return;
    report_progress(static_cast<double>(row) / table.rows());
    out.write(text);
    text.resize(0);
  });
}

}  // namespace

ReadOptions reading_like(const Experiment& trained_on, ReadOptions options) {
  options.missing += trained_on.source.reading.missing;
  options.missing_in += trained_on.source.reading.missing_in;
  options.keep += trained_on.source.reading.keep;
  return options;
}

Notes write_predictions(const Model& model, const Source& source, QIODevice& out) {
  const Dataset& data = model.data();
  Notes notes;
  with_bytes(source, [&](QByteArrayView bytes) {
    ReadOptions reading = source.reading;
    reading.schema = schema_of(data);
    const TableText text = table_text(bytes, reading);
    const auto schema = std::exchange(reading.schema, {});
    if (reading.separator == 0 && is_one_column(data, text)) reading.separator = ';';
    for (const QString& item : reading.missing_in) {
      if (!data.table->names().contains(item.section('=', 0, -2)))
        throw UsageError(say::kBadMissingIn, item, listed(data.table->names()));
    }
    if (!reading.header && data.table->has_header && begins_with_names(data, text, reading))
      reading.header = true;
    reading.schema = schema;
    Table table = read_table(text, reading);
    notes = table.notes;
    // A doubtful date that the model needs has been refused already.
    std::erase_if(notes, [](const Note& note) { return note.is(say::kAmbiguousDate); });
    const std::vector<int> columns = conform(table, data, notes);
    const std::vector<int> rows = indices(table.rows());
    std::ranges::copy(data.encoding.unseen(table, columns, rows), std::back_inserter(notes));
    const Matrix features = data.encoding.encode(table, columns, rows);
    std::vector<bool> finite(rows.size(), true);
    for (int f = 0; f < features.cols; ++f) {
      for (const int row : rows) {
        if (std::isfinite(features(row, f))) continue;
        finite[row] = false;
        features(row, f) = 0;
      }
    }
    std::vector<Column> added = predicted_columns(model, features);
    QStringList header = table.names();
    for (const Column& column : added) {
      header << column.name;
      for (const int row : rows) finite[row] = finite[row] && std::isfinite(column.values[row]);
    }
    for (const int row : rows) added[0].values[row] = finite[row] ? added[0].values[row] : kNaN;
    if (const auto unpredicted = std::count(finite.begin(), finite.end(), false); unpredicted > 0)
      notes.emplace_back(say::kUnpredictedRows, unpredicted);
    out.write(csv_header(header, other_characters(text)));
    write_rows(text, reading, table, added, out);
  });
  return notes;
}

}  // namespace sx
