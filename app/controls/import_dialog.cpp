#include "app/controls/import_dialog.h"

#include <QPushButton>

#include "app/widgets/captions.h"
#include "core/notes/ranking.h"
#include "core/notes/reading.h"
#include "core/training/changes.h"

namespace sx {
namespace {

constexpr int kPreviewRows = 200;

// The first choice is empty, and leaves the option to be worked out.
Entry guess_entry(const QString& name, const QString& label, const QString& help, QStringList choices,
                  QStringList captions, const Options& given) {
  choices.prepend({});
  captions.prepend(Tr::tr("Automatic"));
  const QString value = given.contains(name) ? given.at(name) : QString();
  if (!choices.contains(value)) {
    choices << value;
    captions << value;
  }
  return {{.name = name,
           .label = label,
           .help = help,
           .choices = choices,
           .value = static_cast<double>(choices.indexOf(value))},
          captions};
}

}  // namespace

ImportDialog::ImportDialog(Experiment experiment, QWidget* parent)
    : QDialog(parent),
      experiment_(std::move(experiment)),
      form_(new Form(3)),
      preview_(new TableGrid),
      message_(paragraph({})),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel)) {
  setWindowTitle(Tr::tr("Import %1").arg(experiment_.source.title));
  resize(860, 520);
  experiment_.source.stored.reset();
  auto* layout = box_layout<QVBoxLayout>(this, {14, 14, 14, 12}, 10);
  auto* missing = new QLineEdit(join_list(experiment_.source.reading.missing));
  describe(missing, Tr::tr("Missing values"),
           Tr::tr("Further words or numbers that stand for a missing value, with commas between."));
  missing->setPlaceholderText(Tr::tr("Also missing, such as: -999, unknown"));
  layout->addWidget(form_);
  layout->addWidget(missing);
  layout->addWidget(message_);
  layout->addWidget(preview_, 1);
  layout->addWidget(buttons_);
  preview_->setFrameShape(QFrame::StyledPanel);
  connect(form_, &Form::changed, this, &ImportDialog::change);
  connect(missing, &QLineEdit::textEdited, this, [this](const QString& text) { change("missing", text); });
  connect(preview_, &TableGrid::change_wanted, this, [this](const Remedy& changes) {
    change_experiment(experiment_, changes);
    changes_.insert(changes_.end(), changes.begin(), changes.end());
    refresh();
  });
  connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
  refresh();
}

void ImportDialog::change(const QString& name, const QString& value) {
  Remedy changes{{name, value}};
  if (adds_on(name)) changes.emplace(changes.begin(), name, QString());
  change_experiment(experiment_, changes);
  changes_.insert(changes_.end(), changes.begin(), changes.end());
  refresh();
}

void ImportDialog::show_options() {
  const Options given = options_of(experiment_);
  const QStringList encodings{"UTF-8",       "GB18030",      "Big5",         "Shift_JIS",
                              "Windows-949", "Windows-1252", "Windows-1250", "Windows-1251",
                              "ISO-8859-1",  "UTF-16LE",     "UTF-16BE"};
  QStringList lines;
  for (int n = 0; n <= 100; ++n) lines << QString::number(n);
  std::vector<Entry> entries{
      guess_entry("encoding", Tr::tr("Encoding"), Tr::tr("How the file's bytes spell its text."), encodings,
                  encodings, given),
      guess_entry("separator", Tr::tr("Separator"), Tr::tr("What stands between the cells."),
                  {",", ";", "\t", "|", " "},
                  {Tr::tr("Comma"), Tr::tr("Semicolon"), Tr::tr("Tab"), Tr::tr("Bar"), Tr::tr("Spaces")},
                  given),
      guess_entry("decimal", Tr::tr("Decimal mark"),
                  Tr::tr("What stands between whole numbers and fractions."), {".", ","}, {"1.5", "1,5"},
                  given),
      guess_entry("header", Tr::tr("Header"), Tr::tr("Whether the first row names the columns."),
                  {"yes", "no"}, {Tr::tr("Yes"), Tr::tr("No")}, given),
      guess_entry("skip", Tr::tr("Skip lines"), Tr::tr("How many lines stand above the table."), lines, lines,
                  given),
      guess_entry("dates", Tr::tr("Dates"), Tr::tr("In which order a date such as 01/02/03 has its parts."),
                  {"dmy", "mdy", "ymd"},
                  {Tr::tr("Day, month, year"), Tr::tr("Month, day, year"), Tr::tr("Year, month, day")},
                  given),
  };
  if (sheets_.size() > 1)
    entries.insert(entries.begin(),
                   guess_entry("sheet", Tr::tr("Sheet"), Tr::tr("Which of the file's tables to read."),
                               sheets_, sheets_, given));
  form_->show_entries(entries);
}

void ImportDialog::refresh() {
  show_options();
  const auto show = [this](const TablePtr& table, const Notes& notes) {
    const bool doubt = !notes.empty() && notes[0].is(say::kAmbiguousDate);
    QStringList sentences;
    for (const Note& note : std::span(notes).first(std::min(length(notes), 4)))
      sentences << window_text(note);
    message_->setText(sentences.join('\n'));
    message_->setVisible(!sentences.empty());
    preview_->show_table(table, {});
    buttons_->button(QDialogButtonBox::Open)->setEnabled(table != nullptr && !doubt);
  };
  reader_.run(
      [this, show, source = experiment_.source](const Worker::Post& post) {
        with_bytes(source, [&](QByteArrayView bytes) {
          // A small file is read whole, so that the preview meets every fault that opening would.
          const TableText text = table_text(bytes, source.reading);
          TablePtr table;
          const Note cause = attempt([&] {
            table = std::make_shared<Table>(
                read_table(text, source.reading,
                           text.text.size() > 20'000'000 ? std::optional(kPreviewRows) : std::nullopt));
          });
          // The other sheets are offered even where this one cannot be read.
          post([this, show, table, cause, sheets = text.sheets] {
            sheets_ = sheets;
            show_options();
            show(table, table ? ranked(table->notes) : Notes{cause});
          });
        });
      },
      [show](const Note& cause) { show(nullptr, {cause}); });
}

}  // namespace sx
