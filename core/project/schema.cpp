#include "core/project/schema.h"

#include <QtEndian>

#include "core/notes/reading.h"
#include "core/table/generators.h"
#include "core/table/sentinels.h"

namespace sx::cbor {
namespace {

constexpr int kMostAddedRows = 1'000'000;

QCborValue of(const History& history) {
  Vector flat;
  for (int epoch = 0; epoch < history.size(); ++epoch)
    flat.insert(flat.end(), history[epoch].begin(), history[epoch].end());
  return cbor::of(flat);
}

History to_history(const QCborValue& value) {
  const Vector flat = to_numbers(value);
  Archive::require(flat.size() % MeasureCount == 0);
  History history;
  for (auto next = flat.begin(); next != flat.end(); next += MeasureCount) {
    EpochRecord record;
    std::copy_n(next, MeasureCount, record.begin());
    history.push(record);
  }
  return history;
}

QCborValue of(const std::vector<Place>& places) {
  Vector flat;
  for (const Place& place : places) flat.insert(flat.end(), place.begin(), place.end());
  return cbor::of(flat);
}

std::vector<Place> to_places(const QCborValue& value, bool gaps) {
  const Vector flat = to_numbers(value);
  std::vector<Place> places;
  for (size_t i = 0; i + 1 < flat.size(); i += 2) {
    Archive::require(std::abs(flat[i]) + std::abs(flat[i + 1]) < 1e9 ||
                     (gaps && std::isnan(flat[i]) && std::isnan(flat[i + 1])));
    places.push_back({static_cast<float>(flat[i]), static_cast<float>(flat[i + 1])});
  }
  return places;
}

QCborMap of(const Arrangement& arrangement) {
  return {{"inputs", QCborArray::fromStringList(arrangement.inputs)},
          {"provisional", arrangement.provisional},
          {"across", cbor::of(arrangement.directions[0])},
          {"up", cbor::of(arrangement.directions[1])},
          {"aimed", arrangement.aimed},
          {"places", of(arrangement.places)},
          {"outposts", of(arrangement.outposts)},
          {"anchors", cbor::of(Vector(arrangement.anchors.begin(), arrangement.anchors.end()))},
          {"freedom", cbor::of(arrangement.freedom)}};
}

std::shared_ptr<const Arrangement> to_arrangement(const QCborValue& value) {
  Arrangement found{.inputs = to_strings(value["inputs"]),
                    .provisional = value["provisional"].toBool(),
                    .directions = {to_numbers(value["across"]), to_numbers(value["up"])},
                    .aimed = static_cast<int>(whole_in(value["aimed"], 0, 2)),
                    .places = to_places(value["places"], true),
                    .outposts = to_places(value["outposts"], false),
                    .freedom = to_numbers(value["freedom"])};
  for (const double row : to_numbers(value["anchors"])) {
    Archive::require(row >= 0 && row < length(found.places));
    found.anchors.push_back(static_cast<int>(row));
  }
  Archive::require(std::ranges::all_of(found.directions, all_finite) &&
                   std::ranges::all_of(found.freedom, [](double share) { return share >= 0 && share <= 1; }));
  return std::make_shared<Arrangement>(std::move(found));
}

// A name holds a list of indices into the timeline's arrays, or numbers of its own.
State to_state(const QCborValue& value, const std::vector<Array>& arrays) {
  State state;
  for (const auto& [key, entry] : value.toMap()) {
    const std::string name = key.toString().toStdString();
    if (!entry.isArray()) state.numbers[name] = to_numbers(entry);
    for (const QCborValue index : entry.toArray())
      state.arrays[name].push_back(arrays[whole_in(index, 0, length(arrays) - 1)]);
  }
  return state;
}

QCborMap of(const DateStyle& style) {
  QCborMap map{{"clock_alone", style.clock_alone}};
  if (style.order) map[QString("order")] = static_cast<int>(*style.order);
  if (style.zone) map[QString("zone")] = *style.zone;
  return map;
}

DateStyle to_date_style(const QCborValue& value) {
  DateStyle style{.clock_alone = value["clock_alone"].toBool()};
  if (!value["order"].isUndefined()) style.order = static_cast<DateOrder>(whole_in(value["order"], 0, 2));
  if (!value["zone"].isUndefined()) style.zone = static_cast<int>(whole_in(value["zone"], -1440, 1440));
  return style;
}

void apply_options(Experiment& experiment, const QCborValue& options) {
  for (const auto& [name, value] : to_options(options)) set_option(experiment, name, value);
  if (!experiment.recipe.model.isEmpty()) algorithm_named(experiment.recipe.model);
}

}  // namespace

QStringList to_strings(const QCborValue& value) {
  QStringList strings;
  for (const QCborValue item : value.toArray()) strings << item.toString();
  return strings;
}

int64_t whole_in(const QCborValue& value, int64_t low, int64_t high) {
  Archive::require(value.isInteger() && value.toInteger() >= low && value.toInteger() <= high);
  return value.toInteger();
}

QCborValue of(std::span<const double> values) {
  QByteArray bytes(static_cast<qsizetype>(values.size_bytes()), Qt::Uninitialized);
  if (!values.empty()) qToLittleEndian<double>(values.data(), length(values), bytes.data());
  return bytes;
}

Vector to_numbers(const QCborValue& value) {
  const QByteArray bytes = value.toByteArray();
  Archive::require(value.isByteArray() && bytes.size() % sizeof(double) == 0);
  Vector values(bytes.size() / sizeof(double));
  if (!values.empty()) qFromLittleEndian<double>(bytes.constData(), length(values), values.data());
  return values;
}

QCborMap of(const Options& options) {
  QCborMap map;
  for (const auto& [name, value] : options) map[name] = value;
  return map;
}

Options to_options(const QCborValue& value) {
  Options options;
  for (const auto& [name, text] : value.toMap()) options[name.toString()] = text.toString();
  return options;
}

QCborMap of(const Table& table) {
  QCborArray columns;
  for (const Column& column : table.columns) {
    QCborMap saved{{"name", column.name},
                   {"kind", static_cast<int>(column.kind)},
                   {"named", column.named},
                   {"missing_word", column.missing_word},
                   {"decimal", column.decimal == 0 ? QString() : QString(column.decimal)},
                   {"grouped", column.grouped},
                   {"levels", QCborArray::fromStringList(column.levels)},
                   {"values", of(column.values)}};
    if (column.kind == Kind::Date) saved[QString("dates")] = of(column.dates);
    QCborMap spellings;
    for (const auto& [value, text] : column.spellings) spellings[text] = value;
    if (!spellings.isEmpty()) saved[QString("spellings")] = spellings;
    columns << saved;
  }
  QCborArray notes;
  for (const Note& note : table.notes) {
    if (!note.is(say::kSentinel)) notes << note.text();  // those are found again, with their remedies
  }
  return {{"columns", columns}, {"notes", notes}, {"has_header", table.has_header}};
}

TablePtr to_table(const QCborValue& value) {
  auto table = std::make_shared<Table>();
  table->has_header = value["has_header"].toBool();
  for (const QString& text : to_strings(value["notes"])) table->notes.emplace_back(kVerbatim, text);
  for (const QCborValue saved : value["columns"].toArray()) {
    Column& column = table->columns.emplace_back(Column{
        saved["name"].toString(), static_cast<Kind>(whole_in(saved["kind"], 0, 3)),
        to_numbers(saved["values"]), to_strings(saved["levels"]), saved["named"].toBool(),
        saved["missing_word"].toString(),
        saved["decimal"] == "," ? ',' : (saved["decimal"] == "." ? '.' : '\0'), saved["grouped"].toBool()});
    column.dates = to_date_style(saved["dates"]);
    for (const auto& [text, number] : saved["spellings"].toMap()) {
      Archive::require(std::isfinite(number.toDouble(kNaN)));
      column.spellings[number.toDouble()] = text.toString();
    }
    const auto is_level = [&](double v) {
      return std::isnan(v) || (v >= 0 && v < length(column.levels) && v == std::floor(v));
    };
    Archive::require(length(column.values) == table->rows() &&
                     (column.numeric() || std::ranges::all_of(column.values, is_level)));
  }
  Archive::require(!table->columns.empty() && length(table->columns) <= kMostColumns &&
                   table->rows() <= kMostRows && table->names().removeDuplicates() == 0);
  std::ranges::copy(note_sentinels(table->columns), std::back_inserter(table->notes));
  return table;
}

QCborArray of(const Edits& edits) {
  QCborArray all;
  for (const auto& [row, edit] : edits.asKeyValueRange()) {
    QCborMap cells;
    for (const auto& [column, cell] : edit.cells)
      cells[column] = std::visit([](const auto& held) { return QCborValue(held); }, cell);
    all << QCborMap{{"row", row}, {"erased", edit.erased}, {"cells", cells}};
  }
  return all;
}

Edits to_edits(const QCborValue& value, const Table& table) {
  Edits edits;
  for (const QCborValue saved : value.toArray()) {
    RowEdit& edit = edits[static_cast<int>(whole_in(saved["row"], 0, table.rows() + kMostAddedRows))];
    edit.erased = saved["erased"].toBool();
    for (const auto& [column, cell] : saved["cells"].toMap()) {
      const auto index = static_cast<int>(whole_in(column, 0, length(table.columns) - 1));
      edit.cells[index] = cell.isString() ? EditedCell(cell.toString()) : EditedCell(cell.toDouble());
    }
  }
  Archive::require(fits_in_memory(8.0 * next_row_id(table, edits) * length(table.columns)));
  return edits;
}

Experiment to_experiment(const QCborValue& root) {
  Experiment experiment;
  apply_options(experiment, root["options"]);
  Source& source = experiment.source;
  source.title = root["title"].toString();
  source.stored = to_table(root["table"]);
  if (const QCborValue generator = root["generator"]; generator.isMap()) {
    source.generator = generator_named(generator["name"].toString()).name;
    source.size = source.stored->rows();
    source.noise = generator["noise"].toDouble();
    Archive::require(std::isfinite(source.noise) && source.noise >= 0);
  }
  experiment.edits = to_edits(root["edits"], *source.stored);
  for (const QCborValue pin : root["pinned"].toArray()) {
    Experiment pinned;
    apply_options(pinned, pin);
    experiment.pinned.push_back(pinned.recipe);
  }
  Archive::require(length(experiment.pinned) <= kMostPinned);
  return experiment;
}

QCborMap of(const Viewpoint& view) {
  QCborMap slice;
  for (const auto& [input, coordinate] : view.axes.slice) slice[input] = coordinate;
  QCborMap map{{"x", view.axes.x},
               {"y", view.axes.y},
               {"projection", projection_names()[static_cast<int>(view.axes.kind)]},
               {"automatic", view.automatic},
               {"held", view.axes.held},
               {"scaled", view.axes.scaled},
               {"slice", slice}};
  if (view.pending) map[QString("pending")] = projection_names()[static_cast<int>(*view.pending)];
  if (view.axes.arrangement) map[QString("arrangement")] = of(*view.axes.arrangement);
  if (const auto& r = view.range)
    map[QString("range")] = of(Vector{(*r)[0].low, (*r)[0].high, (*r)[1].low, (*r)[1].high});
  if (view.equal_aspect) map[QString("equal_aspect")] = *view.equal_aspect;
  return map;
}

Viewpoint to_view(const QCborValue& value, const Dataset& data) {
  const auto input = [](const QCborValue& v) { return static_cast<int>(whole_in(v, kNoAxis, kMostColumns)); };
  const auto kind = [](const QCborValue& v) {
    return static_cast<ProjectionKind>(std::max<qsizetype>(0, projection_names().indexOf(v.toString())));
  };
  Viewpoint view{{.x = input(value["x"]),
                  .y = input(value["y"]),
                  .scaled = value["scaled"].toBool(),
                  .held = value["held"].toBool()}};
  for (const auto& [held, coordinate] : value["slice"].toMap())
    view.axes.slice[input(held)] = coordinate.toDouble();
  if (value["equal_aspect"].isBool()) view.equal_aspect = value["equal_aspect"].toBool();
  if (!value["range"].isUndefined()) {
    const Vector r = to_numbers(value["range"]);
    Archive::require(r.size() == 4 && all_finite(r) && r[0] < r[1] && r[2] < r[3]);
    view.range = {Range{r[0], r[1]}, Range{r[2], r[3]}};
  }
  view.axes.kind = kind(value["projection"]);
  view.automatic = value["automatic"].toBool();
  if (value["arrangement"].isMap()) view.axes.arrangement = to_arrangement(value["arrangement"]);
  if (value["pending"].isString()) view = view.choosing(kind(value["pending"]));
  Archive::require(view.chosen() == view.axes.kind || length(data.encoding.inputs) > 2);
  return axes_fit(view.axes, data) ? view : opening_view(data);
}

QCborMap of(const ViewLayout& layout) {
  return {{"staged", layout.staged},
          {"alone", layout.alone},
          {"tab", layout.tab},
          {"choices", of(layout.choices)}};
}

ViewLayout to_layout(const QCborValue& value) {
  return {value["staged"].toString(), value["alone"].toBool(), value["tab"].toString(),
          to_options(value["choices"])};
}

QCborMap of(const Timeline& timeline) {
  QCborArray changes;
  for (const Change& change : timeline.changes) {
    changes << QCborMap{{"step", qint64{change.step}},
                        {"options", of(change.settings->given())},
                        {"settled", resolved_values(*change.settings)}};
  }
  QCborArray arrays;
  QCborArray checkpoints;
  std::map<const Vector*, qint64> numbers;  // an array that checkpoints share is stored once
  for (const auto& checkpoint : timeline.checkpoints) {
    QCborMap state;
    for (const auto& [name, values] : checkpoint->state.numbers)
      state[QString::fromStdString(name)] = of(values);
    for (const auto& [name, list] : checkpoint->state.arrays) {
      QCborArray indices;
      for (const Array& array : list) {
        if (numbers.try_emplace(array.get(), arrays.size()).second) arrays << of(*array);
        indices << numbers[array.get()];
      }
      state[QString::fromStdString(name)] = indices;
    }
    checkpoints << QCborMap{{"step", qint64{checkpoint->step}}, {"state", state}};
  }
  return {{"position", qint64{timeline.position}},
          {"end", qint64{timeline.end}},
          {"result", qint64{timeline.result}},
          {"outcome", static_cast<int>(timeline.outcome)},
          {"history", of(timeline.history)},
          {"abandoned", of(timeline.abandoned)},
          {"changes", changes},
          {"arrays", arrays},
          {"checkpoints", checkpoints}};
}

Timeline to_timeline(const QCborValue& value, const Plan& plan) {
  Timeline timeline;
  timeline.end = whole_in(value["end"], 0, int64_t{1} << 53);
  timeline.position = whole_in(value["position"], 0, timeline.end);
  timeline.result = whole_in(value["result"], 0, timeline.end);
  timeline.outcome = static_cast<Outcome>(whole_in(value["outcome"], 0, static_cast<int>(Outcome::Stalled)));
  timeline.history = to_history(value["history"]);
  timeline.abandoned = to_history(value["abandoned"]);
  for (const QCborValue change : value["changes"].toArray()) {
    const Settings settings =
        replan(plan, plan.data, with_resolved(plan, to_options(change["options"]), change["settled"]))
            .settings;
    Archive::require(settings.continues_as(plan.settings));
    timeline.changes.push_back(
        {whole_in(change["step"], 0, timeline.end), std::make_shared<Settings>(settings)});
  }
  std::vector<Array> arrays;
  for (const QCborValue array : value["arrays"].toArray())
    arrays.push_back(std::make_shared<Vector>(to_numbers(array)));
  for (const QCborValue saved : value["checkpoints"].toArray()) {
    timeline.checkpoints.push_back(std::make_shared<Checkpoint>(
        Checkpoint{whole_in(saved["step"], 0, timeline.end), to_state(saved["state"], arrays)}));
  }
  return timeline;
}

QCborMap resolved_values(const Settings& settings) {
  Options all;
  for (const Parameter& parameter : settings.table) all[parameter.name] = parameter.text();
  return of(all);
}

Options with_resolved(const Plan& plan, Options given, const QCborValue& settled) {
  if (plan.blocker) return given;
  // In the table's order, since a default may follow from an earlier entry.
  Settings today = replan(plan, plan.data, given).settings;
  for (int i = 0; i < length(today.table); ++i) {
    const Parameter parameter = today.table[i];
    const QString saved = settled[parameter.name].toString();
    // A default that is computed from the data differs in its last bits between processors.
    if (saved.isEmpty() ||
        std::abs(parameter.parse(saved) - parameter.value) <= 1e-9 * std::abs(parameter.value))
      continue;
    given[parameter.name] = saved;
    today = replan(plan, plan.data, given).settings;
  }
  return given;
}

}  // namespace sx::cbor
