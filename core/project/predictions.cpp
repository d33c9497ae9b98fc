#include "core/project/predictions.h"

#include "core/math/job.h"
#include "core/notes/preparing.h"
#include "core/notes/project.h"
#include "core/notes/reading.h"
#include "core/table/csv_writer.h"
#include "core/table/decode.h"
#include "core/table/typing.h"
#include "core/training/setup.h"
#include "unordered_map"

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
  const auto is_there = [&](const Input& input) { return column_called(data, table, input.name) >= 0; };
  return table.has_header && std::ranges::all_of(data.encoding.inputs, is_there);
}

// Over columns of labels, a header looks like one more row.
bool begins_with_names(const Dataset& data, QByteArrayView bytes, ReadOptions reading) {
  reading.decimal = '.';  // no doubt about a number matters here
  reading.missing_in.clear();
  const Table start = read_table(bytes, reading, kPreviewRows);
  return !start.has_header && std::ranges::any_of(start.columns, [&](const Column& column) {
    return std::ranges::count(data.encoding.inputs, column.label(column.values[0]), &Input::name) > 0;
  });
}

// A single column has no separator, so its commas belong to its numbers.
bool is_one_column(const Dataset& data, QByteArrayView bytes, const ReadOptions& reading) {
  if (length(data.encoding.inputs) != 1) return false;
  const Column& known = data.table->columns[data.encoding.inputs[0].column];
  const Decoded decoded = decode(bytes, reading.encoding);
  std::string_view rest = decoded.text;
  std::string_view line = trimmed(take_line(rest));
  if (to_text(line).remove('"').compare(known.name, Qt::CaseInsensitive) == 0) return true;
  if (known.decimal != ',' && !known.grouped) return false;
  while ((line.empty() || parse_number(line)) && !rest.empty()) line = trimmed(take_line(rest));
  return line.empty() || parse_number(line);
}

int matching_column(const Dataset& data, const Table& table, int input, bool by_name) {
  const Input& wanted = data.encoding.inputs[input];
  if (by_name) {
    const int found = column_called(data, table, wanted.name);
    if (found < 0) throw Error(say::kMissingColumn, wanted.name);
    return found;
  }
  // The training file's layout, with or without its target, or else the features alone.
  const int columns = length(data.table->columns);
  if (length(table.columns) == columns) return wanted.column;
  if (length(table.columns) == columns - 1)
    return wanted.column - (wanted.column > data.roles.target ? 1 : 0);
  if (length(table.columns) == length(data.encoding.inputs)) return input;
  throw Error(say::kWrongColumnCount, columns - 1, length(table.columns));
}

std::vector<int> matching_columns(const Dataset& data, const Table& table) {
  const bool by_name = (table.has_header && data.table->has_header) || names_every_input(data, table);
  std::vector<int> columns(data.encoding.inputs.size());
  for (int input = 0; input < length(columns); ++input) {
    columns[input] = matching_column(data, table, input, by_name);
    if (std::count(columns.begin(), columns.begin() + input, columns[input]) > 0)
      throw Error(say::kMissingColumn, data.encoding.inputs[input].name);
  }
  return columns;
}

