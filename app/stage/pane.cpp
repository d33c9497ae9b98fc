#include "app/stage/pane.h"

#include "app/widgets/glyphs.h"

namespace sx {

QWidget* stage_buttons(Document& document, const std::function<QString()>& view) {
  auto* buttons = new QWidget;
  auto* line = box_layout<QHBoxLayout>(buttons, {0, 0, 2, 0}, 0);
  for (const bool alone : {false, true}) {
    QToolButton* button = glyph_button(
        alone ? Glyph::Alone : Glyph::Beside,
        alone ? Tr::tr("Put on the stage alone") : Tr::tr("Put beside the map"), alone ? "Shift+V" : "V");
    button->setObjectName(alone ? "alone" : "beside");
    QObject::connect(button, &QToolButton::clicked, button, [&document, view, alone] {
      document.arrange(
          [&](ViewLayout& layout) { std::tie(layout.staged, layout.alone) = std::pair(view(), alone); });
    });
    line->addWidget(button);
  }
  return buttons;
}

void fill_with(QBoxLayout& layout, const std::vector<Pane*>& panes) {
  for (int i = layout.count() - 1; i >= 0; --i) {
    QWidget* shown = layout.itemAt(i)->widget();
    if (std::ranges::count(panes, shown) > 0) continue;
    layout.removeWidget(shown);
    shown->hide();
  }
  for (int i = 0; i < length(panes); ++i) {
    if (layout.indexOf(panes[i]) < 0) layout.insertWidget(i, panes[i], 1);
    panes[i]->show();
  }
}

// The charts follow training as closely as the map does.
Pane::Pane(View shown, Workbench& bench, Studies& studies)
    : view(std::move(shown)),
      figure(new ViewFigure(view, bench)),
      bench_(&bench),
      document_(&bench.document),
      studies_(&studies),
      controls_(box_layout<QHBoxLayout>(nullptr, {}, 6)),
      worker_(1000, view.home == Home::Charts ? Urgency::Picture : Urgency::Background) {
  setObjectName(view.name);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* layout = box_layout<QVBoxLayout>(this, {}, 0);
  layout->addLayout(controls_);
  controls_->addWidget(slider_ = new Slider, 200);
  controls_->addStretch(1);
  slider_->setObjectName("choice");
  slider_->hide();
  connect(slider_, &Slider::dragged, this, [this](double share) { slide(share, 0); });
  connect(slider_, &Slider::nudged, this, [this](int steps) { slide(0, steps); });
  if (view.asks) layout->addWidget(editor_ = new ProbeEditor(*document_));
  layout->addWidget(figure, 1);
  if (view.home == Home::Charts) {
    corner_ = stage_buttons(*document_, [this] { return view.name; });
    corner_->setParent(this);
  }
  set_staged(false);
  rest_.setSingleShot(true);
  patience_.setSingleShot(true);
  patience_.setInterval(300);  // for which the last picture stands in, so that quick work does not flicker
  connect(&rest_, &QTimer::timeout, this, &Pane::catch_up);
  connect(&patience_, &QTimer::timeout, this, [this] { say(Tr::tr("Working…")); });
  const auto choose_anew = [this] {
    choices_stale_ = true;
    request();
  };
  connect(document_, &Document::setup_changed, this, choose_anew);
  connect(document_, &Document::playback_changed, this, &Pane::request);
  connect(figure, &Figure::resized, this, &Pane::request);
  connect(document_, &Document::annotations_changed, this, &Pane::request);
  connect(document_, &Document::replacing, figure, &ViewFigure::reset_zoom);
  if (view.choices != nullptr) connect(document_, &Document::layout_changed, this, choose_anew);
  if (view.choices != nullptr || view.projects)
    connect(document_, &Document::view_changed, this, choose_anew);
  if (view.judges) connect(&bench.assessor, &Assessor::changed, this, &Pane::request);
  connect(&studies, &Studies::found, this, [this](const QString& name) {
    if (name == view.name) request();
  });
  bench.track(worker_, QT_TRANSLATE_NOOP("sx::Tr", "Working…"), [this] { say(Tr::tr("Cancelled.")); });
}

void Pane::set_staged(bool staged, bool bare) {
  if (std::exchange(bare_, bare) != bare) {
    choices_stale_ = true;
    request();
  }
  rest_.setInterval(view.home == Home::Charts ? 15 : (staged ? 30 : 80));
  if (corner_ != nullptr) corner_->setVisible(!staged);
  if (!staged) figure->reset_zoom();
}

void Pane::showEvent(QShowEvent* /*event*/) {
  studies_->forget_failure(view.name);
  wanted_ = wanted_ || view.asks || view.study.run != nullptr;
  catch_up();
}

void Pane::resizeEvent(QResizeEvent* /*event*/) {
  if (corner_ != nullptr)
    corner_->setGeometry(QRect({width() - corner_->sizeHint().width(), px(3)}, corner_->sizeHint()));
}

// A picture that is being turned follows the hand at once.
void Pane::request() {
  wanted_ = true;
  if (!rest_.isActive() || figure->turned() != turn_) catch_up();
}

void Pane::say(const QString& message) {
  worker_.cancel();
  patience_.stop();
  show_offers({});
  figure->say(message);
}

void Pane::show_choices(const ViewInput& input) {
  choices_stale_ = false;
  choices_ = view.choices != nullptr ? view.choices(input) : std::vector<Choice>{};
  if (bare_) std::erase_if(choices_, [](const Choice& choice) { return !choice.slider; });
  for (int i = length(lists_); i < length(choices_); ++i) {
    controls_->insertWidget(i, lists_.emplace_back(new_list()), 100);
    lists_[i]->setMaximumWidth(px(220));
    connect(lists_[i], &QComboBox::activated, this, [this, i](int index) {
      document_->arrange(
          [&](ViewLayout& layout) { layout.choices[choices_[i].name] = choices_[i].values[index]; });
    });
  }
  for (int i = 0; i < length(lists_); ++i) {
    lists_[i]->setVisible(i < length(choices_) && !choices_[i].slider);
    if (i >= length(choices_) || choices_[i].slider) continue;
    describe(lists_[i], choices_[i].help, choices_[i].help);
    fill_list(*lists_[i], choices_[i].captions.empty() ? choices_[i].values : choices_[i].captions,
              input.chosen(choices_[i]));
  }
  const auto slid = std::ranges::find_if(choices_, &Choice::slider);
  slider_->setVisible(slid != choices_.end());
  if (slid != choices_.end()) {
    describe(slider_, slid->help, slid->help);
    slider_->set_share(input.chosen(*slid) / std::max(1.0, length(slid->values) - 1.0));
  }
  show_offers(offers_);
}

void Pane::slide(double share, int steps) {
  const auto slid = std::ranges::find_if(choices_, &Choice::slider);
  if (slid == choices_.end() || slid->values.empty()) return;
  const int last = length(slid->values) - 1;
  const int index = steps == 0 ? qRound(share * last) : bench_->view_input().chosen(*slid) + steps;
  document_->arrange(
      [&](ViewLayout& layout) { layout.choices[slid->name] = slid->values[std::clamp(index, 0, last)]; });
}

void Pane::show_offers(const std::vector<Offer>& offers) {
  offers_ = offers;
  for (int i = length(buttons_); i < length(offers_); ++i) {
    controls_->insertWidget(controls_->count() - 1, buttons_.emplace_back(new QPushButton));
    connect(buttons_[i], &QPushButton::clicked, this,
            [this, i] { document_->set(Remedy(offers_[i].changes)); });
  }
  for (int i = 0; i < length(buttons_); ++i) {
    buttons_[i]->setVisible(i < length(offers_));
    if (i >= length(offers_)) continue;
    buttons_[i]->setText(literal(offers_[i].label));
    describe(buttons_[i], offers_[i].label, offers_[i].help);
  }
  controls_->setContentsMargins(choices_.empty() && offers_.empty() ? QMargins()
                                                                    : QMargins(px(12), px(4), px(8), 0));
}

Draw Pane::drawer(const ViewInput& input) {
  if (view.judges && !input.run().has_learned()) {
    say(Tr::tr("Press play."));
    return {};
  }
  if (view.judges && (!input.assessment || input.assessment->model->shared_data() != input.plan().data)) {
    const bool waits = input.playing && !bench_->assessor.scorer.busy();
    say(bench_->assessor.cancelled()
            ? Tr::tr("Cancelled.")
            : (waits ? Tr::tr("On a table this large, pause to see the errors.") : QString()));
    return {};
  }
  if (view.study.run == nullptr) return view.draw;
  const Studies::Finding finding = studies_->find(view, input);
  if (!finding.failure.isEmpty()) {
    say(finding.failure);
  } else if (!finding.draw && !patience_.isActive()) {
    show_offers({});
    patience_.start();
  }
  return finding.draw;
}

void Pane::catch_up() {
  if (!wanted_ || !isVisible() || !document_->setup()) return;
  wanted_ = false;
  rest_.start();
  turn_ = figure->turned();
  const Setup& setup = *document_->setup();
  if (subject_.first.lock() != setup.source || subject_.second != setup.plan().algorithm.name) {
    subject_ = {setup.source, setup.plan().algorithm.name};
    memory_ = std::make_shared<std::any>();
    say({});
  }
  if (!applies(view, bench_->view_input())) return say({});
  if (editor_ != nullptr) editor_->refresh(size());
  ViewInput input = bench_->view_input();
  if (choices_stale_ || slider_->isVisible()) show_choices(input);  // a slider's range may follow the run
  input.size = figure->room();
  input.ratio = figure->ratio();
  input.zoom = figure->zoomed();
  input.turn = figure->turned();
  input.memory = memory_;
  const Draw draw = drawer(input);
  if (!draw) return;
  patience_.stop();
  worker_.run(
      [this, draw, input](const Worker::Post& post) {
        post([this, drawing = finished_drawing(draw, input)] {
          if (offers_ != drawing.offers) show_offers(drawing.offers);
          figure->set_drawing(drawing);
        });
      },
      [this](const Note& cause) { say(cause.text()); });
}

}  // namespace sx
