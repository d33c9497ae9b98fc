#include "app/map/colouring.h"

#include "app/drawing/names.h"
#include "core/math/job.h"

namespace sx {
namespace {

constexpr int kMostMarkers = 256;
constexpr int kDoubtSteps = 4;  // between certain and evenly torn

// Gives each row the marker of its kind, or where markers run short, of a plainer one.
void mark_rows(Colouring& colouring, int rows, int kinds, const auto& kind_of, const auto& marker_of,
               const auto& plainer) {
  std::vector<int> slots(kinds, -1);
  const auto slot_of = [&](int kind) {
    if (slots[kind] < 0) {
      slots[kind] = length(colouring.markers);
      colouring.markers.push_back(marker_of(kind));
    }
    return slots[kind];
  };
  colouring.of_point.resize(rows);
  for (int row = 0; row < rows; ++row) {
    const int kind = kind_of(row);
    const bool room =
        slots[kind] >= 0 || length(colouring.markers) < kMostMarkers - kMostClasses + kUnreached;
    colouring.of_point[row] = static_cast<uint8_t>(slot_of(room ? kind : plainer(kind)));
  }
}

Colouring by_cluster(const Clustering& clustering, const Theme& theme) {
  // A kind is a cluster, and within that either whether the row is on its border, or its rival and its doubt.
  const int shades = std::min(clustering.count, kMostClasses) - kUnreached;
  const int each = clustering.doubt.empty() ? 2 : (clustering.count + 1) * kDoubtSteps + 1;
  std::vector<bool> present(shades);
  bool borders = false;
  const auto kind_of = [&](int row) {
    const int cluster = clustering.of_row[row];
    const int shade = ((cluster < kMostClasses ? cluster : cluster % kMostClasses) - kUnreached) * each;
    if (clustering.doubt.empty())
      return shade + (!clustering.border.empty() && clustering.border[row] && cluster >= 0 ? 1 : 0);
    const int doubt = std::min(kDoubtSteps, static_cast<int>(clustering.doubt[row] * (2 * kDoubtSteps + 1)));
    return shade + (doubt > 0 ? clustering.rival[row] * kDoubtSteps + doubt : 0);
  };
  const auto marker_of = [&](int kind) {
    present[kind / each] = true;
    Marker marker = cluster_marker(kind / each + kUnreached, theme);
    if (const int within = kind % each - 1; within >= 0 && !clustering.doubt.empty()) {
      marker.colour = mix(marker.colour.rgb(), theme.class_colour(within / kDoubtSteps).rgb(),
                          (within % kDoubtSteps + 1.0) / (2 * kDoubtSteps));
    } else if (within >= 0) {
      marker.hollow = borders = true;
    }
    return marker;
  };
  Colouring colouring{.title = Tr::tr("cluster")};
  mark_rows(colouring, length(clustering.of_row), shades * each, kind_of, marker_of,
            [each](int kind) { return kind / each * each; });

  for (const int other : {kUnreached, kNoise}) {
    if (present[other - kUnreached])
      colouring.keys.emplace_back(cluster_name(other), cluster_marker(other, theme));
  }
  if (borders) colouring.keys.emplace_back(Tr::tr("border"), Marker{0, theme.muted, true, 1});
  std::vector<std::pair<QString, Marker>> numbered;
  for (int c = 0; c - kUnreached < shades && clustering.count <= 20; ++c) {
    if (present[c - kUnreached]) numbered.emplace_back(QString::number(c + 1), cluster_marker(c, theme));
  }
  if (numbered.empty()) colouring.title = clustering.count > 0 ? Tr::tr("colours are clusters") : QString();
  colouring.keys.insert(colouring.keys.begin(), numbered.begin(), numbered.end());
  return colouring;
}

Colouring by_known_label(const Dataset& data, const Theme& theme) {
  const KnownLabels& known = known_labels(data);
  Colouring colouring{std::vector<uint8_t>(data.train.size()),
                      {{0, known.labels.empty() ? theme.accent : theme.muted, false, 1}},
                      ShortNames({known.name}).at(0, 24)};
  QStringList names;
  for (const Label& label : known.labels) names << label.name;
  names = fitted_names(ShortNames(names), plot_font(), 150);
  for (const Label& label : known.labels) {
    colouring.markers.push_back({label.style, theme.class_colour(label.style), false, 1});
    colouring.keys.emplace_back(names[length(colouring.keys)], colouring.markers.back());
  }
  std::ranges::transform(known.of_row, colouring.of_point.begin(),
                         [](int label) { return static_cast<uint8_t>(label + 1); });
  return colouring;
}

}  // namespace

Marker cluster_marker(int cluster, const Theme& theme) {
  if (cluster == kUnreached) return {0, theme.tint(theme.muted, 0.45), false, 0.9};
  if (cluster == kNoise) return {6, theme.ink, false, 0.85};
  return {cluster % kMostClasses % 6, theme.class_colour(cluster % kMostClasses), false, 1};
}

std::shared_ptr<const Colouring> colouring_of(const Dataset& data, const Model* model, const Theme& theme) {
  const Clustering* clustering = model != nullptr ? as_unsupervised(*model)->clustering() : nullptr;
  return std::make_shared<const Colouring>(clustering != nullptr ? by_cluster(*clustering, theme)
                                                                 : by_known_label(data, theme));
}

}  // namespace sx
