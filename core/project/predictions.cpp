#include "core/project/predictions.h"

#include "core/notes/preparing.h"
#include "core/notes/project.h"
#include "core/table/csv_writer.h"
#include "core/training/setup.h"

namespace sx {
namespace {

constexpr int kPreviewRows = 1000;

bool names_every_input(const Dataset& data, const Table& table) {
  const QStringList names = table.names();
  return table.has_header && std::ranges::all_of(data.encoding.inputs, [&](const Input& input) {
           return names.contains(input.name);
         });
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
    const auto found = static_cast<int>(table.names().indexOf(wanted.name));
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

    QStringList header = table.names() << "prediction";
    for (int c = 0; c < model.classes(); ++c) header << "p(" + data.labels[c].name + ')';
    out.write(csv_line(header));
    int row = 0;
    int unpredicted = 0;
    read_cells(bytes, reading, [&](QStringList cells) {
      const double value = predicted.value()[row];
      if (finite[row] && std::isfinite(value) && all_finite(predicted.support().row(row))) {
        cells << (data.classifies() ? data.target_label(value) : exact(value));
        for (int c = 0; c < model.classes(); ++c)
          cells << exact(model.probabilistic() ? predicted.support()(row, c)
                                               : static_cast<double>(value == c));
      } else {
        ++unpredicted;
      }
      cells.resize(header.size());
      out.write(csv_line(cells));
      ++row;
    });
    if (unpredicted > 0) notes.emplace_back(say::kUnpredictedRows, unpredicted);
  });
  return notes;
}

}  // namespace sx
