#include "core/project/predictions.h"

#include "core/math/job.h"
#include "core/notes/preparing.h"
#include "core/notes/project.h"
#include "core/table/csv_writer.h"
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
  const auto is_there = [&](const Input& input) { return column_called(data, table, input.name) >= 0; };
  return table.has_header && std::ranges::all_of(data.encoding.inputs, is_there);
}

// What training knew settles what a few new rows may leave in doubt.
ReadOptions reading_for(const Dataset& data, QByteArrayView bytes, ReadOptions reading) {
  for (const Input& input : data.encoding.inputs) {
    if (input.levels.contains("NA")) reading.keep << "NA";
  }
  // Over columns of labels, a header looks like one more row.
  const auto is_named = [&](const Column& column) {
    return std::ranges::count(data.encoding.inputs, column.label(column.values[0]), &Input::name) > 0;
  };
  if (!reading.header && data.table->has_header) {
    const Table start = read_table(bytes, reading, kPreviewRows);
    if (!start.has_header && std::ranges::any_of(start.columns, is_named)) reading.header = true;
  }
  return reading;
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

std::vector<int> matching_columns(const Dataset& data, const Table& table, Notes& notes) {
  const bool by_name = (table.has_header && data.table->has_header) || names_every_input(data, table);
  std::vector<int> columns;
  for (const Input& input : data.encoding.inputs) {
    columns.push_back(matching_column(data, table, length(columns), by_name));
    const Column& column = table.columns[columns.back()];
    const int gaps = column.missing();
    if (!input.categorical && !column.numeric() && gaps < table.rows())
      throw Error(say::kColumnNotNumeric, input.name);
    if (!input.categorical && gaps > 0) notes.emplace_back(say::kFilledNewGaps, input.name, gaps);
  }
  return columns;
}

// The prediction and each class's probability, all empty where the value is NaN.
QByteArray answer_line(const Model& model, const Prediction& predicted, int row) {
  const double value = predicted.value()[row];
  QStringList cells(1 + model.classes());
  if (std::isnan(value)) return csv_line(cells);
  cells[0] = model.data().classifies() ? model.data().target_label(value) : exact(value);
  for (int c = 0; c < model.classes(); ++c)
    cells[1 + c] =
        exact(model.probabilistic() ? predicted.support()(row, c) : static_cast<double>(value == c));
  return csv_line(cells);
}

}  // namespace

ReadOptions reading_like(const Experiment& trained_on, ReadOptions options) {
  options.missing += trained_on.source.reading.missing;
  options.keep += trained_on.source.reading.keep;
  return options;
}

Notes write_predictions(const Model& model, const Source& source, QIODevice& out) {
  const Dataset& data = model.data();
  Notes notes;
  with_bytes(source, [&](QByteArrayView bytes) {
    const ReadOptions reading = reading_for(data, bytes, source.reading);
    const Table table = read_table(bytes, reading);
    notes = table.notes;
    const std::vector<int> columns = matching_columns(data, table, notes);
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
    out.write(csv_line(header));
    int row = 0;
    read_cells(bytes, reading, [&](const QStringList& cells) {
      report_progress(static_cast<double>(row) / table.rows());
      QByteArray line = csv_line(cells);
      line.back() = ',';
      out.write(line + answer_line(model, predicted, row++));
    });
  });
  return notes;
}

}  // namespace sx
