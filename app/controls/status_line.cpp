#include "app/controls/status_line.h"

#include <QMenu>

#include "app/drawing/theme.h"
#include "app/widgets/banner.h"
#include "app/widgets/captions.h"
#include "core/models/unsupervised/unsupervised.h"

namespace sx {
namespace {

QString score_text(const QString& part, const Score& score, bool classifies) {
  if (std::isnan(score.loss) && std::isnan(score.value)) return {};
  if (classifies) return part + ' ' + percent(score.value);
  return QString("%1 RMSE %2, R² %3")
      .arg(part, brief(std::sqrt(score.loss), 3),
           brief(std::abs(score.value) < 1e-9 ? 0 : score.value, score.value > 0.99 ? 5 : 3));
}

QString rows_text(const Dataset& data) {
  const int rows = data.table->rows() - static_cast<int>(std::ranges::count(data.table->erased, true));
  const int left_out = rows - data.train.size() - data.test.size() - data.validation.size();
  return left_out > 0 ? Tr::tr("%1 rows, %2 left out").arg(grouped(rows), grouped(left_out))
                      : Tr::tr("%1 rows").arg(grouped(rows));
}

struct Facts {
  QStringList scores;
  QStringList others;
};

QString titled(Metric metric, double value) {
  const QString title = metric == Metric::Accuracy ? QString() : metric_title(metric) + ' ';
  return (title.size() > 5 ? title[0].toLower() + title.mid(1) : title) + metric_text(metric, value);
}

// The training and test scores that the run's own history can give: accuracy, or the errors.
QStringList plain_scores(const Snapshot& run, const Assessor& assessor, bool playing, bool terse) {
  const Assessment* assessed = assessor.assessment().get();
  const Dataset& dataset = *run.plan.data;
  const bool fresh = assessed != nullptr && assessed->model == run.model;
  const int epoch = std::min(static_cast<int>(run.epoch()), run.timeline.history.size() - 1);
  const EpochRecord& record = run.timeline.history[epoch];
  Score train{record[TrainScore], record[TrainLoss]};
  Score test{record[TestScore], record[TestLoss]};
  QStringList facts;
  QString mark;  // of an estimate
  const auto text = [&](const QString& part, const Score& score) {
    return terse && !dataset.classifies() && !std::isnan(score.value)
               ? part + " R² " + brief(score.value, 3)
               : score_text(part, score, dataset.classifies());
  };
  // The history has whole epochs only, and for a demonstration only the rows so far.
  if (run.demonstrates || run.plan.judging.threshold ||
      (!playing && run.timeline.position % run.steps_per_epoch != 0)) {
    train = fresh ? assessed->train.score : assessor.estimate().train;
    test = fresh ? assessed->test.score : assessor.estimate().test;
    if (!fresh) mark = " ≈";
    if (!fresh) facts << Tr::tr("scoring…");
  }
  facts << text(Tr::tr("train") + mark, train);
  if (playing && !run.demonstrates && run.steps_per_epoch > 1 && !terse)
    facts.back().prepend(Tr::tr("at %1 %2:").arg(run.epoch_name(), grouped(epoch)) + ' ');
  if (fresh && !std::isnan(assessed->left_out) && !terse)
    facts << Tr::tr("leave-one-out") + ' ' + titled(plain_metric(dataset), assessed->left_out);
  return facts << text(Tr::tr("test") + mark, test);
}

Facts findings_of(const Snapshot& run, const Assessment* assessed) {
  const Criterion criterion = as_unsupervised(*run.model)->criterion();
  Facts facts{{criterion.title[0].toLower() + criterion.title.mid(1) + ' ' + criterion.text(criterion.value)},
              {run.step.counter}};
  // The silhouette favours round clusters, which a model of densities does not look for.
  if (assessed != nullptr && assessed->model == run.model && !std::isnan(assessed->silhouette) &&
      run.plan.settings.find(Role::Clusters) != nullptr)
    facts.scores << Tr::tr("silhouette") + ' ' + brief(assessed->silhouette, 3);
  if (run.finished() && !run.instant) facts.others << outcome_text(run.timeline.outcome);
  return facts;
}

// With `terse`, the scores are few and short enough to stand large.
Facts run_facts(const Snapshot& run, const Assessor& assessor, bool playing, bool terse) {
  const Assessment* assessed = assessor.assessment().get();
  if (!run.plan.data->has_target()) return findings_of(run, assessed);
  if (!run.has_learned()) return {{Tr::tr("not trained yet")}, {}};
  const Dataset& dataset = *run.plan.data;
  const Metric metric = run.plan.metric();
  const bool measured = assessed != nullptr && assessed->metric == metric;
  const bool plain = !measured || (metric == plain_metric(dataset) && !run.plan.judging.threshold);
  QStringList facts, others;
  if (plain) facts = plain_scores(run, assessor, playing, terse);
  if (!plain) facts << Tr::tr("train") + ' ' + titled(metric, assessed->train_value);
  if (!plain && dataset.test.size() > 0) facts << Tr::tr("test") + ' ' + titled(metric, assessed->test_value);
  if (measured && !playing && assessed->interval && (!plain || assessed->model == run.model)) {
    const QString range = interval_text(metric, *assessed->interval);
    terse ? others << Tr::tr("test: %1").arg(range) : facts << facts.takeLast() + " (" + range + ')';
  }
  if (!std::isnan(assessor.in_time()))
    facts << Tr::tr("latest rows") + ' ' + titled(metric, assessor.in_time());
  if (dataset.classifies() && assessed != nullptr) {
    const QString baseline = Tr::tr("baseline %1").arg(percent(assessed->held_out().baseline));
    others << (plain || metric == Metric::Accuracy
                   ? baseline
                   : Tr::tr("accuracy %1, %2").arg(percent(assessed->held_out().score.value), baseline));
  }
  if (run.plan.judging.threshold) others << Tr::tr("threshold %1").arg(brief(*run.plan.judging.threshold, 3));
  others << run.step.counter;
  if (run.finished() && !run.demonstrates)
    others << (run.closed_form ? Tr::tr("solved exactly") : outcome_text(run.timeline.outcome));
  facts.removeAll(QString());
  return {facts, others};
}

}  // namespace

StatusLine::StatusLine(Workbench& bench, bool presenting)
    : bench_(&bench),
      scores_(new Caption),
      activity_(new QLabel),
      progress_(new QProgressBar),
      cancel_(tool_button(Tr::tr("Cancel"), Tr::tr("Stop this work."),
                          [this] {
                            if (const auto slow = bench_->slow_activity()) slow->cancel();
                          })),
      notes_(tool_button(Tr::tr("Notes"), Tr::tr("Everything that was guessed, filled or left out."))),
      list_(new NoteList(bench.document)) {
  auto* layout = box_layout<QHBoxLayout>(this, {12, 0, 8, 3}, 8);
  setFont(plot_font(px(12)));
  setFixedHeight(px(presenting ? 38 : 28));
  if (presenting) {
    layout->addWidget(headline_ = new Caption);
    headline_->setObjectName("headline");
    headline_->setFont(plot_font(px(22), true));
    headline_->setFixedSize(0, px(32));
  }
  describe(scores_, {},
           Tr::tr("The baseline is the accuracy of always guessing the commonest class. A range in brackets "
                  "is a 95% interval."));
  for (QWidget* part : std::initializer_list<QWidget*>{scores_, activity_, progress_, cancel_, notes_})
    layout->addWidget(part);
  progress_->setFixedSize(px(110), px(8));
  progress_->setTextVisible(false);

  set_popup(notes_, list_, [this] { list_->refresh(); });
  announcing_.setSingleShot(true);
  watching_.setInterval(100);
  connect(&announcing_, &QTimer::timeout, this, &StatusLine::show_scores);
  connect(&watching_, &QTimer::timeout, this, &StatusLine::show_activity);
  connect(&bench, &Workbench::work_started, this, [this] {
    if (!watching_.isActive()) watching_.start();
  });
  connect(&bench.document, &Document::playback_changed, this, &StatusLine::show_scores);
  connect(&bench.assessor, &Assessor::changed, this, &StatusLine::show_scores);
  connect(&bench.document, &Document::setup_changed, this, [this] {
    rows_ = rows_text(bench_->document.setup()->data());
    notes_->setText(notes_summary(bench_->document.notes()) + " ▴");
    notes_->setVisible(!bench_->document.notes().empty() && headline_ == nullptr);
  });
  notes_->hide();
  show_activity();
}

void StatusLine::announce(const QString& text) {
  scores_->set_text(text);
  announcing_.start(3000);
}

void StatusLine::show_scores() {
  const Document& document = bench_->document;
  if (!document.setup() || announcing_.isActive()) return;

  const SnapshotPtr run = document.snapshot();
  const auto [scores, others] =
      run ? run_facts(*run, bench_->assessor, document.playback().playing, headline_ != nullptr) : Facts{};
  if (headline_ != nullptr) {
    headline_->set_text(scores.join("   "));
    // It only grows, so that what follows does not jump about.
    headline_->setFixedWidth(std::max(
        headline_->minimumWidth(), headline_->fontMetrics().horizontalAdvance(headline_->text()) + px(20)));
  }
  QStringList facts = headline_ != nullptr ? others : QStringList{rows_} + scores + others;
  facts.removeAll(QString());
  scores_->set_text(facts.join("  ·  "));
}

void StatusLine::show_activity() {
  const std::optional<Activity> slow = bench_->slow_activity();
  for (QWidget* part : std::initializer_list<QWidget*>{activity_, progress_, cancel_})
    part->setVisible(slow.has_value());
  if (!bench_->busy()) watching_.stop();
  if (!slow) return;
  activity_->setText(slow->label);
  progress_->setRange(0, slow->progress < 0 ? 0 : 100);
  progress_->setValue(static_cast<int>(100 * slow->progress));
}

}  // namespace sx
