#include "app/panels/tune_panes.h"

#include "app/plots/charts.h"
#include "core/analysis/bias_variance.h"
#include "core/analysis/sweep.h"

namespace sx {
namespace {

constexpr int kFolds = 5;

void fit_errors(Drawing& chart) {
  const Range error = summarize(chart.series.back().trace.y).range;
  if (error.low > 0 && error.high > 20 * error.low) chart.y.ticks = Ruler::Ticks::Logarithmic;
  chart.fit_y(length(chart.series) > 1);
  if (chart.y.ticks == Ruler::Ticks::Logarithmic)
    chart.y.range = {std::max(chart.y.range.low, error.low / 300),
                     std::min(chart.y.range.high, error.low * 1e4)};
}

Drawing sweep_drawing(const Dataset& data, const Parameter& parameter, const Sweep& sweep,
                      const Theme& theme) {
  Series line{
      Tr::tr("mean of %1 folds").arg(sweep.folds), {}, theme.accent, 2, false, length(sweep.points) <= 30};
  for (const SweepPoint& point : sweep.points) {
    line.trace.x.push_back(point.value);
    line.trace.y.push_back(point.mean);
    line.spread.push_back(std::min(point.deviation, 0.9 * point.mean));
  }
  Drawing chart{.theme = theme,
                .title = data.classifies() ? score_name(data) : loss_name(Loss::Squared),
                .x = parameter_ruler(parameter, {line.trace.x.front(), line.trace.x.back()}),
                .y = score_ruler(data),
                .series = {line}};
  data.classifies() ? chart.fit_y() : fit_errors(chart);
  chart.above = [best = sweep.points[sweep.best], theme](QPainter& painter, const Canvas& canvas) {
    painter.setPen(QPen(theme.second, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(canvas.to_pixel({best.value, best.mean}), 5, 5);
  };
  return chart;
}

Drawing bias_drawing(const Parameter& parameter, const Vector& values,
                     const std::vector<Decomposition>& parts, const Theme& theme) {
  Drawing chart{.theme = theme, .x = parameter_ruler(parameter, {values.front(), values.back()})};
  const auto add = [&](const QString& name, double Decomposition::* part, const QColor& colour) {
    Series& line = chart.series.emplace_back(
        Series{name, {{values.begin(), values.begin() + length(parts)}, {}}, colour});
    for (const Decomposition& d : parts) line.trace.y.push_back(std::max(d.*part, d.error * 1e-6));
  };
  const bool known = !std::isnan(parts[0].noise);
  add(known ? Tr::tr("bias²") : Tr::tr("bias² + noise"), &Decomposition::bias, theme.accent);
  add(Tr::tr("variance"), &Decomposition::variance, theme.second);
  if (known) add(Tr::tr("noise"), &Decomposition::noise, theme.tint(theme.muted, 0.5));
  add(Tr::tr("test error"), &Decomposition::error, theme.ink);
  fit_errors(chart);
  return chart;
}

Drawing family_drawing(const Plan& plan, const Parameter& parameter, const Theme& theme) {
  const Dataset& data = *plan.data;
  const int most = std::min({static_cast<int>(parameter.slider.high), data.train.size() - 1,
                             data.train.size() > 20'000 ? 50 : 200});
  if (most < 1) return Drawing::saying(theme, {});
  Vector values(most);
  std::iota(values.begin(), values.end(), 1);
  Drawing chart{.theme = theme,
                .title = Tr::tr("%1 against %2").arg(score_name(data), parameter.name),
                .x = parameter_ruler(parameter, {1, values.back()}),
                .y = score_ruler(data)};
  chart.x.titled = false;
  for (const Rows* rows : {&data.train, &data.test}) {
    if (rows->size() == 0) continue;
    const bool train = rows == &data.train;
    Series& line = chart.series.emplace_back(Series{
        train ? Tr::tr("leave-one-out") : Tr::tr("test"), {values, {}}, train ? theme.accent : theme.second});
    for (const Score& score : plan.algorithm.family(plan.data, plan.settings, values, *rows, train))
      line.trace.y.push_back(score.value);
  }
  chart.fit_y();
  return chart;
}

}  // namespace

VaryingPane::VaryingPane(const char* name, const QString& title, Workbench& bench, const char* busy,
                         bool flexible_only)
    : FigurePane(name, title, bench, 0, busy),
      parameters_(add_list(Tr::tr("Parameter"), Tr::tr("The parameter to vary."))),
      flexible_only_(flexible_only) {}

void VaryingPane::refresh(const SnapshotPtr& /*run*/) {
  const Plan& plan = document_->setup()->plan();
  std::vector<Parameter> offered = sweepable(plan);
  std::erase_if(offered, [this](const Parameter& p) {
    return (flexible_only_ && p.flexibility == 0) || p.slider.size() <= 0;
  });
  QStringList labels;
  for (const Parameter& parameter : offered) labels << parameter.label;
  // At first the model's main parameter, where that decides how closely it fits.
  auto first = std::ranges::find_if(offered, [&](const Parameter& p) {
    return p.name == plan.algorithm.main_parameter && p.flexibility != 0;
  });
  if (first == offered.end()) first = std::ranges::find_if(offered, &Parameter::flexibility);
  const bool same_model = std::exchange(algorithm_, plan.algorithm.name) == algorithm_;
  const qsizetype kept = same_model ? labels.indexOf(parameters_->currentText()) : -1;
  fill_list(*parameters_, labels,
            static_cast<int>(kept >= 0 ? kept : (first == offered.end() ? 0 : first - offered.begin())));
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
  compute(
      [=] {
        return sweep(plan, parameter.name,
                     values_across(parameter, plan.algorithm.family != nullptr ? 60 : 15),
                     std::min(kFolds, plan.data->train.size()));
      },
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
    const Vector values = values_across(parameter, 15);
    std::vector<Decomposition> parts;
    for (const double value : values) {
      parts.push_back(decompose(*setup, vary(setup->plan(), parameter.name, value)));
      report_progress(static_cast<double>(length(parts)) / length(values));
      Drawing chart = bias_drawing(parameter, values, parts, theme);
      chart.y.title = loss_name(setup->data().classifies() ? Loss::Brier : Loss::Squared);
      post([this, parameter, chart] { show_against(parameter, chart); });
    }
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
