#include "app/window/exporter.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

#include "app/controls/export_dialog.h"
#include "app/controls/import_dialog.h"
#include "app/figures/animation.h"
#include "app/figures/report.h"
#include "core/analysis/equation.h"
#include "core/analysis/failures.h"
#include "core/notes/project.h"
#include "core/project/numbers.h"
#include "core/project/predictions.h"
#include "core/project/script.h"
#include "core/table/csv_writer.h"

namespace sx {
namespace {

QImage painted(const Worker::Post& post, Page page, double zoom) {
  return on_gui_thread(post, [page = std::move(page), zoom] { return paint_image(page, zoom); });
}

}  // namespace

void Exporter::save_figure(const Poster& poster, bool animated) {
  const QStringList filters =
      animated ? QStringList{"GIF (*.gif)"} : QStringList{"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"};
  ask_for_path(window_, animated ? Tr::tr("Save animation") : Tr::tr("Save figure"), filters,
               suggested_name(*document_, animated ? ".gif" : ".png"), [=, this](const QString& path) {
                 auto* dialog = new ExportDialog(poster, QFileInfo(path).suffix().toLower(), window_);
                 dialog->setAttribute(Qt::WA_DeleteOnClose);
                 connect(dialog, &QDialog::accepted, this, [=, this] {
                   write_figure(dialog->poster(), dialog->zoom(), dialog->seconds(), path);
                 });
                 dialog->open();
               });
}

void Exporter::write_figure(const Poster& poster, double zoom, double seconds, const QString& path) {
  file_tasks_->write(path, [=](const Worker::Post& post) {
    const QString format = figure_format(path, {"png", "svg", "pdf", "gif"});
    if (format == "gif")
      return save_gif(poster, zoom, seconds, path,
                      [&](const Page& frame) { return painted(post, frame, zoom); });
    const Page page = Composition(poster).page(zoom, format != "png");
    if (format == "png") return save_image(painted(post, page, zoom), path);
    save_bytes(on_gui_thread(post, [page, format] { return paint_vectors(page, format); }), path);
  });
}

void Exporter::copy_figure(const Poster& poster) {
  file_tasks_->run(QT_TRANSLATE_NOOP("sx::Tr", "Drawing every pixel…"), [=, this](const Worker::Post& post) {
    post([this, image = painted(post, Composition(poster).page(2, false), 2)] {
      QApplication::clipboard()->setImage(image);
      Q_EMIT file_tasks_->announced(Tr::tr("Copied."));
    });
  });
}

void Exporter::save_csv(const QString& title, const QString& ending,
                        const std::function<void(QIODevice&)>& write) {
  ask_for_path(window_, title, {"CSV (*.csv)"}, suggested_name(*document_, ending),
               [=, this](const QString& path) {
                 file_tasks_->write(path, [=](const Worker::Post&) { save_file(path, write); });
               });
}

void Exporter::save_table() {
  save_csv(Tr::tr("Save table"), "-edited.csv",
           [table = document_->setup()->table](QIODevice& out) { write_table(*table, out); });
}

void Exporter::save_predicted_table() {
  const auto run = chosen_run();
  if (!run) return;
  save_csv(Tr::tr("Save predictions"), "-predicted.csv",
           [run](QIODevice& out) { write_table(table_with_predictions(Assessment::of(run()->model)), out); });
}

void Exporter::save_report(const ViewInput& input, const Draw& leaderboard) {
  if (!chosen_run()) return;
  ask_for_path(window_, Tr::tr("Save report"), {"PDF (*.pdf)", "HTML (*.html)"},
               suggested_name(*document_, "-report.pdf"), [=, this](const QString& path) {
                 file_tasks_->write(path, [=](const Worker::Post& post) {
                   sx::save_report(input, leaderboard, path,
                                   [&](const Page& page) { return painted(post, page, 2); });
                 });
               });
}

void Exporter::save_history() {
  save_csv(Tr::tr("Save history"), "-history.csv",
           [run = document_->snapshot()](QIODevice& out) { write_history(*run, out); });
}

std::function<SnapshotPtr()> Exporter::chosen_run() {
  const SnapshotPtr shown = document_->snapshot();
  if (shown->has_learned() || (!as_shown && shown->timeline.fit_step() > 0))
    return [shown, as_shown = as_shown] { return as_shown ? shown : result_of(shown); };
  Q_EMIT noted(Tr::tr("The model has not learned anything yet. Press play first."));
  return {};
}

void Exporter::save_weights() {
  const auto run = chosen_run();
  if (!run) return;
  save_csv(Tr::tr("Save weights"), "-weights.csv",
           [run](QIODevice& out) { write_weights(*run()->model, out); });
}

void Exporter::save_script() {
  const auto run = chosen_run();
  if (!run) return;
  ask_for_path(window_, Tr::tr("Save script"), {"Python (*.py)"}, suggested_name(*document_, ".py"),
               [this, run, reading = document_->setup()->experiment.source.reading](const QString& path) {
                 file_tasks_->write(path, [=](const Worker::Post&) { export_script(*run(), reading, path); });
               });
}

void Exporter::predict() {
  const auto run = chosen_run();
  if (!run) return;
  ask_for_path(window_, Tr::tr("Choose the rows to predict"), table_filters(), {},
               [this, run, trained_on = document_->setup()->experiment](const QString& rows) {
                 Source source = Source::file(rows);
                 source.reading = reading_like(trained_on, source.reading);
                 ask_for_path(window_, Tr::tr("Save predictions"), {"CSV (*.csv)"},
                              QFileInfo(rows).completeBaseName() + "-predicted.csv",
                              [=, this](const QString& path) { save_predictions(run, source, path); });
               });
}

void Exporter::save_predictions(const std::function<SnapshotPtr()>& run, const Source& rows,
                                const QString& path) {
  const auto ask_how_to_read = [=, this] {
    Experiment bare{.source = rows};
    bare.source.reading.missing_in.clear();  // those name the training table's columns
    auto* dialog = new ImportDialog(bare, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] {
      Source again = dialog->experiment().source;
      again.reading.missing_in = rows.reading.missing_in;
      save_predictions(run, again, path);
    });
    dialog->open();
  };
  file_tasks_->write(path, [=, this](const Worker::Post& post) {
    if (QFileInfo(path) == QFileInfo(rows.path)) throw Error(say::kWouldOverwrite, rows.title);
    QStringList remarks;
    try {
      save_file(path, [&](QIODevice& out) {
        std::ranges::transform(write_predictions(*run()->model, rows, out), std::back_inserter(remarks),
                               &Note::text);
      });
    } catch (const Error& error) {
      if (options_may_help(error.note())) on_gui_thread(post, ask_how_to_read);
      throw;
    }
    on_gui_thread(post, [this, remarks] { Q_EMIT noted(remarks.join(' ')); });
  });
}

void Exporter::copy_equation(bool latex) {
  QApplication::clipboard()->setText(
      equations_of(*document_->snapshot()->model,
                   {.file_units = !document_->view().axes.scaled, .latex = latex})
          .join(latex ? " \\\\\n" : "\n"));
  Q_EMIT file_tasks_->announced(Tr::tr("Copied."));
}

}  // namespace sx
