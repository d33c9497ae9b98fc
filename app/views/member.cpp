// One tree of an ensemble: with the resample, the errors or the rows' weights that it was fitted to.
#include "app/views/backdrop.h"
#include "app/views/chart_parts.h"
#include "core/picture/contour.h"

namespace sx {
namespace {

constexpr int kMostRowsShown = 500;

Choice round_choice(const ViewInput& input) {
  const int count = without_threshold(input.run().model)->members();
  Choice choice{.name = "tree",
                .help = Tr::tr("Which tree to show. At the right end, always the newest."),
                .usual = std::max(0, count - 1),
                .slider = true};
  for (int round = 1; round < count; ++round) choice.values << QString::number(round);
  choice.values << "newest";
  return choice;
}

std::vector<Choice> choices_of(const ViewInput& input) {
  std::vector<Choice> choices =
      input.plan().algorithm.ensemble == Ensemble::Residuals ? class_choices(input) : std::vector<Choice>();
  choices.push_back(round_choice(input));
  return choices;
}

Trace trace_of(const Model& model, const Backdrop& backdrop) {
  const Viewport view{backdrop.ranges[0], backdrop.ranges[1], 900, 1};
  Trace trace{{}, curve_of(model, *backdrop.projection, view)};
  for (int i = 0; i < view.width; ++i) trace.x.push_back(view.centre_of(i, 0).x);
  return trace;
}

void add_field(Drawing& drawing, const ViewInput& input, const Backdrop& backdrop, const Model& model,
               const ColourScale& scale, const Palette& palette) {
  const Viewport view{backdrop.ranges[0], backdrop.ranges[1], std::min(400, input.size.width()),
                      std::min(300, input.size.height())};
  const DecisionMap map = map_of(model, *backdrop.projection, view, scale);
  drawing.field = QImage(view.width, view.height, QImage::Format_RGB32);
  shade(map, palette, model.classes() > 0 ? 0.25 : 0.42, reinterpret_cast<Colour*>(drawing.field.bits()));
  Contour& boundary = drawing.contours.emplace_back(Contour{{}, {}, QPen(drawing.theme.ink, 1.3)});
  for (const Segment& s : boundary_of(map))
    boundary.lines << QLineF(to_qt(view.from_pixel({s.x1, s.y1})), to_qt(view.from_pixel({s.x2, s.y2})));
}

void add_resample(Drawing& drawing, const ViewInput& input, const Backdrop& backdrop, const Member& member,
                  const std::vector<int>& picks) {
  const Dataset& data = input.data();
  const Theme& theme = input.theme;
  if (backdrop.projection->is_curve()) {
    drawing.series = {{Tr::tr("this tree"), trace_of(*member.model, backdrop), theme.ink}};
  } else {
    add_field(drawing, input, backdrop, *member.model, data.classifies() ? ColourScale{} : colour_scale(data),
              theme.palette(data));
  }
  const double radius = marker_radius(2 * length(picks), input.size);
  for (const int row : picks) {
    Marker marker = marker_of_row(data, row, theme, radius * std::sqrt(std::clamp(member.draws[row], 1, 5)));
    if (backdrop.projection->is_curve()) marker.colour = theme.accent;
    marker.hollow = member.draws[row] == 0;
    drawing.dots.push_back({{}, {backdrop.cloud->x[row], backdrop.cloud->y[row]}, marker});
  }
  const double left_out = static_cast<double>(std::ranges::count(member.draws, 0)) / length(member.draws);
  drawing.keys = {
      LegendKey::of(Tr::tr("drawn once"), {0, theme.muted, false, 3.5}),
      LegendKey::of(Tr::tr("more often"), {0, theme.muted, false, 6}),
      LegendKey::of(Tr::tr("out of bag: %1").arg(percent(left_out)), {0, theme.muted, true, 3.5})};
}

void add_weights(Drawing& drawing, const ViewInput& input, const Backdrop& backdrop, const Member& member,
                 const std::vector<int>& picks) {
  const Theme& theme = input.theme;
  add_field(drawing, input, backdrop, *member.model, {}, theme.palette(input.data()));
  const double radius = marker_radius(length(picks), input.size);
  for (const int row : picks) {
    drawing.dots.push_back({{},
                            {backdrop.cloud->x[row], backdrop.cloud->y[row]},
                            marker_of_row(input.data(), row, theme,
                                          std::clamp(radius * std::sqrt(member.weights[row]), 1.5, 16.0))});
  }
  std::ranges::stable_sort(drawing.dots, std::greater{}, [](const Dot& dot) { return dot.marker.radius; });
  drawing.title = Tr::tr("%1, with a vote of %2").arg(drawing.title, brief(member.vote, 3));
  drawing.keys = {LegendKey::of(Tr::tr("area: the row's weight"), {0, theme.muted, false, 6})};
}

void add_residuals(Drawing& drawing, const ViewInput& input, const Backdrop& backdrop, const Member& member,
                   const std::vector<int>& picks, int round) {
  const Dataset& data = input.data();
  const Theme& theme = input.theme;
  const Matrix features = gather_rows(data.train.features, picks);
  const Prediction before = predict_all(*member.earlier, features);
  const int label = chosen_class(input);
  Vector residuals;
  for (int i = 0; i < length(picks); ++i) {
    const double y = data.train.y()[picks[i]];
    residuals.push_back(data.classifies() ? (y == label ? 1 : 0) - before.support()(i, label)
                                          : y - before.value()[i]);
  }
  const auto largest = [](std::span<const double> values) {
    return std::max({-summarize(values).range.low, summarize(values).range.high, 1e-300});
  };
  const double widest = largest(residuals);
  const bool curve = backdrop.projection->is_curve();
  if (curve) {
    const std::vector<Change>& changes = input.run().timeline.changes;
    const double rate = std::prev(std::ranges::upper_bound(changes, round, {}, &Change::step))
                            ->settings->find(Role::StepSize)
                            ->value;
    const Trace added = trace_of(*member.model, backdrop);
    Trace fitted = added;
    for (double& value : fitted.y) value /= rate;
    drawing.series = {
        {Tr::tr("this tree"), fitted, theme.ink},
        {Tr::tr("the %1 of it that is added").arg(percent(rate)), added, theme.spare_pen(0, data).color()}};
    // The scale is that of the first errors, so that they are seen to shrink.
    const double reach = std::max(widest, summarize(data.train.targets()).range.size() / 2);
    drawing.y = {Tr::tr("residual"), Range{-reach, reach}.padded(0.05)};
  } else {
    const double most = largest({predict_all(*member.model, features).value(), picks.size()});
    add_field(drawing, input, backdrop, *member.model, {{-most, -most / 2, 0, most / 2, most}},
              theme.signed_palette());
  }
  const double radius = marker_radius(length(picks), input.size);
  for (int i = 0; i < length(picks); ++i) {
    const double size =
        curve ? radius : std::max(1.2, 1.8 * radius * std::sqrt(std::abs(residuals[i]) / widest));
    drawing.dots.push_back({{},
                            {backdrop.cloud->x[picks[i]], curve ? residuals[i] : backdrop.cloud->y[picks[i]]},
                            {0, theme.sign_colour(residuals[i]), false, size}});
  }
  drawing.keys = {LegendKey::of(Tr::tr("too low so far"), {0, theme.sign_colour(1)}),
                  LegendKey::of(Tr::tr("too high"), {0, theme.sign_colour(-1)})};
  if (!curve) drawing.keys.push_back({Tr::tr("(shading: what this tree adds)")});
  if (data.classifies())
    drawing.keys.insert(drawing.keys.begin(),
                        {Tr::tr("chance of “%1”").arg(data.labels[label].name.left(24)) + ':'});
}

Drawing draw(const ViewInput& input) {
  const ModelPtr model = without_threshold(input.run().model);
  if (model->members() == 0) return not_trained(input.theme);
  auto& backdrop = input.remembered<Backdrop>();
  backdrop.follow(input);
  const int round = input.chosen(round_choice(input));
  const Member member = model->member(round, input.data().classes > 2 ? chosen_class(input) : 0);
  Drawing drawing{.theme = input.theme,
                  .title = Tr::tr("Tree %1 of %2").arg(round + 1).arg(model->members()),
                  .x = backdrop.axis(0),
                  .y = backdrop.axis(1)};
  const std::vector<int> picks = even_sample(input.data().train.size(), kMostRowsShown);
  if (member.earlier) add_residuals(drawing, input, backdrop, member, picks, round);
  if (!member.draws.empty()) add_resample(drawing, input, backdrop, member, picks);
  if (!member.weights.empty()) add_weights(drawing, input, backdrop, member, picks);
  if (length(picks) < input.data().train.size())
    drawing.keys.push_back({Tr::tr("(%1 rows are shown)").arg(length(picks))});
  return drawing;
}

}  // namespace

View member_view() {
  return {.name = "member",
          .title = Tr::tr("One tree"),
          .home = Home::Model,
          .applies =
              [](const ViewInput& input) {
                return input.plan().algorithm.ensemble != Ensemble::None &&
                       !input.data().preparation.log_target;
              },
          .choices = choices_of,
          .draw = draw,
          .projects = true};
}

}  // namespace sx
