#include "app/controls/status_line.h"

#include <QMenu>

#include "app/drawing/theme.h"
#include "app/widgets/banner.h"
#include "app/widgets/captions.h"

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

// With `terse`, the scores are few and short enough to stand large.
Facts run_facts(const Snapshot& run, const Assessor& assessor, bool playing, bool terse) {
  const Assessment* assessed = assessor.assessment().get();
  if (!run.has_learned()) return {{Tr::tr("not trained yet")}, {}};
  const Dataset& dataset = *run.plan.data;
  const bool fresh = assessed != nullptr && assessed->model == run.model;
  const int epoch = std::min(static_cast<int>(run.epoch()), run.timeline.history.size() - 1);
  const EpochRecord& record = run.timeline.history[epoch];
  Score train{record[TrainScore], record[TrainLoss]};
  Score test{record[TestScore], record[TestLoss]};
  QStringList facts, others;
  QString mark;  // of an estimate
  const auto text = [&](const QString& part, const Score& score) {
    return terse && !dataset.classifies() && !std::isnan(score.value)
               ? part + " R² " + brief(score.value, 3)
               : score_text(part, score, dataset.classifies());
  };
  // The history has whole epochs only, and for a demonstration only the rows so far.
  if (run.demonstrates || (!playing && run.timeline.position % run.steps_per_epoch != 0)) {
    train = fresh ? assessed->train.score : assessor.estimate().train;
    test = fresh ? assessed->test.score : assessor.estimate().test;
    if (!fresh) mark = " ≈";
    if (!fresh) facts << Tr::tr("scoring…");
  }
  facts << text(Tr::tr("train") + mark, train);
  if (playing && !run.demonstrates && run.steps_per_epoch > 1 && !terse)
    facts.back().prepend(Tr::tr("at %1 %2:").arg(run.epoch_name(), grouped(epoch)) + ' ');
  if (fresh && !std::isnan(assessed->left_out))
    (terse ? others : facts) << Tr::tr("leave-one-out") + ' ' +
                                    (dataset.classifies() ? percent(assessed->left_out)
                                                          : "R² " + brief(assessed->left_out, 3));
  facts << text(Tr::tr("test") + mark, test);
  if (fresh && !playing && assessed->test.interval) {
    const QString range = interval_text(*assessed->test.interval, dataset.classifies());
    terse ? others << Tr::tr("test: %1").arg(range)
          : facts << facts.takeLast() + Tr::tr(" (%1 on %2 rows)").arg(range).arg(dataset.test.size());
  }
  facts << text(Tr::tr("latest rows"), assessor.in_time());
  if (dataset.classifies() && assessed != nullptr)
    others << Tr::tr("baseline %1")
                  .arg(percent((dataset.test.size() > 0 ? assessed->test : assessed->train).baseline));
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
