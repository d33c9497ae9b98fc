#include "app/widgets/form.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <QWheelEvent>

#include "app/drawing/names.h"
#include "app/widgets/captions.h"

namespace sx {
namespace {

constexpr int kLabelWidth = 96;

class List final : public QComboBox {
 protected:
  void wheelEvent(QWheelEvent* event) override { event->ignore(); }
  void showPopup() override {
    view()->setMinimumWidth(std::min(px(640), view()->sizeHintForColumn(0) + 24));
    QComboBox::showPopup();
  }
  void paintEvent(QPaintEvent* /*event*/) override {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() -
        (option.currentIcon.isNull() ? 2 : iconSize().width() + 6);
    if (currentIndex() >= 0 && fontMetrics().horizontalAdvance(option.currentText.left(200)) > room)
      option.currentText =
          fitted_name(ShortNames(property("items").toStringList()), currentIndex(), font(), room);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
  }
};

}  // namespace

QComboBox* new_list() {
  auto* list = new List;
  list->setFocusPolicy(Qt::TabFocus);
  list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  list->setMinimumContentsLength(2);
  list->setMaxVisibleItems(16);
  return list;
}

void fill_list(QComboBox& list, const QStringList& items, int current) {
  if (list.property("items").toStringList() != items) {
    list.setProperty("items", items);
    list.clear();
    list.addItems(items);
  }
  list.setCurrentIndex(current);
}

Entry::Entry(Parameter from, QStringList shown) : parameter(std::move(from)), captions(std::move(shown)) {
  if (captions.empty()) std::ranges::transform(parameter.choices, std::back_inserter(captions), caption_of);
}

Entry coordinate_entry(const Dataset& data, int input, double value, bool with_slider) {
  const Input& source = data.encoding.inputs[input];
  Parameter parameter{.name = QString::number(input),
                      .label = source.name,
                      .help = source.name,
                      .slider = {0, 0},
                      .value = value};
  QStringList levels;
  for (int level = 0; level < length(source.levels); ++level) {
    parameter.choices << QString::number(level);
    levels << source.label(level);
  }
  if (with_slider && !source.categorical) {
    const Scale& scale = data.encoding.features[source.first_feature].scale;
    const Range scaled = feature_summaries(data)[source.first_feature].range;
    parameter.slider = {scale.invert(scaled.low), scale.invert(scaled.high)};
  }
  Entry entry(parameter, levels);
  entry.part = source.part;
  return entry;
}

Control::Shape Control::shape_of(const Parameter& parameter) {
  if (parameter.choices == QStringList{"no", "yes"}) return Shape::Tick;
  if (!parameter.choices.empty()) return Shape::List;
  return parameter.slider.size() > 0 ? Shape::Dial : Shape::Box;
}

Control::Control(const Entry& entry, bool wide) : entry_(entry), wide_(wide) {
  setObjectName(entry.parameter.name);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* lines = box_layout<QVBoxLayout>(this, {}, 0);
  auto* line = box_layout<QHBoxLayout>(nullptr, {}, 6);
  lines->addLayout(line);
  const Shape shape = shape_of(entry.parameter);
  if (shape == Shape::Tick) {
    line->addWidget(tick_ = new QCheckBox);
    connect(tick_, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT changed(on ? "yes" : "no", 0); });
    return;
  }
  line->addWidget(label_ = new Caption);
  if (!entry.labelled) label_->hide();

  if (shape == Shape::List) {
    line->addWidget(list_ = new_list(), 1);
    connect(list_, &QComboBox::activated, this,
            [this](int index) { Q_EMIT changed(entry_.parameter.choices[index], 0); });
    return;
  }
  if (shape == Shape::Dial) {
    (wide ? static_cast<QBoxLayout*>(lines) : line)->addWidget(slider_ = new Slider, 1);
    connect(slider_, &Slider::dragged, this,
            [this](double share, int gesture) { choose(value_at(share), gesture); });
    connect(slider_, &Slider::nudged, this, &Control::nudge);
  }
  line->addWidget(box_ = new QLineEdit);
  box_->setAlignment(Qt::AlignRight);
  box_->setMinimumWidth(40);
  box_->setFixedHeight(px(24));
  if (slider_ != nullptr) box_->setFixedWidth(px(entry.part != DatePart::None ? 92 : (wide ? 76 : 66)));
  connect(box_, &QLineEdit::editingFinished, this, [this] {
    const bool typed = box_->isModified();
    box_->setModified(false);
    if (box_->hasFocus() && slider_ != nullptr) slider_->setFocus();  // so that Space plays again
    const auto date = entry_.part != DatePart::None ? parse_date(box_->text().toStdString()) : std::nullopt;
    if (typed && entry_.part != DatePart::None)
      return date && date->certain() ? choose(date->days[0] + date->clock, 0) : show_number();
    if (typed) Q_EMIT changed(box_->text().trimmed().replace(u'−', '-'), 0);
  });
}

bool Control::suits(const Entry& entry) const {
  return entry.parameter.name == entry_.parameter.name && entry.parameter.label == entry_.parameter.label &&
         shape_of(entry.parameter) == shape_of(entry_.parameter);
}

