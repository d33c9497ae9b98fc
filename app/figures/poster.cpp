#include "app/figures/poster.h"

#include "core/analysis/sweep.h"
#include "core/notes/usage.h"
#include "core/projection/choice.h"
#include "core/training/titles.h"

namespace sx {
namespace {

QString caption_line(const ViewInput& input) {
  QStringList parts{input.setup->experiment.source.title};
  if (length(input.runs) > 1) return parts[0];  // each plot has its own title
  parts << titles_of(input.setup->plans)[0];
  const std::optional<Parameter> main = main_parameter(input.plan());
  if (main && !parts[1].contains(main->caption())) parts << main->caption();
  return parts.join(" · ");
}

Drawing foot_of(const QString& caption, const QString& counter, int width, const Theme& theme) {
  const double counter_room = counter.isEmpty() ? 0 : std::min(170.0, width / 2.6);
  const double room = width - 24 - counter_room;
  const double height = QFontMetricsF(plot_font(11))
                            .boundingRect({0, 0, room, 0}, Qt::TextWordWrap, caption.left(300))
                            .height();
  Drawing foot = Drawing::blank(theme);
  foot.extent = {width, static_cast<int>(std::clamp(height, 14.0, 70.0)) + 12};
  foot.cells = {{.box = QRectF({}, foot.extent), .fill = theme.chrome}};
  foot.texts = {
      {.box = {12, 6, room, height}, .text = caption.left(300), .colour = theme.ink, .wrapped = true},
      {{12 + room, 4, counter_room, 18}, counter, theme.ink, 13, Qt::AlignRight, true}};
  return foot;
}

// A file should not keep a first look.
Viewpoint worked_out_for(const ViewInput& input) {
  Guides guides;
  for (int i = 0; i < length(input.runs) && !input.plan().blocker; ++i) {
    if (!input.setup->plans[i].blocker) guides.push_back(guide_for(input.setup->plans[i], input.runs[i]));
  }
  return worked_out(input.viewpoint, guides);
}

QRect part_of(const QRect& box, QSize grid, int index) {
  const QSize size(box.width() / grid.width(), box.height() / grid.height());
  return {box.topLeft() + QPoint(index % grid.width() * size.width(), index / grid.width() * size.height()),
          size};
}

}  // namespace

Poster dashboard_of(const ViewInput& input) {
  Poster poster{input, {kMapView}};
  for (const View& view : views_for(input)) {
    if (view.home == Home::Charts && (view.study.run == nullptr || !input.data().has_target()))
      poster.side << view.name;
  }
  return poster;
}

QSize grid_for(int count, QSize room) {
  const QSize wide(count > 4 ? 3 : std::min(count, 2), count > 2 ? 2 : 1);
  return 4 * room.width() >= 5 * room.height() ? wide : wide.transposed();
}

Composition::Composition(Poster poster) : input(poster.input), poster_(std::move(poster)) {
  input.in_window = input.playing = false;
  input.assessment.reset();
  for (const QString& name : poster_.stage + poster_.side) {
    const View view = view_named(name);
    if (!applies(view, input)) throw UsageError(say::kNoSuchPlot, name, input.plan().algorithm.name);
    members_.push_back({view, view.draw});
    input.annotations.flips = input.annotations.flips || view.flips;
  }
  if (input.viewpoint.pending &&
      std::ranges::any_of(members_, [](const Member& member) { return member.view.projects; }))
    input.viewpoint = worked_out_for(input);
  for (Member& member : members_) {
    if (poster_.found) {
      member.draw = poster_.found;
    } else if (member.view.study.run != nullptr)
      member.view.study.run(input, [&](const Draw& draw) { member.draw = draw; });
  }
}

void Composition::bring_up_to_date() {
  const bool mapped = poster_.stage.contains(kMapView);
  for (const Member& member : members_) {
    if (member.view.judges && (!input.assessment || input.assessment->model != input.run().model))
      input.assessment = std::make_shared<const Assessment>(Assessment::of(input.run().model));
    if (member.view.refit != nullptr && mapped && refitted_ != input.setup) {
      member.view.refit(*input.setup,
                        [this](const std::vector<ModelPtr>& fits) { input.annotations.ensemble = fits; });
      refitted_ = input.setup;
    }
  }
}

void Composition::place(Page& page, const Member& member, const QRect& box) const {
  const int count = member.view.for_each_run ? length(input.runs) : 1;
  ViewInput own = input;
  own.memory = member.memory;
  for (own.index = 0; own.index < count; ++own.index) {
    const QRect part = part_of(box, grid_for(count, box.size()), own.index);
    own.size = part.size();
    page.drawings.emplace_back(part, finished_drawing(member.draw, own));
  }
}

Page Composition::page(double zoom, bool vector, const QString& counter) {
  bring_up_to_date();
  input.ratio = vector ? 2 : zoom;
  input.vector = vector;
  Page page{input.size};
  const bool footed = poster_.captioned || poster_.counted;
  const QString step = counter.isEmpty() && input.runs[0] ? position_text(input.run()) : counter;
  const Drawing foot =
      foot_of(poster_.captioned ? caption_line(input) : QString(), step, page.size.width(), input.theme);
  const QRect body(0, 0, page.size.width(), page.size.height() - (footed ? foot.extent.height() : 0));
  const QRect stage(0, 0, poster_.side.empty() ? body.width() : body.width() * 2 / 3, body.height());
  const int staged = length(poster_.stage);
  for (int i = 0; i < length(members_); ++i) {
    place(page, members_[i],
          i < staged ? part_of(stage, grid_for(staged, stage.size()), i)
                     : part_of(body.adjusted(stage.width(), 0, 0, 0), {1, length(poster_.side)}, i - staged));
  }
  if (poster_.grows && length(page.drawings) == 1) {
    auto& [box, drawing] = page.drawings[0];
    box.setSize(box.size().expandedTo(drawing.extent.boundedTo({kLongestSide, kLongestSide})));
    page.size = box.size() + (page.size - body.size());
  }
  if (footed)
    page.drawings.emplace_back(QRect({0, page.size.height() - foot.extent.height()}, foot.extent), foot);
  page.drawings.emplace(page.drawings.begin(), QRect({}, page.size), Drawing::blank(input.theme));
  return page;
}

}  // namespace sx
