#include "app/panels/status_line.h"

#include <QMenu>

#include "app/panels/banner.h"
#include "app/panels/captions.h"
#include "app/plots/theme.h"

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

QStringList run_facts(const Snapshot& run, const Assessment* assessed, bool playing) {
  if (!run.has_learned()) return {Tr::tr("not trained yet")};
  const Dataset& dataset = *run.plan.data;
  const bool fresh = assessed != nullptr && assessed->model == run.model;
  const int epoch = std::min(static_cast<int>(run.epoch()), run.timeline.history.size() - 1);
  const EpochRecord& record = run.timeline.history[epoch];
  Score train{record[TrainScore], record[TrainLoss]};
  Score test{record[TestScore], record[TestLoss]};
  QStringList facts;
  // The history has whole epochs only, and for a demonstration only the rows so far.
  if (run.demonstrates || (!playing && run.timeline.position % run.steps_per_epoch != 0)) {
    train = fresh ? assessed->train.score : Score{};
    test = fresh ? assessed->test.score : Score{};
    if (!fresh) facts << Tr::tr("scoring…");
  }
  facts << score_text(Tr::tr("train"), train, dataset.classifies());
  if (playing && !run.demonstrates && run.steps_per_epoch > 1)
    facts.back().prepend(Tr::tr("at %1 %2:").arg(run.epoch_name(), grouped(epoch)) + ' ');
  if (fresh && !std::isnan(assessed->left_out))
    facts << Tr::tr("leave-one-out") + ' ' +
                 (dataset.classifies() ? percent(assessed->left_out) : "R² " + brief(assessed->left_out, 3));
  facts << score_text(Tr::tr("test"), test, dataset.classifies());
  if (dataset.classifies() && assessed != nullptr)
    facts << Tr::tr("baseline %1")
                 .arg(percent((dataset.test.size() > 0 ? assessed->test : assessed->train).baseline));
  facts << run.step.counter;
  if (run.finished() && !run.demonstrates)
    facts << (run.closed_form ? Tr::tr("solved exactly") : outcome_text(run.timeline.outcome));
  return facts;
}

}  // namespace

StatusLine::StatusLine(Workbench& bench)
    : bench_(&bench),
      scores_(new Caption),
      activity_(new QLabel),
      progress_(new QProgressBar),
      cancel_(tool_button(Tr::tr("Cancel"), Tr::tr("Stop this work."),
                          [this] {
                            if (const auto slow = bench_->slow_activity()) slow->cancel();
                          })),
      notes_(tool_button(Tr::tr("Notes"), Tr::tr("Everything that was guessed, filled or left out."))),
      list_(new QScrollArea) {
  auto* layout = box_layout<QHBoxLayout>(this, {12, 0, 8, 3}, 8);
  setFont(plot_font(12));
  setFixedHeight(28);
  describe(scores_, {}, Tr::tr("The baseline is the accuracy of always guessing the commonest class."));
  for (QWidget* part : std::initializer_list<QWidget*>{scores_, activity_, progress_, cancel_, notes_})
    layout->addWidget(part);
  progress_->setFixedSize(110, 8);
  progress_->setTextVisible(false);

  list_->setWidgetResizable(true);
  list_->setAccessibleName(Tr::tr("Notes"));
  set_popup(notes_, list_, [this] { list_notes(); });
  announcing_.setSingleShot(true);
  watching_.setInterval(100);
  connect(&announcing_, &QTimer::timeout, this, &StatusLine::show_scores);
  connect(&watching_, &QTimer::timeout, this, &StatusLine::show_activity);
  connect(&bench, &Workbench::work_started, this, [this] {
    if (!watching_.isActive()) watching_.start();
  });
  connect(&bench.document, &Document::playback_changed, this, &StatusLine::show_scores);
  connect(&bench.verdict, &Verdict::changed, this, &StatusLine::show_scores);
  connect(&bench.document, &Document::setup_changed, this, [this] {
    rows_ = rows_text(bench_->document.setup()->data());
    const int count = length(bench_->document.notes());
    notes_->setText(Tr::tr("Notes on the data: %1").arg(count) + " ▴");
    notes_->setVisible(count > 0);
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

  QStringList facts{rows_};
  if (const SnapshotPtr run = document.snapshot())
    facts << run_facts(*run, bench_->verdict.assessment().get(), document.playback().playing);
  facts.removeAll(QString());
  scores_->set_text(facts.join("  ·  "));
}

void StatusLine::list_notes() {
  constexpr int kWidth = 480;
  const Notes& notes = bench_->document.notes();
  auto* page = new QWidget;
  auto* layout = box_layout<QVBoxLayout>(page, {12, 10, 12, 10}, 8);
  for (const Note& note : std::span(notes).first(std::min(length(notes), 200))) {
    if (note.remedy.empty()) {
      layout->addWidget(paragraph(window_text(note)));
      continue;
    }
    auto* banner = new Banner(bench_->document, true, false);
    layout->addWidget(banner);
    banner->show_note(note);
    connect(&bench_->document, &Document::setup_changed, banner, [this] { notes_->menu()->close(); });
  }
  list_->setWidget(page);
  list_->setFixedSize(kWidth, std::min(420, layout->heightForWidth(kWidth) + 4));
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
