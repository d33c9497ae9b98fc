#include "app/panels/tune_panes.h"

#include "app/plots/tuning_charts.h"
#include "core/analysis/bias_variance.h"
#include "core/analysis/sweep.h"

namespace sx {

VaryingPane::VaryingPane(const char* name, const QString& title, Workbench& bench, const char* busy,
                         bool flexible_only)
    : FigurePane(name, title, bench, 0, busy),
      parameters_(add_list(Tr::tr("Parameter"), Tr::tr("The parameter to vary."))),
      flexible_only_(flexible_only) {}

void VaryingPane::refresh(const SnapshotPtr& /*run*/) {
  const Plan& plan = document_->setup()->plan();
  const std::vector<Parameter> offered = tunable(plan, flexible_only_);
  QStringList labels;
  for (const Parameter& parameter : offered) labels << parameter.label;
  const bool same_model = std::exchange(algorithm_, plan.algorithm.name) == algorithm_;
  const qsizetype kept = same_model ? labels.indexOf(parameters_->currentText()) : -1;
  fill_list(*parameters_, labels, static_cast<int>(std::max<qsizetype>(kept, 0)));
  parameters_->setVisible(!offered.empty());
  const Parameter parameter = offered.empty() ? Parameter{} : offered[parameters_->currentIndex()];
  move_cursor(parameter);
  Experiment key = apart_from(parameter.name, document_->setup()->experiment);
  key.recipe.parameters[{}] = parameter.name;
  if (!is_new(key)) return;
  say(offered.empty() ? Tr::tr("This model has no such parameter.") : Tr::tr("Working…"));
  offered.empty() ? stream([](const Worker::Post&) {}) : start(parameter);
}

SweepPane::SweepPane(Workbench& bench)
    : VaryingPane("sweep", Tr::tr("Cross-validation"), bench,
                  QT_TRANSLATE_NOOP("sx::Tr", "Cross-validating…"), false),
      adopt_(new QPushButton) {
  describe(adopt_, Tr::tr("Use the best"),
           Tr::tr("Adopt the value that did best in cross-validation. The test rows take no part."));
  adopt_->setObjectName("adopt");
  controls_->addWidget(adopt_);
  connect(adopt_, &QPushButton::clicked, this, [this] { document_->set(best_); });
}

void SweepPane::say(const QString& message) {
  adopt_->setEnabled(false);
  adopt_->setText(Tr::tr("Use the best"));
  VaryingPane::say(message);
}

void SweepPane::start(const Parameter& parameter) {
  const Plan plan = document_->setup()->plan();
  compute([=] { return sweep_across(plan, parameter); },
          [=, this](const Sweep& result) {
            const double best = result.points[result.best].value;
            best_ = {{parameter.name, exact(best)}};
            adopt_->setText(Tr::tr("Use the best: %1").arg(brief(best, 3)));
            adopt_->setEnabled(true);
            show_against(parameter, sweep_drawing(*plan.data, parameter, result, Theme::current()));
          });
}

BiasPane::BiasPane(Workbench& bench)
    : VaryingPane("bias", Tr::tr("Bias and variance"), bench,
                  QT_TRANSLATE_NOOP("sx::Tr", "Refitting on resamples…"), true) {
  bench.track(refitter_, QT_TRANSLATE_NOOP("sx::Tr", "Refitting on resamples…"));
  connect(document_, &Document::setup_changed, this, [this] {
    refitter_.cancel();
    refitted_.reset();
  });
}

void BiasPane::refresh(const SnapshotPtr& run) {
  VaryingPane::refresh(run);
  const SetupPtr setup = document_->setup();
  if (std::exchange(refitted_, setup) == setup) return;
  refitter_.run([this, setup](const Worker::Post& post) {
    std::vector<ModelPtr> fits;
    while (length(fits) < kResamples) {
      fits.push_back(fit_resample(*setup, setup->plan(), length(fits)));
      report_progress(static_cast<double>(length(fits)) / kResamples);
      post([this, fits] { document_->annotate([&](Annotations& a) { a.ensemble = fits; }); });
    }
  });
}

void BiasPane::start(const Parameter& parameter) {
  stream([this, parameter, setup = document_->setup(), theme = Theme::current()](const Worker::Post& post) {
    draw_bias(*setup, parameter, theme, [&](const Drawing& chart) {
      post([this, parameter, chart] { show_against(parameter, chart); });
    });
  });
}

void BiasPane::leave() {
  refitter_.cancel();
  refitted_.reset();
  document_->annotate([](Annotations& a) { a.ensemble.clear(); });
}

FamilyPane::FamilyPane(Workbench& bench)
    : FigurePane("family", Tr::tr("Score against the main parameter"), bench, 0,
                 QT_TRANSLATE_NOOP("sx::Tr", "Scoring every row…")) {}

void FamilyPane::refresh(const SnapshotPtr& run) {
  const Plan& plan = run->plan;
  const Parameter parameter = *plan.settings.find(plan.algorithm.main_parameter);
  move_cursor(parameter);
  if (!is_new(apart_from(parameter.name, document_->setup()->experiment))) return;
  if (plan.data->train.size() > 5000) say(Tr::tr("Working…"));
  compute([=, theme = Theme::current()] { return family_drawing(plan, parameter, theme); },
          [this, parameter](const Drawing& chart) { show_against(parameter, chart); });
}

}  // namespace sx
