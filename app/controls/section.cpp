#include "app/controls/section.h"

namespace sx {

Section::Section(const QString& heading, Document& document, bool wide)
    : document_(&document),
      layout_(box_layout<QVBoxLayout>(this, {}, 5)),
      heading_(new QHBoxLayout),
      forms_{new Form, new Form(1, wide), new Form},
      more_(tool_button({}, Tr::tr("Settings that are seldom needed"))) {
  QLabel* title = paragraph(heading.toUpper(), "heading");
  title->setWordWrap(false);
  heading_->addWidget(title);
  layout_->addLayout(heading_);
  for (QWidget* part : std::initializer_list<QWidget*>{forms_[0], forms_[1], more_, forms_[2]})
    layout_->addWidget(part);
  const auto fold = [this](bool open) {
    forms_[2]->setVisible(open);
    more_->setText(open ? Tr::tr("Less") + " ▴" : Tr::tr("More") + " ▾");
  };
  more_->setObjectName("hint");
  more_->setAccessibleName(Tr::tr("More"));
  connect(more_, &QToolButton::clicked, this, [this, fold] { fold(forms_[2]->isHidden()); });
  fold(false);
  for (const Form* form : forms_) connect(form, &Form::changed, this, &Section::change);
  connect(&document, &Document::setup_changed, this, &Section::refresh);
}

void Section::add_checklist(const QString& label, Checklist* checklist) {
  auto* line = new QWidget;
  auto* layout = box_layout<QHBoxLayout>(line, {}, 6);
  auto* caption = new Caption;
  caption->set_text(label);
  caption->setFixedWidth(px(96));
  layout->addWidget(caption);
  layout->addWidget(checklist, 1);
  checklist->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  layout_->insertWidget(2, line);
}

void Section::show_entries(const std::vector<Entry>& entries, int leading) {
  std::array<std::vector<Entry>, 3> parts;
  for (const Entry& entry : entries) {
    if (entry.parameter.shown)
      parts[entry.parameter.rare ? 2 : (&entry < entries.data() + leading ? 0 : 1)].push_back(entry);
  }
  for (int i = 0; i < 3; ++i) forms_[i]->show_entries(parts[i]);
  more_->setVisible(!parts[2].empty());
}

Parameter choice(const QString& name, const QString& label, const QString& help, const QStringList& choices,
                 int value, bool rare) {
  return {.name = name,
          .label = label,
          .help = help,
          .choices = choices,
          .rare = rare,
          .value = static_cast<double>(value)};
}

}  // namespace sx
