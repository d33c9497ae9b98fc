#include "app/controls/data_panel.h"

namespace sx {
namespace {

constexpr const char* kKnown = "known";

// By time where there is a date, and by the groups of each column that repeats many labels.
Entry split_entry(const Dataset& data, const Split& split) {
  QStringList choices{"random", "tail"};
  if (time_column(*data.table) >= 0) choices << "time";
  for (int c = 0; c < length(data.table->columns) && length(choices) < 40; ++c) {
    const Column& column = data.table->columns[c];
    if (c != data.roles.target && length(column.levels) >= 5 &&
        3 * length(column.levels) <= 2 * data.table->rows())
      choices << "group:" + column.name;
  }
  if (!choices.contains(split.text())) choices << split.text();
  QStringList captions;
  for (const QString& choice : std::as_const(choices)) {
    const QString column = choice.section(':', 1);
    captions << (column.isEmpty()
                     ? caption_of(choice)
                     : (choice.startsWith("group") ? Tr::tr("Whole groups of %1") : Tr::tr("Latest by %1"))
                           .arg(column));
  }
  return {
      {.name = "split",
       .label = Tr::tr("Test rows"),
       .help = Tr::tr("A random share of each class, the end of the file, the latest rows, or whole groups."),
       .choices = choices,
       .rare = split.by == SplitBy::Random && !choices.contains("time"),
       .shown = data.has_target(),
       .value = static_cast<double>(choices.indexOf(split.text()))},
      captions};
}

Entry metric_entry(const Plan& plan) {
  QStringList names, titles;
  for (int i = 0; i < static_cast<int>(Metric::Mse) || i == static_cast<int>(plan.metric()); ++i) {
    if (!suits(static_cast<Metric>(i), *plan.data)) continue;
    names << metric_names()[i];
    titles << metric_title(static_cast<Metric>(i));
  }
  return {
      {.name = "measure",
       .label = Tr::tr("Judge by"),
       .help = Tr::tr("The score in the charts and the status line, and by which Tune and Compare choose."),
       .choices = names,
       .rare = plan.metric() == plain_metric(*plan.data) && !plan.judging.metric,
       .shown = plan.data->has_target(),
       .value = static_cast<double>(names.indexOf(metric_name(plan.metric())))},
      titles};
}

// Columns go by their own names, after an empty one for none.
Entry target_entry(const Dataset& data, bool rare) {
  const QStringList names = data.table->names();
  return {choice("target", Tr::tr("Target"),
                 Tr::tr("The column to predict. With no target, the rows are clustered."),
                 QStringList{QString()} + names, data.roles.target + 1, rare),
          QStringList{Tr::tr("No target")} + names};
}

Entry known_entry(const Dataset& data, bool shown) {
  QStringList names;
  for (int c = 0; shown && c < length(data.table->columns); ++c) {
    const Column& column = data.table->columns[c];
    const std::span head = std::span(column.values).first(std::min(length(column.values), 500));
    const int count = column.numeric() ? length(distinct_values(head, 20)) : length(column.levels);
    if (c == data.roles.known ||
        (count > 1 && count <= (column.numeric() ? 20 : kMostClasses) && 2 * count <= data.table->rows()))
      names << column.name;
  }
  Parameter known = choice(
      kKnown, Tr::tr("Known label"),
      Tr::tr("A column that takes no part in the clustering, and is compared with the result."),
      QStringList{QString()} + names,
      data.roles.known < 0 ? 0
                           : static_cast<int>(names.indexOf(data.table->columns[data.roles.known].name)) + 1);
  known.shown = !names.empty();
  return {known, QStringList{Tr::tr("None")} + names};
}

Entry sheet_entry(const Table& table, bool readable) {
  return {{.name = "sheet",
           .label = Tr::tr("Sheet"),
           .help = Tr::tr("Which of the file's tables to read."),
           .choices = table.sheets + QStringList{QString()},
           .shown = readable && table.sheets.size() > 1,
           .value = static_cast<double>(table.sheet)},
          table.sheets};
}

}  // namespace

DataPanel::DataPanel(Document& document) : Section(Tr::tr("Data"), document, false), title_(new Caption) {
  features_ = new Checklist(Tr::tr("Features"), Tr::tr("The columns that the model learns from."), [this] {
    const Dataset& dataset = document_->setup()->data();
    std::vector<Checklist::Item> items;
    for (int c = 0; c < length(dataset.table->columns); ++c) {
      const QString& name = dataset.table->columns[c].name;
      if (c != dataset.roles.target && c != dataset.roles.known)
        items.push_back({name, name, std::ranges::count(dataset.roles.features, c) > 0});
    }
    return items;
  });
  features_->setObjectName("features");
  connect(features_, &Checklist::ticked, this,
          [this](const QStringList& names) { document_->set({{"features", join_list(names)}}); });
  add_to_heading(title_);
  add_checklist(Tr::tr("Features"), features_);
  features_->parentWidget()->hide();
}

void DataPanel::refresh() {
  const Experiment& experiment = document_->experiment();
  const Source& source = experiment.source;
  const Dataset& dataset = document_->setup()->data();
  const Table& table = *dataset.table;
  const Preparation& preparation = experiment.recipe.preparation;
  const bool generated = !source.generator.isEmpty();
  title_->set_text(source.title);
  describe(title_, source.title,
           source.path.startsWith(':') || source.path.isEmpty() ? source.title : source.path);
  features_->parentWidget()->setVisible(length(table.columns) > 2 && !generated);
  features_->setText(
      Tr::tr("%1 of %2 columns")
          .arg(dataset.roles.features.size())
          .arg(table.columns.size() - (std::max(dataset.roles.target, dataset.roles.known) >= 0 ? 1 : 0)) +
      " ▾");

  const bool predicts = dataset.has_target();
  Parameter task =
      choice("task", Tr::tr("Task"), Tr::tr("Whether the target's values are classes or amounts."),
             {"classify", "regress"}, dataset.regresses() ? 1 : 0, generated);
  task.shown = predicts && table.columns[dataset.roles.target].numeric();
  Parameter balanced = choice("balanced", Tr::tr("Balance the classes"),
                              Tr::tr("Weight the rows so that each class counts equally."), {"no", "yes"},
                              preparation.balanced ? 1 : 0, true);
  balanced.shown = dataset.classifies();
  Parameter logarithm = choice(
      "log-target", Tr::tr("Fit the logarithm"),
      Tr::tr("Suits a skewed target, such as a price. Predictions and scores stay in the file's units."),
      {"no", "yes"}, preparation.log_target ? 1 : 0, !preparation.log_target);
  logarithm.shown = dataset.regresses() && !generated;
  show_entries(
      {
          sheet_entry(table, !source.stored),
          target_entry(dataset, generated && predicts),
          known_entry(dataset, !predicts && !generated),
          task,
          logarithm,
          Parameter{.name = "rows",
                    .label = Tr::tr("Rows"),
                    .help = Tr::tr("How many rows to generate."),
                    .slider = {10, 1e6},
                    .whole = true,
                    .logarithmic = true,
                    .shown = generated,
                    .value = static_cast<double>(source.size)},
          Parameter{.name = "noise",
                    .label = Tr::tr("Noise"),
                    .help = Tr::tr("How far the rows stray from the true pattern."),
                    .slider = {0, 1.5},
                    .shown = generated,
                    .value = source.noise},
          Parameter{
              .name = "test",
              .label = Tr::tr("Test share"),
              .help = Tr::tr("The share of rows held out. They only report; nothing is chosen by them."),
              .slider = {0, 0.9},
              .shown = predicts,
              .value = experiment.split.test},
          choice("scale", Tr::tr("Scaling"),
                 Tr::tr("Brings the features to a common range, fitted on the training rows."),
                 {"standard", "minmax", "none"}, static_cast<int>(preparation.scaling), generated),
          split_entry(dataset, experiment.split),
          metric_entry(document_->setup()->plan()),
          Parameter{.name = "threshold",
                    .label = Tr::tr("Threshold"),
                    .help = Tr::tr("The probability from which the second class is predicted. Empty the box "
                                   "for the model's own."),
                    .slider = {0.01, 0.99},
                    .rare = !experiment.judging.threshold,
                    .shown = dataset.classes == 2,
                    .value = experiment.judging.threshold.value_or(0.5)},
          Parameter{.name = "seed",
                    .label = Tr::tr("Seed"),
                    .help = Tr::tr("Decides every random choice. The same seed gives the same result."),
                    .slider = {0, 100},
                    .whole = true,
                    .rare = true,
                    .value = static_cast<double>(experiment.seed)},
          balanced,
      },
      2);
}

void DataPanel::change(const QString& name, const QString& value, int gesture) {
  if (name == kKnown) {
    Remedy changes = without_target(value);
    QStringList ticked = document_->experiment().roles.features.value_or(QStringList());
    ticked.removeAll(value);
    if (!ticked.empty()) changes.emplace_back("features", join_list(ticked));
    return document_->set(changes);
  }
  if (name != "target" || !value.isEmpty()) return Section::change(name, value, gesture);
  // Classes that were predicted are now what the clusters are compared with.
  if (const Dataset& shown = document_->setup()->data(); shown.has_target())
    document_->set(without_target(shown.classifies() ? shown.target_name() : QString()));
}

}  // namespace sx
