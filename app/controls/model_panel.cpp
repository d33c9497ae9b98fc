#include "app/controls/model_panel.h"

#include "core/analysis/sweep.h"

namespace sx {
namespace {

Entry model_entry(const Plan& plan) {
  Parameter models{.name = "model", .label = Tr::tr("Model"), .help = plan.algorithm.help};
  QStringList titles;
  for (const Algorithm& algorithm : catalog()) {
    if (!algorithm.does(plan.data->roles.task)) continue;
    if (algorithm.name == plan.algorithm.name) models.value = length(titles);
    models.choices << algorithm.name;
    titles << algorithm.title;
  }
  Entry entry(models, titles);
  entry.labelled = false;
  return entry;
}

// A plan that a value blocks has no table of its own, but the value must stay within reach.
std::vector<Parameter> parameters_of(const Plan& plan, const Recipe& recipe) {
  if (!plan.blocker) return plan.settings.table;
  std::vector<Parameter> table;
  attempt([&] {
    table = resolve_settings(plan.algorithm, *plan.data, {}, 0).table;
    for (Parameter& p : table)
      p.value = recipe.parameters.contains(p.name) ? p.parse(recipe.parameters.at(p.name)) : p.value;
  });
  return table;
}

}  // namespace

void stop_early(Document& document, bool on) { document.set({{"validation", on ? "0.2" : ""}}); }

ModelPanel::ModelPanel(Document& document)
    : Section(Tr::tr("Model"), document, true),
      terms_(new Checklist(Tr::tr("Terms"), Tr::tr("Tick the products of features that the model may use."),
                           [this] { return term_items(); })) {
  terms_->setObjectName("terms");
  connect(terms_, &Checklist::ticked, this,
          [this](const QStringList& names) { document_->set({{"terms", join_list(names)}}); });
  add_checklist(Tr::tr("Terms"), terms_);
  terms_->parentWidget()->hide();
  connect(&document, &Document::playback_changed, this, [this] {
    std::shared_ptr<const Settings> past;
    if (const SnapshotPtr run = document_->snapshot();
        run && run->timeline.position < run->timeline.changes.back().step)
      past = std::prev(
                 std::ranges::upper_bound(run->timeline.changes, run->timeline.position, {}, &Change::step))
                 ->settings;
    if (in_force_ == past) return;
    in_force_ = past;
    refresh();
  });
}

// Those in use, among all up to one degree more.
std::vector<Checklist::Item> ModelPanel::term_items() const {
  const Dataset& dataset = document_->setup()->data();
  std::map<Monomial, bool> unlisted;
  for (const Term& term : dataset.terms.list) unlisted[term.factors] = true;
  const int wanted = std::max(length(dataset.encoding.features) > 4 ? 2 : 3, dataset.terms.degree() + 1);
  std::vector<Checklist::Item> items;
  const auto add = [&](const Monomial& factors, bool used) {
    items.push_back(
        {monomial_name(dataset.encoding, factors), monomial_label(dataset.encoding, factors), used});
  };
  for (const Monomial& factors :
       monomials_up_to(dataset.encoding, highest_degree(dataset.encoding, std::min(wanted, 15))))
    add(factors, unlisted.erase(factors) > 0);
  for (const auto& [factors, used] : unlisted) add(factors, used);
  return items;
}

void ModelPanel::refresh() {
  const Plan& plan = document_->setup()->plan();
  const Dataset& dataset = *plan.data;
  const Recipe& recipe = document_->experiment().recipe;
  std::vector<Entry> entries{model_entry(plan)};
  terms_->parentWidget()->setVisible(plan.algorithm.linear);
  if (plan.algorithm.linear) {
    QStringList names;
    for (int t = 0; t < std::min(dataset.terms.size(), 4); ++t) names << dataset.term_label(t);
    const bool short_enough = dataset.terms.size() <= 4 && names.join(", ").size() < 20;
    terms_->setText(literal(short_enough ? names.join(", ") : Tr::tr("%1 terms").arg(dataset.terms.size())) +
                    " ▾");
    entries.emplace_back(sweepable(plan)[0]);
  }
  for (Parameter parameter : parameters_of(plan, recipe)) {
    if (const Parameter* then = in_force_ ? in_force_->find(parameter.name) : nullptr;
        then != nullptr && then->live && !then->is_limit())
      parameter.value = then->value;
    parameter.shown = parameter.shown && parameter.choices.size() != 1;
    entries.emplace_back(std::move(parameter));
  }
  const bool stops = recipe.preparation.validation > 0;
  if (const SnapshotPtr run = document_->snapshot();
      dataset.has_target() && (stops || (run && !run->demonstrates && !run->instant))) {
    entries.emplace_back(choice("validation", Tr::tr("Stop early"),
                                Tr::tr("Hold out a fifth of the training rows, and stop where they do best."),
                                {"no", "yes"}, stops ? 1 : 0));
  }
  if (dataset.terms.degree() > 1) {
    entries.emplace_back(
        choice("scale-terms", Tr::tr("Standardise each product"),
               Tr::tr("So that no term dwarfs the rest. Textbooks leave products as they are."),
               {"no", "yes"}, recipe.preparation.scale_terms ? 1 : 0, true));
  }
  show_entries(entries);
}

void ModelPanel::change(const QString& name, const QString& value, int gesture) {
  const Plan& plan = document_->setup()->plan();
  if (name == "model" && value == plan.algorithm.name) return;
  if (name == "validation") return stop_early(*document_, value == "yes");
  Section::change(name, value, gesture);
}

void ModelPanel::nudge(int steps) {
  const std::optional<Parameter> main =
      document_->setup() ? main_parameter(document_->setup()->plan()) : std::nullopt;
  if (auto* control = main ? findChild<Control*>(main->name) : nullptr) control->nudge(steps);
}

}  // namespace sx
