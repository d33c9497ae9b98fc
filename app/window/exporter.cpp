#include "app/window/exporter.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QInputDialog>

#include "app/panels/import_dialog.h"
#include "app/plots/animation.h"
#include "core/analysis/equation.h"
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

void Exporter::save_figure(const Composer& composer) {
  ask_for_path(window_, Tr::tr("Save figure"), {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"},
               suggested_name(*document_, ".png"), [=, this](const QString& path) {
                 if (path.endsWith(".png", Qt::CaseInsensitive)) return save_png(composer, path);
                 errands_->write(path, [=](const Worker::Post& post) {
                   const QString format = figure_format(path, {"png", "svg", "pdf"});
                   save_bytes(on_gui_thread(post, [page = composer(1, true),
                                                   format] { return paint_vectors(page, format); }),
                              path);
                 });
               });
}

void Exporter::save_png(const Composer& composer, const QString& path) {
  auto* dialog = new QInputDialog(window_);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Tr::tr("Save figure"));
  dialog->setLabelText(Tr::tr("Scale (1 is as on the screen; 2 is sharp in print):"));
  dialog->setDoubleRange(0.25, 8);
  dialog->setDoubleValue(2);
  connect(dialog, &QInputDialog::doubleValueSelected, this, [=, this](double zoom) {
    errands_->write(path, [=](const Worker::Post& post) {
      save_image(painted(post, composer(zoom, false), zoom), path);
    });
  });
  dialog->open();
}

void Exporter::copy_figure(const Composer& composer) {
  errands_->run(QT_TRANSLATE_NOOP("sx::Tr", "Drawing every pixel…"), [=, this](const Worker::Post& post) {
    post([this, image = painted(post, composer(2, false), 2)] {
      QApplication::clipboard()->setImage(image);
      Q_EMIT errands_->announced(Tr::tr("Copied."));
    });
  });
}

void Exporter::save_animation(const Poster& poster) {
  ask_for_path(window_, Tr::tr("Save animation"), {"GIF (*.gif)"}, suggested_name(*document_, ".gif"),
               [=, this](const QString& path) {
                 errands_->write(path, [=](const Worker::Post& post) {
                   save_gif(poster, 1, path, [&](const Page& frame) { return painted(post, frame, 1); });
                 });
               });
}

void Exporter::save_csv(const QString& title, const QString& ending,
                        const std::function<void(QIODevice&)>& write) {
  ask_for_path(window_, title, {"CSV (*.csv)"}, suggested_name(*document_, ending),
               [=, this](const QString& path) {
                 errands_->write(path, [=](const Worker::Post&) { save_file(path, write); });
               });
}

void Exporter::save_table() {
  save_csv(Tr::tr("Save table"), "-edited.csv",
           [table = document_->setup()->table](QIODevice& out) { write_table(*table, out); });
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
                 errands_->write(path, [=](const Worker::Post&) { export_script(*run(), reading, path); });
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
  errands_->write(path, [=, this](const Worker::Post& post) {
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
  Q_EMIT errands_->announced(Tr::tr("Copied."));
}

}  // namespace sx