std::shared_ptr<const Schema> schema_of(const Dataset& data) {
  auto schema = std::make_shared<Schema>();
  for (const Input& input : data.encoding.inputs)
    schema->labels += QSet(input.levels.begin(), input.levels.end());
  schema->labels.remove({});
  schema->match = [&data](const Table& table) {
    std::vector<Schema::Match> matches(table.columns.size());
    const QStringList names = table.names();
    for (const Column& known : data.table->columns) {
      if (const qsizetype j = names.indexOf(known.name); j >= 0 && known.named) matches[j] = {&known};
    }
    for (int input = 0; const int j : matching_columns(data, table))
      matches[j] = {&data.table->columns[data.encoding.inputs[input++].column], true};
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

void conform(Column& column, const Input& input, const Dataset& data, Notes& notes) {
  if (input.categorical) return respell(column, data.table->columns[input.column], notes);
  if (!column.numeric()) throw Error(say::kColumnNotNumeric, input.name);
  if (const int gaps = column.missing(); gaps > 0) notes.emplace_back(say::kFilledNewGaps, input.name, gaps);
}

// With a decimal point, as the predictions beside it have.
QString with_point(QString cell, const Column& column) {
  if (!column.numeric() || !(cell.contains(',') || column.decimal == ',')) return cell;
  Affix affix;
  const NumberForm form = parse_number(cell.toStdString(), &affix).form;
  const bool comma = form == NumberForm::Comma || (form > NumberForm::Comma && column.decimal == ',');
  return comma ? cell.remove('.').replace(',', '.') : cell;
}

// What the cells hold beyond ASCII, if anything.
QStringList other_characters(QByteArrayView bytes, const ReadOptions& reading) {
  const Decoded decoded = decode(bytes, reading.encoding);
  const size_t first =
      std::ranges::find_if(decoded.text, [](char c) { return (c & 0x80) != 0; }) - decoded.text.begin();
  return {to_text(decoded.text.substr(first, 4))};
}

// Writes each row's own cells, then the prediction and each class's probability, which are empty where the
// value is NaN.
void write_rows(QByteArrayView bytes, const ReadOptions& reading, const Table& table, const Model& model,
                const Prediction& predicted, QIODevice& out) {
  QByteArrayList labels;
  for (const QString& name : model.data().label_names()) labels << csv_cell(name, false);
  std::vector<std::unordered_map<std::string, QByteArray>> words(
      table.columns.size());  // as they are written
  QByteArray text;
  int row = 0;
  read_cells(bytes, reading, [&](std::span<const std::string_view> cells) {
    for (int j = 0; j < length(cells); ++j) {
      const Column& column = table.columns[j];
      const NumberForm form = parse_short_number(cells[j]).form;
      if (form == NumberForm::Neutral ||
          ((form == NumberForm::Dot || form == NumberForm::DotOrGroup) && column.decimal != ',')) {
        text.append(cells[j].data(), std::ssize(cells[j]));
      } else {
        if (words[j].size() > 1000) words[j].clear();
        const auto [known, added] = words[j].try_emplace(std::string(cells[j]));
        if (added) known->second = csv_cell(with_point(to_text(cells[j]), column), j == 0);
        text += known->second;
      }
      text += ',';
    }
    const double value = predicted.value()[row];
    if (!std::isnan(value) && model.classes() > 0) text += labels[static_cast<int>(value)];
    if (!std::isnan(value) && model.classes() == 0) append_exact(text, value);
    for (int c = 0; c < model.classes(); ++c) {
      text += ',';
      if (!std::isnan(value))
        append_exact(text,
                     model.probabilistic() ? predicted.support()(row, c) : static_cast<double>(value == c));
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
    if (reading.separator == 0 && is_one_column(data, bytes, reading)) reading.separator = ';';
    for (const QString& item : reading.missing_in) {
      if (!data.table->names().contains(item.section('=', 0, -2)))
        throw UsageError(say::kBadMissingIn, item, listed(data.table->names()));
    }
    if (!reading.header && data.table->has_header && begins_with_names(data, bytes, reading))
      reading.header = true;
    reading.schema = schema_of(data);
    Table table = read_table(bytes, reading);
    notes = table.notes;
    const std::vector<int> columns = matching_columns(data, table);
    for (int input = 0; const int j : columns)
      conform(table.columns[j], data.encoding.inputs[input++], data, notes);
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
    const Prediction predicted = predict_all(model, features);
    int unpredicted = 0;
    for (const int row : rows) {
      for (int c = 0; c < model.classes(); ++c)
        finite[row] = finite[row] && std::isfinite(predicted.support()(row, c));
      if (finite[row] && std::isfinite(predicted.value()[row])) continue;
      predicted.value()[row] = kNaN;
      ++unpredicted;
    }
    if (unpredicted > 0) notes.emplace_back(say::kUnpredictedRows, unpredicted);

    QStringList header = table.names() << "prediction";
    for (int c = 0; c < model.classes(); ++c) header << "p(" + data.labels[c].name + ')';
    out.write(csv_header(header, other_characters(bytes, reading)));
    write_rows(bytes, reading, table, model, predicted, out);
  });
  return notes;
}

}  // namespace sx
