#include "app/panels/explain_panes.h"

#include "app/plots/readout.h"
#include "app/plots/weight_charts.h"
#include "core/analysis/equation.h"

namespace sx {
namespace {

constexpr int kMostFields = 100;
constexpr int kMostWeights = 500;

Explanation answer_for(const Model& model, const Vector& coordinates) {
  const Dataset& data = model.data();
  const Vector features = data.encoding.encode(coordinates);
  const Prediction said = predict_one(model, features);
  Explanation explanation = model.explain(features);
  if (model.probabilistic()) {
    std::vector<int> order = indices(model.classes());
    std::ranges::stable_sort(order, std::greater{}, [&](int c) { return said.support()(0, c); });
    QStringList shares;
    for (const int c : order)
      shares << QString("p(%1) = %2").arg(data.labels[c].name, brief(said.support()(0, c), 3));
    explanation.lines.prepend(listed(shares, 10));
  }
  explanation.lines.prepend(Tr::tr("Predicted: %1").arg(answer_of(model, said)));
  return explanation;
}

std::pair<Explanation, Vector> weights_of(const Model& model) {
  const Dataset& data = model.data();
  const Weights* weights = model.weights();
  Vector bars = weights != nullptr ? weights->values : model.importances();
  if (weights == nullptr) {
    Grid grid{{Tr::tr("feature"), Tr::tr("importance")}, {}};
    std::vector<int> order = indices(length(bars));
    std::ranges::stable_sort(order, std::greater{}, [&](int f) { return bars[f]; });
    order.resize(std::min(length(order), kMostWeights));
    for (const int f : order) grid.rows.push_back({data.encoding.features[f].name, percent(bars[f])});
    std::ranges::sort(bars, std::greater{});
    return {{{}, {grid}}, bars};
  }
  std::vector<int> order = indices(length(bars));
  if (length(order) > 10)
    std::ranges::stable_sort(order, std::greater{}, [&](int i) { return std::abs(bars[i]); });
  order.resize(std::min(length(order), kMostWeights));
  bars.clear();
  Grid grid{{Tr::tr("term"), Tr::tr("scaled weight")}, {}};
  for (const int i : order) {
    grid.rows.push_back({weight_name(data, i), brief(weights->values[i])});
    bars.push_back(i % weights->width() == 0 ? kNaN
                                             : weights->values[i]);  // an intercept would dwarf the rest
  }
  Explanation explanation{{}, {grid}};
  for (const bool file_units : {true, false}) {
    if (!file_units && data.preparation.scaling == Scaling::None) break;
    explanation.lines << (file_units ? Tr::tr("In the file's units:") : Tr::tr("In scaled units:"))
                      << equations_of(model, {.file_units = file_units, .most_terms = 20}).mid(0, 12);
  }
  return {explanation, bars};
}

}  // namespace

LedgerPane::LedgerPane(const char* name, const QString& title, Workbench& bench)
    : Pane(name, title, bench), ledger_(new Ledger(title)) {
  layout_->addWidget(ledger_, 1);
}

void LedgerPane::say(const QString& message) {
  ledger_->set_pictures({});
  ledger_->show_explanation({{message}});
}

void LedgerPane::explain(const DatasetPtr& dataset, const std::function<Explanation()>& work,
                         Ledger::Order order) {
  compute(
      [=, theme = Theme::current()] {
        const Explanation explanation = work();
        return std::pair(explanation, linked_pictures(*dataset, explanation.overlays, theme));
      },
      [=, this](const auto& shown) {
        ledger_->set_pictures(shown.second);
        ledger_->show_explanation(shown.first, order);
      });
}

void StepPane::refresh(const SnapshotPtr& run) {
  explain(
      run->plan.data,
      [run] {
        Explanation explanation = run->step.explain ? run->step.explain() : Explanation{};
        for (const Note& note : run->notes) explanation.lines << note.text();
        if (run->timeline.position == 0)
          explanation.lines << Tr::tr("Press Space to play, or the full stop for one step.")
                            << run->plan.algorithm.help;
        return explanation;
      },
      Ledger::Order::LinesFirst);
}

AskPane::AskPane(Workbench& bench)
    : LedgerPane("ask", Tr::tr("Ask"), bench), inputs_(new QScrollArea), form_(new Form), pad_(new Pad) {
  form_->setContentsMargins(12, 6, 8, 2);
  inputs_->setWidget(form_);
  inputs_->setWidgetResizable(true);
  inputs_->setFrameShape(QFrame::NoFrame);
  inputs_->setFocusPolicy(Qt::NoFocus);
  inputs_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  layout_->insertWidget(0, inputs_);
  layout_->insertWidget(0, pad_);
  pad_->hide();
  connect(pad_, &Pad::drawn, this,
          [this](const Vector& drawn) { document_->annotate([&](Annotations& a) { a.probe = {drawn}; }); });
  connect(document_, &Document::annotations_changed, this, &AskPane::request);
  connect(form_, &Form::changed, this, [this](const QString& name, const QString& text) {
    bool number = false;
    const double value = text.toDouble(&number);
    Vector probe = coordinates();
    if (number && std::isfinite(value) && name.toInt() < length(probe)) probe[name.toInt()] = value;
    document_->annotate([&](Annotations& a) { a.probe = {probe}; });
  });
}

Vector AskPane::coordinates() const {
  const std::optional<Probe>& probe = document_->annotations().probe;
  return probe ? probe->coordinates : document_->setup()->data().encoding.typical();
}

void AskPane::refresh(const SnapshotPtr& run) {
  const Vector probe = coordinates();
  if (!document_->annotations().probe) document_->annotate([&](Annotations& a) { a.probe = {probe}; });
  const bool pictured = pixel_grid(*run->plan.data).has_value();
  pad_->setVisible(pictured);
  inputs_->setVisible(!pictured);
  if (pictured) pad_->show_probe(run->plan.data, probe);
  std::vector<Entry> entries;
  for (int i = 0; !pictured && i < std::min(length(probe), kMostFields); ++i)
    entries.push_back(coordinate_entry(*run->plan.data, i, probe[i], false));
  form_->show_entries(entries);
  inputs_->setFixedHeight(std::min(length(entries), std::max(2, height() * 2 / 5 / 29)) * 29 + 6);
  if (!run->has_learned()) return say(Tr::tr("The model has not learned anything yet. Press play first."));
  explain(run->plan.data, [run, probe] { return answer_for(*run->model, probe); }, Ledger::Order::Headed);
}

void AskPane::leave() {
  document_->annotate([](Annotations& a) { a.probe.reset(); });
}

bool WeightsPane::applies(const Snapshot& run) const {
  return run.model->weights() != nullptr || !run.model->importances().empty();
}

void WeightsPane::refresh(const SnapshotPtr& run) {
  compute([run] { return weights_of(*run->model); },
          [this](const auto& shown) {
            ledger_->show_explanation(shown.first, Ledger::Order::GridsFirst, shown.second);
          });
}

}  // namespace sx
