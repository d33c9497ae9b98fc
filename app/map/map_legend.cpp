#include "app/map/map_legend.h"

#include "app/drawing/drawing.h"
#include "app/drawing/names.h"
#include "app/map/overlays.h"

namespace sx {
namespace {

using Sample = LegendKey::Sample;

// To three digits, and written out where that is short.
QString rounded(double value) {
  const double near = QString::number(value, 'g', 3).toDouble();
  return std::abs(near) >= 1000 && std::abs(near) < 1e9 ? grouped(std::llround(near)) : brief(near, 3);
}

void add_ramp(std::vector<LegendKey>& keys, const Dataset& data, const Theme& theme) {
  const ColourScale& scale = colour_scale(data);
  const Palette ramp = theme.palette(data);
  keys.push_back({rounded(scale.marks[0])});
  for (int mark = 1; mark < length(scale.marks); ++mark) {
    LegendKey& key = keys.emplace_back(LegendKey{rounded(scale.marks[mark]), Sample::Ramp});
    for (int i = 0; i < 8; ++i) key.ramp.emplace_back(ramp.colours[(mark - 1) * 64 + i * 8 + 4]);
  }
}

std::vector<LegendKey> row_keys(const Scene& scene, const Projection& projection, const Cloud& cloud) {
  const Dataset& data = projection.data();
  const Theme& theme = scene.theme;
  const bool ramped = data.regresses() && !projection.is_curve() && data.train.size() > 0;
  std::vector<LegendKey> keys;
  if (!data.labels.empty() || ramped) keys.push_back({ShortNames({data.target_name()}).at(0, 24) + ':'});
  for (int c = 0; c < length(data.labels); ++c) {
    const int style = data.labels[c].style;
    keys.push_back(LegendKey::of(fitted_name(class_names(data), c, plot_font(), 150),
                                 {style, theme.class_colour(style), false, 4.5}));
  }
  if (ramped) add_ramp(keys, data, theme);
  if (!scene.with_points) return keys;
  if (projection.is_curve()) keys.push_back(LegendKey::of(Tr::tr("train"), {0, theme.accent, false, 4.5}));
  if (data.test.size() > 0)
    keys.push_back(
        LegendKey::of(Tr::tr("test"), {0, projection.is_curve() ? theme.accent : theme.muted, true, 4.5}));
  if (!cloud.outliers.empty()) keys.push_back({Tr::tr("far outside"), Sample::Pointer});
  return keys;
}

std::vector<LegendKey> colouring_keys(const Colouring& colouring) {
  std::vector<LegendKey> keys;
  if (!colouring.title.isEmpty()) keys.push_back({colouring.title + (colouring.keys.empty() ? "" : ":")});
  for (auto [name, marker] : colouring.keys) {
    marker.radius *= 4.5;
    keys.push_back(LegendKey::of(name, marker));
  }
  return keys;
}

LegendKey key_of(const Overlay& overlay, const Frame& frame) {
  const Theme& theme = frame.scene.theme;
  const bool flat = frame.projection->slopes().has_value();
  if (const auto* marked = std::get_if<MarkedRows>(&overlay);
      marked != nullptr && !marked->rows.empty() && frame.scene.with_points)
    return {marked->current ? Tr::tr("this step") : marked->name, Sample::Ring,
            QPen(theme.ink, marked->current ? 2 : 1)};
  if (std::holds_alternative<Margin>(overlay))
    return {Tr::tr("margin"), Sample::Line, QPen(theme.ink, 1, Qt::DashLine)};
  if (std::holds_alternative<Tube>(overlay) && frame.projection->is_curve())
    return {Tr::tr("tube"), Sample::Line, QPen(theme.ink, 1, Qt::DashLine)};
  if (std::holds_alternative<RowWeights>(overlay) && frame.scene.with_points)
    return {Tr::tr("weighs more"), Sample::Ring,
            QPen(theme.spare_pen(0, frame.projection->data()).color(), 1)};
  if (const auto* centre = std::get_if<Centre>(&overlay)) {
    const bool trailed = centre->trail.size() > 1 && !is_atlas(frame.projection->axes.kind);
    return {trailed ? Tr::tr("centre and its trail") : Tr::tr("centre"), Sample::Ring, QPen(theme.ink, 2)};
  }
  if (std::holds_alternative<Ball>(overlay) && frame.projection->axis[0].stretch() > 0)
    return {Tr::tr("radius"), Sample::Ring, QPen(theme.ink, 1, Qt::DashLine)};
  if (std::holds_alternative<PrincipalAxis>(overlay) && !is_atlas(frame.projection->axes.kind))
    return {Tr::tr("axis, 2 deviations long"), Sample::Arrow, QPen(theme.ink)};
  if (std::holds_alternative<Flip>(overlay)) return {Tr::tr("least change"), Sample::Arrow, QPen(theme.ink)};
  if (std::holds_alternative<Links>(overlay)) return {Tr::tr("neighbours"), Sample::Ring, QPen(theme.ink, 1)};
  if (std::holds_alternative<NormalArrow>(overlay) && flat)
    return {Tr::tr("weights"), Sample::Arrow, QPen(theme.ink)};
  if (const auto* cut = std::get_if<Cut>(&overlay); cut != nullptr && flat)
    return {cut->newest ? Tr::tr("newest cut") : Tr::tr("cut"), Sample::Line, cut_pen(*cut, frame)};
  if (std::holds_alternative<Ellipse>(overlay) && frame.projection->axis[0].stretch() > 0)
    return {Tr::tr("1 and 2 deviations"), Sample::Ring, QPen(theme.muted, 1.5)};
  return {};
}

std::vector<LegendKey> model_keys(const Frame& frame) {
  const Scene& scene = frame.scene;
  const Theme& theme = scene.theme;
  const Dataset& data = frame.projection->data();
  const bool curve = frame.projection->is_curve();
  std::vector<LegendKey> keys;
  if (scene.model() && (curve || data.classifies())) {
    keys.push_back(
        {curve ? Tr::tr("fit") : Tr::tr("boundary"), Sample::Line, QPen(theme.ink, curve ? 2 : 1.6)});
    if (scene.with_points)
      keys.push_back(curve ? LegendKey{Tr::tr("residual"), Sample::Line, QPen(faded(theme.alarm, 0.45), 1)}
                           : LegendKey{Tr::tr("wrong"), Sample::Ring, QPen(theme.alarm, 1.3)});
  }
  if (scene.model() && scene.model()->probabilistic() && shows_chance(frame.projection->axes, data))
    keys.push_back({Tr::tr("probability"), Sample::Line, theme.spare_pen(0, data, 2.6)});
  for (const Overlay& overlay : frame.overlays) {
    const LegendKey key = key_of(overlay, frame);
    if (!key.text.isEmpty() && std::ranges::count(keys, key.text, &LegendKey::text) == 0) keys.push_back(key);
  }
  if (!scene.annotations.ensemble.empty() && (data.classifies() || curve)) {
    keys.push_back({Tr::tr("refits"), Sample::Line, QPen(theme.tint(theme.muted, 0.6), 1)});
    keys.push_back({Tr::tr("their mean"), Sample::Line, QPen(theme.spare_pen(0, data).color(), 2)});
  }
  if (shows_truth(scene, *frame.projection))
    keys.push_back(
        {Tr::tr("truth"), Sample::Line, QPen(theme.spare_pen(2, data).color(), 1.8, Qt::DashLine)});
  if (scene.annotations.probe && scene.snapshot)
    keys.push_back({Tr::tr("asked"), Sample::Cross, QPen(theme.ink, 2)});
  return keys;
}

Range room_of(const Scene& scene) { return {14, scene.size.width() - 8.0}; }

int top_of(const Scene& scene) { return scene.title.isEmpty() ? 6 : 6 + kLegendLine; }

// Returns where the model's keys start.
QPointF place_row_keys(std::vector<LegendKey>& keys, const Scene& scene) {
  // Models of distances and angles draw the most, and compared plots have little height to give.
  const int model_room = scene.plan.algorithm.geometric ? 420 : (scene.title.isEmpty() ? 340 : 160);
  const Range room = room_of(scene);
  const QPointF next = place_keys(keys, QPointF(room.low, top_of(scene)), room,
                                  scene.size.height() < 360 || !scene.title.isEmpty() ? 2 : 3);
  return next.x() + model_room <= room.high || keys.empty() ? next
                                                            : QPointF(room.low, next.y() + kLegendLine);
}

}  // namespace

bool shows_truth(const Scene& scene, const Projection& projection) {
  return scene.truth && (projection.is_curve() || !scene.annotations.ensemble.empty());
}

int legend_height(const Scene& scene, const Projection& projection, const Cloud& cloud) {
  if (!projection.data().has_target())
    return top_of(scene) + 2 * kLegendLine;  // whatever clusters come and go
  std::vector<LegendKey> keys = row_keys(scene, projection, cloud);
  return static_cast<int>(place_row_keys(keys, scene).y()) + kLegendLine;
}

std::vector<LegendKey> legend_of(const Frame& frame) {
  std::vector<LegendKey> keys = row_keys(frame.scene, *frame.projection, frame.cloud());
  std::vector<LegendKey> own = model_keys(frame);
  const Range room = room_of(frame.scene);
  if (const auto& colouring = frame.points->colouring) {
    own.insert(own.end(), keys.begin(), keys.end());
    keys = colouring_keys(*colouring);
    place_keys(keys, QPointF(room.low, top_of(frame.scene)), room, 1);
  }
  place_keys(own,
             frame.points->colouring ? QPointF(room.low, top_of(frame.scene) + kLegendLine)
                                     : place_row_keys(keys, frame.scene),
             room, 1);
  keys.insert(keys.end(), own.begin(), own.end());
  return keys;
}

}  // namespace sx
