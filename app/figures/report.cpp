#include "app/figures/report.h"

#include <QBuffer>
#include <QDate>
#include <QPdfWriter>
#include <QTextDocument>

#include "app/views/worst.h"
#include "app/widgets/captions.h"
#include "core/analysis/clusters.h"
#include "core/analysis/failures.h"
#include "core/analysis/time_series.h"
#include "core/features/pixel_grid.h"
#include "core/math/job.h"
#include "core/models/unsupervised/silhouette.h"
#include "core/notes/preparing.h"
#include "core/notes/project.h"
#include "core/notes/ranking.h"

namespace sx {
namespace {

constexpr int kWidth = 660;

// All text goes through here, so that none of it becomes markup.
class ReportPage {
 public:
  ReportPage(ViewInput input, std::function<QImage(const Page&)> paint)
      : input_(std::move(input)), paint_(std::move(paint)) {}

  void add(const QString& tag, const QString& text, const QString& style = {}) {
    html += '<' + tag + (style.isEmpty() ? QString() : " style=\"" + style + '"') + '>' +
            text.left(2000).toHtmlEscaped() + "</" + tag + ">\n";
  }
  void add_heading(const QString& text, bool on_new_page = false) {
    add("h2", text, on_new_page ? "page-break-before: always" : "");
  }

  void add_list(const QStringList& items) {
    html += "<ul>\n";
    for (const QString& item : items) add("li", item);
    html += "</ul>\n";
  }

  void add_grid(const Grid& grid) {
    html += "<table cellspacing=\"0\" cellpadding=\"3\">\n";
    for (int r = -1; r < length(grid.rows); ++r) {
      html += "<tr>";
      for (const QString& cell : r < 0 ? grid.header : grid.rows[r]) add(r < 0 ? "th" : "td", cell.left(80));
      html += "</tr>\n";
    }
    html += "</table>\n";
  }

  void add_figure(const QStringList& views, int height, const Draw& found = {}, bool grows = false) {
    Poster poster{.input = input_, .stage = views, .grows = grows, .found = found};
    poster.input.size = {kWidth, height};
    const Page page = Composition(poster).page(2, false);
    QBuffer png;
    paint_(page).save(&png, "png", 60);
    QStringList titles;
    for (const QString& name : views) titles << view_named(name).title;
    html += QString(R"(<p><img alt="%1" width="%2" height="%3" src="data:image/png;base64,)")
                .arg(titles.join(", ").toHtmlEscaped())
                .arg(page.size.width())
                .arg(page.size.height()) +
            png.data().toBase64() + "\"></p>\n";
  }

  QString html;

