#include "app/controls/export_dialog.h"

#include <QDialogButtonBox>

#include "app/document/worker.h"
#include "app/figures/animation.h"

namespace sx {

ExportDialog::ExportDialog(Poster poster, const QString& format, QWidget* parent)
    : QDialog(parent),
      poster_(std::move(poster)),
      format_(format),
      form_(new Form),
      outcome_(paragraph({}, "hint")) {
  setWindowTitle(format == "gif" ? Tr::tr("Save animation") : Tr::tr("Save figure"));
  setMinimumWidth(px(400));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
  auto* layout = box_layout<QVBoxLayout>(this, {14, 14, 14, 12}, 10);
  for (QWidget* part : std::initializer_list<QWidget*>{form_, outcome_, buttons}) layout->addWidget(part);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(form_, &Form::changed, this, [this](const QString& name, const QString& value) {
    Options given = settings_.given();
    given[name] = value;
    if (attempt([&] { resolve(given); })) resolve(Options(settings_.given()));
  });
  resolve({});
}

void ExportDialog::resolve(const Options& given) {
  Settings next(given, 0);
  const auto add_side = [&](const QString& name, const QString& label, int usual) {
    return next.add({.name = name,
                     .label = label,
                     .help = Tr::tr("In the units of the screen. The view is laid out anew for it."),
                     .default_value = 1.0 * usual,
                     .valid = {300, 4000},
                     .slider = {300, 1920},
                     .whole = true});
  };
  const double width = add_side("width", Tr::tr("Width"), poster_.input.size.width());
  const double height = add_side("height", Tr::tr("Height"), poster_.input.size.height());
  const bool pixels = format_ == "png" || format_ == "gif";
  const double scale =
      next.add({.name = "zoom",
                .label = Tr::tr("Scale"),
                .help = Tr::tr("Pixels for each unit: 1 is as on the screen, and 2 is sharp in print."),
                .default_value = format_ == "png" ? 2.0 : 1.0,
                .valid = {0.25, 4},
                .slider = {0.5, 4},
                .shown = pixels});
  next.add({.name = "seconds",
            .label = Tr::tr("Seconds"),
            .help = Tr::tr("How long the animation takes to play."),
            .default_value = kAnimationSeconds,
            .valid = {1, 120},
            .slider = {1, 30},
            .whole = true,
            .shown = format_ == "gif"});
  next.add_switch({.name = "caption",
                   .label = Tr::tr("Caption"),
                   .help = Tr::tr("Names the table, the model, its settings and the step under the figure.")},
                  false);
  settings_ = next;
  std::vector<Entry> entries;
  std::ranges::copy_if(settings_.table, std::back_inserter(entries), &Parameter::shown);
  form_->show_entries(entries);
  const bool grows = poster().grows && format_ != "gif";
  outcome_->setText((grows ? Tr::tr("At least %1 × %2 pixels") : Tr::tr("%1 × %2 pixels"))
                        .arg(qRound(width * scale))
                        .arg(qRound(height * scale)));
  outcome_->setVisible(pixels);
}

Poster ExportDialog::poster() const {
  Poster result = poster_;
  result.input.size = {settings_.whole("width"), settings_.whole("height")};
  result.captioned = settings_.is_on("caption");
  result.grows = poster_.grows && !settings_.given().contains("height");
  return result;
}

}  // namespace sx