void Control::show_entry(const Entry& entry, const QString& label, int label_width) {
  entry_ = entry;
  const Parameter& p = entry_.parameter;
  for (QWidget* part : std::initializer_list<QWidget*>{label_, tick_, list_, box_, slider_}) {
    if (part != nullptr) describe(part, p.label, p.help);
  }
  const bool own_line = wide_ && slider_ != nullptr;
  if (label_ != nullptr) label_->set_text(own_line ? p.label : label);
  if (label_ != nullptr && !own_line) label_->setFixedWidth(label_width);
  if (tick_ != nullptr) tick_->setText(p.label);
  if (tick_ != nullptr) tick_->setChecked(p.value == 1);
  if (list_ != nullptr) fill_list(*list_, entry.captions, static_cast<int>(p.value));
  if (box_ != nullptr) show_number();
}

void Control::show_number() {
  const Parameter& p = entry_.parameter;
  if (entry_.part != DatePart::None && !box_->isModified())
    box_->setText(position_text(entry_.part, p.value));
  if (entry_.part == DatePart::None && !box_->isModified())
    box_->setText(p.whole ? QString::number(p.value, 'f', 0) : brief(p.value, p.logarithmic ? 3 : 6));
  if (!box_->hasFocus()) box_->setCursorPosition(0);
  if (slider_ == nullptr) return;
  slider_->set_share(share_of(p.value));
  slider_->set_marks({share_of(p.mark)});
}

double Control::share_of(double value) const {
  const Range& r = entry_.parameter.slider;
  return entry_.parameter.logarithmic ? std::log(value / r.low) / std::log(r.high / r.low) : r.share(value);
}

// Rounded to what a pixel of the slider can tell apart.
double Control::value_at(double share) const {
  const Parameter& p = entry_.parameter;
  const Range& r = p.slider;
  const double value = p.logarithmic ? r.low * std::pow(r.high / r.low, share) : r.at(share);
  double step = std::pow(10, std::floor(std::log10(p.logarithmic ? value / 10 : r.size() / 50)));
  if (p.whole) step = std::max(1.0, step);
  return std::clamp(QString::number(std::round(value / step) * step, 'g', 14).toDouble(), r.low, r.high);
}

void Control::choose(double value, int gesture) {
  Parameter& p = entry_.parameter;
  if (p.value == value) return;
  p.value = value;
  show_number();
  Q_EMIT changed(exact(value), gesture);
}

void Control::nudge(int steps) {
  const Parameter& p = entry_.parameter;
  if (slider_ == nullptr) return;
  const double next = value_at(std::clamp(std::fmax(0, share_of(p.value)) + steps / 40.0, 0.0, 1.0));
  const bool by_one = p.whole && (p.slider.high <= 200 || next == p.value);
  choose(by_one ? std::clamp(p.value + steps, p.slider.low, p.slider.high) : next, 0);
}

Form::Form(int columns, bool wide)
    : columns_(columns),
      most_label_width_(px(kLabelWidth)),
      wide_(wide),
      grid_(box_layout<QGridLayout>(this, {}, 5)) {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  grid_->setHorizontalSpacing(px(16));
  grid_->setAlignment(Qt::AlignTop);
}

void Form::set_columns(int columns, int most_label_width) {
  columns_ = columns;
  most_label_width_ = std::max(most_label_width, 40);
}

void Form::show_entries(const std::vector<Entry>& entries) {
  QStringList names;
  for (const Entry& entry : entries) names << entry.parameter.label;
  const ShortNames labels(names);
  // One column lines up with the forms above and below.
  const int label_width =
      std::min(std::max(static_cast<int>(widest_of(names, font())), columns_ == 1 ? px(kLabelWidth) : 0),
               most_label_width_);
  std::vector<Control*> controls;
  for (const Entry& entry : entries) {
    const auto kept = std::ranges::find_if(controls_, [&](const Control* c) { return c->suits(entry); });
    Control* control = controls.emplace_back(kept != controls_.end() ? *kept : new Control(entry, wide_));
    if (kept == controls_.end()) {
      connect(control, &Control::changed, this,
              [this, name = entry.parameter.name](const QString& value, int gesture) {
                Q_EMIT changed(name, value, gesture);
              });
    }
    control->show_entry(entry, fitted_name(labels, length(controls) - 1, font(), label_width), label_width);
  }
  if (controls == controls_ && placed_columns_ == columns_) return;
  for (int c = 0; c < std::max(columns_, placed_columns_); ++c)
    grid_->setColumnStretch(c, c < columns_ ? 1 : 0);
  placed_columns_ = columns_;
  for (Control* old : controls_) {
    grid_->removeWidget(old);
    if (std::ranges::count(controls, old) > 0) continue;
    old->disconnect(this);
    old->setObjectName({});
    old->hide();
    old->deleteLater();
  }
  controls_ = controls;
  for (int i = 0; i < length(controls); ++i) grid_->addWidget(controls[i], i / columns_, i % columns_);
  // Tab goes through the controls in their order, from the form's own place in the window.
  setFocusPolicy(Qt::TabFocus);
  QWidget* previous = this;
  for (const Control* control : controls) {
    for (QWidget* part : control->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
      if (part->focusPolicy() == Qt::NoFocus) continue;
      setTabOrder(previous, part);
      previous = part;
    }
  }
  setFocusPolicy(Qt::NoFocus);
}

}  // namespace sx