 private:
  ViewInput input_;
  std::function<QImage(const Page&)> paint_;
};

Grid scores_of(const Assessment& assessment, Metric chosen) {
  const Dataset& data = assessment.model->data();
  const bool tested = data.test.size() > 0;
  Grid grid{{Tr::tr("measure"), Tr::tr("train")}, {}};
  if (tested) grid.header << Tr::tr("test") << Tr::tr("95% interval");
  std::vector<Metric> metrics{chosen};
  for (const Metric metric : {Metric::Accuracy, Metric::BalancedAccuracy, Metric::Auc,
                              Metric::AveragePrecision, Metric::R2, Metric::Rmse, Metric::Mae})
    if (metric != chosen && suits(metric, data)) metrics.push_back(metric);
  for (const Metric metric : metrics) {
    grid.rows.push_back({metric_title(metric), metric_text(metric, assessment.train.value(metric))});
    const std::optional<Range> interval = interval_of(metric, assessment.test, data);
    if (tested)
      grid.rows.back() << metric_text(metric, assessment.test.value(metric))
                       << (interval ? interval_text(metric, *interval) : QString());
  }
  return grid;
}

QString settings_of(const Snapshot& run) {
  const Preparation& preparation = run.plan.data->preparation;
  QStringList parts;
  if (run.plan.data->terms.degree() > 1)
    parts << Tr::tr("Degree") + ' ' + QString::number(run.plan.data->terms.degree());
  for (const Parameter& parameter : run.plan.settings.table) {
    if (parameter.shown && parameter.choices.size() != 1 &&
        (!parameter.rare || run.plan.settings.given().contains(parameter.name)))
      parts << Tr::tr("%1: %2").arg(
          parameter.label,
          parameter.choices.empty()
              ? brief(parameter.value)
              : (parameter.choices[0] == "no" ? (parameter.value > 0 ? Tr::tr("Yes") : Tr::tr("No"))
                                              : caption_of(parameter.text())));
  }
  if (preparation.balanced) parts << Tr::tr("Balance the classes");
  if (preparation.log_target) parts << Tr::tr("Fit the logarithm");
  if (run.plan.judging.threshold)
    parts << Tr::tr("%1: %2").arg(Tr::tr("Threshold"), brief(*run.plan.judging.threshold));
  return parts.join(" · ");
}

void add_title(ReportPage& page, const ViewInput& input, const QString& title) {
  page.add("h1", title);
  page.add("p",
           input.setup->experiment.source.title + " · " + QDate::currentDate().toString(Qt::ISODate) +
               " · Separatrix " SEPARATRIX_VERSION,
           "color: #666");
  page.add_heading(input.plan().algorithm.title);
  page.add("p", settings_of(input.run()));
  if (const Snapshot& run = input.run(); run.timeline.outcome == Outcome::Running && !run.demonstrates)
    page.add("p", Tr::tr("%1 %2 of at most %3")
                      .arg(run.epoch_name(), grouped(run.timeline.position / run.steps_per_epoch),
                           grouped(run.epoch_limit)));
}

void add_notes(ReportPage& page, const ViewInput& input) {
  QStringList notes;
  for (const NoteGroup& group : grouped_notes(input.setup->notes())) {
    if (!group.summary.is(say::kUnclearTarget) && !group.summary.is(say::kGuessedTarget) &&
        length(notes) < 15)
      notes << window_text(group.summary);
  }
  for (const Note& note : input.run().notes) notes << window_text(note);
  if (!notes.empty()) page.add_list(notes);
}

void add_summary(ReportPage& page, const ViewInput& input, const Assessment& assessment) {
  const Dataset& data = input.data();
  const Experiment& experiment = input.setup->experiment;
  const Metric metric = input.plan().metric();
  add_title(page, input, Tr::tr("Predicting “%1”").arg(data.target_name().left(80)));
  page.add_grid(scores_of(assessment, metric));
  if (data.classifies())
    page.add("p", Tr::tr("Always guessing the commonest class has an accuracy of %1.")
                      .arg(percent(assessment.held_out().baseline)));
  if (const double later =
          is_split_across_time(*input.setup) ? score_in_time(*input.setup, input.run().plan) : kNaN;
      !std::isnan(later))
    page.add("p", Tr::tr("Trained on the earlier rows and tested on the latest, it has %1 %2.")
                      .arg(metric_title(metric), metric_text(metric, later)));
  page.add_heading(Tr::tr("The table"));
  page.add(
      "p",
      Tr::tr("%1 rows trained the model, and %2 were held out to test it (%3, seed %4). It learns from %5.")
          .arg(grouped(data.train.size()), grouped(data.test.size()), experiment.split.text(),
               QString::number(experiment.seed), listed(data.feature_columns(), 30)));
  add_notes(page, input);
}

void add_findings(ReportPage& page, const ViewInput& input) {
  const Dataset& data = input.data();
  const UnsupervisedModel& model = input.unsupervised();
  add_title(page, input, model.components() != nullptr ? Tr::tr("Principal components") : Tr::tr("Clusters"));
  Grid scores{{Tr::tr("measure"), Tr::tr("all rows")},
              {{model.criterion().title, model.criterion().text(model.criterion().value)}}};
  if (const double mean = silhouettes_of(model).mean; !std::isnan(mean))
    scores.rows.push_back({Tr::tr("Silhouette"), brief(mean, 3)});
  page.add_grid(scores);
  page.add_heading(Tr::tr("The table"));
  page.add("p", Tr::tr("%1 rows, described by %2.")
                    .arg(grouped(data.train.size()), listed(data.feature_columns(), 30)));
  add_notes(page, input);
  for (const ClusterProfile& own : profiles_of(model)) {
    page.add("h3", heading_of(own, data));
    page.add("p", own.words);
  }
  page.add_heading(Tr::tr("Map"), true);
  page.add_figure({kMapView}, 470);
  for (const View& view : views_for(input)) {
    if (view.scope != Scope::WithoutTarget || (view.name == "clusters" && !pixel_grid(data))) continue;
    page.add_figure({view.name}, 300, {}, true);
  }
}

void add_predictions(ReportPage& page, const ViewInput& input, const Draw& leaderboard) {
  const Dataset& data = input.data();
  const Assessment assessment = Assessment::of(input.run().model);
  add_summary(page, input, assessment);
  if (leaderboard) {
    page.add_heading(Tr::tr("All models"));
    page.add_figure({"leaderboard"}, 340, leaderboard);
  }
  page.add_heading(Tr::tr("Map"), true);
  page.add_figure({kMapView}, 470);
  page.add_heading(Tr::tr("What matters"));
  const bool few = length(data.roles.features) <= 16;
  page.add_figure({"importance"}, few ? 100 : 350, {}, few);
  page.add_heading(Tr::tr("Errors"), true);
  page.add_figure({"errors"}, data.classes == 2 ? 190 : 320);
  if (data.classes == 2) page.add_figure({"roc", "precision"}, 280);
  if (!data.classifies()) page.add_figure({"residuals"}, 250);
  if (const std::vector<int> worst = worst_rows(assessment.held_out(), 10); !worst.empty()) {
    page.add_heading(Tr::tr("The worst errors"));
    page.add_grid(worst_grid(assessment, worst));
  }
}

QString document_of(const QString& title, const QString& body, bool paged) {
  return "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>" + title.toHtmlEscaped() +
         "</title>\n<style>body { font-family: Inter, sans-serif; font-size: 14px; color: #1b1f24; " +
         (paged ? "" : "max-width: 680px; margin: 0 auto; ") +
         "}\n"
         "h1 { font-size: 24px; } h2 { font-size: 17px; margin-top: 22px; } img { max-width: 100%; height: "
         "auto; }\n"
         "th { color: #666; font-weight: normal; text-align: left; border-bottom: 1px solid #ccc; } th, td { "
         "padding-right: 22px; }</style></head>\n<body>\n" +
         body + "</body></html>\n";
}

QByteArray pdf_of(const QString& html) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setCreator("Separatrix");
  pdf.setResolution(96);
  pdf.setPageLayout(
      {QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 15, 15, 15}, QPageLayout::Millimeter});
  QTextDocument document;
  document.setPageSize(QSizeF(pdf.width(), pdf.height()));
  document.setHtml(html);

  document.print(&pdf);
  return buffer.data();
}

}  // namespace

void save_report(const ViewInput& given, const Draw& leaderboard, const QString& path,
                 const std::function<QImage(const Page&)>& paint) {
  const QString format = figure_format(path, {"pdf", "html"});
  ViewInput input = given;
  auto alone = std::make_shared<Setup>(*given.setup);
  alone->plans.resize(1);
  input.setup = alone;
  input.runs = {result_of(given.runs[0])};
  input.theme = Theme::of(false);
  input.annotations = {};
  if (!input.run().has_learned()) throw Error(say::kNothingTrained);
  ReportPage page(input, paint);
  input.data().has_target() ? add_predictions(page, input, leaderboard) : add_findings(page, input);
  const QString html = document_of(input.setup->experiment.source.title, page.html, format == "pdf");
  save_bytes(format == "pdf" ? pdf_of(html) : html.toUtf8(), path);
}

}  // namespace sx
