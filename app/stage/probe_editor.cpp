#include "app/stage/probe_editor.h"

#include "core/features/pixel_grid.h"

namespace sx {
namespace {

constexpr int kPage = 120;  // inputs; more controls at once would be slow to make

}  // namespace

ProbeEditor::ProbeEditor(Document& document)
    : document_(&document), pad_(new Pad), pages_(new_list()), inputs_(new QScrollArea), form_(new Form) {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  auto* layout = box_layout<QVBoxLayout>(this, {}, 0);
  for (QWidget* part : std::initializer_list<QWidget*>{pad_, pages_, inputs_}) layout->addWidget(part);
  describe(pages_, Tr::tr("Inputs"), Tr::tr("Which of the many inputs to show."));
  form_->setContentsMargins(px(12), px(6), px(8), px(2));
  inputs_->setWidget(form_);
  inputs_->setWidgetResizable(true);
  inputs_->setFrameShape(QFrame::NoFrame);
  inputs_->setFocusPolicy(Qt::NoFocus);
  inputs_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const auto ask = [this](const Vector& probe) {
    document_->annotate([&](Annotations& a) { a.probe = {probe}; });
  };
  connect(pad_, &Pad::drawn, this, ask);
  connect(pages_, &QComboBox::activated, this, [=, this] { ask(coordinates()); });
  connect(form_, &Form::changed, this, [=, this](const QString& name, const QString& text) {
    bool number = false;
    const double value = text.toDouble(&number);
    Vector probe = coordinates();
    if (number && std::isfinite(value) && name.toInt() < length(probe)) probe[name.toInt()] = value;
    ask(probe);
  });
}

Vector ProbeEditor::coordinates() const {
  const std::optional<Probe>& probe = document_->annotations().probe;
  return probe ? probe->coordinates : document_->setup()->data().encoding.typical();
}

void ProbeEditor::refresh(QSize room) {
  const DatasetPtr& dataset = document_->setup()->plan().data;
  const Vector probe = coordinates();
  if (!document_->annotations().probe) document_->annotate([&](Annotations& a) { a.probe = {probe}; });
  const bool pictured = pixel_grid(*dataset).has_value();
  pad_->setVisible(pictured);
  inputs_->setVisible(!pictured);
  pages_->setVisible(!pictured && length(probe) > kPage);
  if (pictured)
    return pad_->show_probe(dataset, probe,
                            std::clamp(std::min(room.width() / 3, room.height() / 3), px(104), px(220)));
  QStringList pages;
  for (int first = 0; first < length(probe); first += kPage)
    pages << Tr::tr("Inputs %1 to %2").arg(first + 1).arg(std::min(first + kPage, length(probe)));
  fill_list(*pages_, pages, std::clamp(pages_->currentIndex(), 0, length(pages) - 1));
  std::vector<Entry> entries;
  for (int i = pages_->currentIndex() * kPage; i < length(probe) && length(entries) < kPage; ++i)
    entries.push_back(coordinate_entry(*dataset, i, probe[i], false));
  const int line = px(29);
  const int most_lines = std::max(2, room.height() * (room.height() > px(400) ? 55 : 42) / 100 / line);
  const int columns =
      std::clamp(blocks_of(length(entries), most_lines), 1, std::max(1, room.width() / px(180)));
  form_->set_columns(columns, (room.width() - px(20)) / columns / 2);
  form_->show_entries(entries);
  inputs_->setFixedHeight(std::min(blocks_of(length(entries), columns), most_lines) * line + px(6));
}

}  // namespace sx
