// Principal components by power iteration: v ← C·v, at right angles to the components before it.
#include <numbers>

#include "core/features/pixel_grid.h"
#include "core/math/job.h"
#include "core/math/random.h"
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/unsupervised/unsupervised.h"
#include "core/notes/training.h"

namespace sx {
namespace {

constexpr int kMostShown = 20;        // iterations of one component, after which the rest are done at once
constexpr double kSettled = 0.99999;  // the cosine of a turn too small to see

// The axis of one component, after some iterations.
struct AxisTurn {
  int component = 0;
  Vector direction;
  double share = 0;
  bool last = false;
};

class ComponentModel final : public UnsupervisedModel {
 public:
  ComponentModel(DatasetPtr data, Components found, bool turning)
      : UnsupervisedModel(std::move(data), 0),
        found_(std::move(found)),
        weights_(found_.weights()),
        turning_(turning) {}

  void predict(Block features, const Prediction& out) const override {
    kernel::affine(features, weights_.data(), {out.value(), features.rows, 1, 0});
  }
  [[nodiscard]] Criterion criterion() const override {
    return {"explained", Tr::tr("Variance kept"), std::reduce(found_.shares.begin(), found_.shares.end()),
            true};
  }
  [[nodiscard]] const Components* components() const override { return &found_; }

  [[nodiscard]] FirstLayer first_layer() const override {
    FirstLayer layer{weights_};
    for (const double share : found_.shares)
      layer.names << QString("%1: %2").arg(layer.names.size() + 1).arg(percent(share));
    return layer;
  }

  [[nodiscard]] std::vector<Column> outputs(Block features) const override {
    const Matrix scores = affine_of(features, weights_);
    std::vector<Column> columns;
    for (int c = 0; c < scores.cols; ++c)
      columns.push_back(
          {QString("component %1").arg(c + 1), Kind::Number, {scores.col(c), scores.col(c) + scores.rows}});
    return columns;
  }

  [[nodiscard]] Overlays overlays() const override {
    const double variance = total_of(feature_scatter(data())) / data().train.size();
    const int count = length(found_.directions);
    Overlays axes;
    for (int c = 0; c < count; ++c) {
      const bool moving = turning_ && c + 1 == count;
      if (c < 2 || moving)
        axes.emplace_back(PrincipalAxis{found_.centre, found_.directions[c],
                                        std::sqrt(found_.shares[c] * variance), c + 1, moving || count == 1});
    }
    return axes;
  }

  [[nodiscard]] Explanation explain(const Vector& features) const override {
    Grid grid{{Tr::tr("component"), Tr::tr("score")}, {}};
    for (const Column& column : outputs(Matrix::of_row(features)))
      grid.rows.push_back({grouped(length(grid.rows) + 1), brief(column.values[0])});
    return {{Tr::tr("A score is how far the point lies from the mean along a component, in scaled units.")},
            {grid},
            {}};
  }

 private:
  Components found_;
  Vector weights_;
  bool turning_;
};

class PcaTrainer final : public Trainer {
 public:
  PcaTrainer(DatasetPtr data, const Settings& settings) : data_(std::move(data)) {
    const Scatter& scatter = feature_scatter(*data_);
    const int count = settings.whole("components");
    const double total = std::max(total_of(scatter), 1e-300);
    exact_ = leading_eigenpairs(scatter.products, scatter.size, count);
    for (int c = 0; c < count; ++c) {
      const std::span earlier = std::span(exact_.vectors).first(c);
      // Nearly at right angles to the answer, so that there is a turn to watch.
      Random random(settings.seed, Stream::Starts, c);
      Vector v(scatter.size);
      std::ranges::generate(v, [&] { return random.normal(); });
      kernel::add_scaled(0.1 * deflate(v, std::span(exact_.vectors).first(c + 1)), exact_.vectors[c].data(),
                         scatter.size, v.data());
      for (int shown = 0; shown < kMostShown && c + 1 < scatter.size; ++shown) {
        check_cancelled();
        const double norm = deflate(v, earlier);
        if (!(norm > (shown > 0 ? 1e-12 * total : 0))) break;
        for (double& entry : v) entry /= norm;
        if (shown > 0 && dot(v, exact_.vectors[c]) > kSettled) break;
        const Vector direction = std::exchange(v, product_of(scatter.products, v));
        turns_.push_back({c, direction, dot(direction, v) / total});
      }
      turns_.push_back({c, exact_.vectors[c], exact_.values[c] /= total, true});
    }
  }

  [[nodiscard]] int64_t epoch_limit() const override { return length(turns_) - 1; }
  void advance(const Steps& /*steps*/) override { done_ = std::min(done_ + 1, length(turns_) - 1.0); }
  void exchange(Archive& archive) override {
    archive.numbers({{"iterations", &done_}});
    Archive::require(done_ >= 0 && done_ < length(turns_));
  }
  [[nodiscard]] bool converged() const override { return done_ + 1 == length(turns_); }
  [[nodiscard]] bool instant() const override { return true; }

  [[nodiscard]] ModelPtr model() const override {
    const AxisTurn& now = turns_[static_cast<size_t>(done_)];
    Components found{feature_scatter(*data_).means,
                     {exact_.vectors.begin(), exact_.vectors.begin() + now.component},
                     {exact_.values.begin(), exact_.values.begin() + now.component}};
    found.directions.push_back(now.direction);
    found.shares.push_back(now.share);
    return std::make_shared<ComponentModel>(data_, std::move(found), !converged());
  }

  [[nodiscard]] StepRecord last_step() const override {
    const auto done = static_cast<size_t>(done_);
    const AxisTurn& now = turns_[done];
    QStringList lines{
        Tr::tr("Each step multiplies the axis by the covariance matrix, which turns it towards the widest "
               "spread that is left.")};
    if (done > 0 && turns_[done - 1].component == now.component) {
      const AxisTurn& before = turns_[done - 1];
      const double degrees =
          std::acos(std::min(1.0, dot(before.direction, now.direction))) * 180 / std::numbers::pi;
      lines << Tr::tr("Axis %1 turned by %2°. Its share of the variance went from %3 to %4.")
                   .arg(now.component + 1)
                   .arg(brief(degrees, 2), percent(before.share), percent(now.share));
      if (now.last)
        lines << Tr::tr("This step stands for all the iterations that were left, so the axis is now exact.");
    } else {
      lines << Tr::tr("Axis %1 starts at right angles to any before it, with %2 of the variance.")
                   .arg(now.component + 1)
                   .arg(percent(now.share));
    }
    return {
        Tr::tr("components: %1").arg(now.component + 1), {}, [lines] { return Explanation{lines, {}, {}}; }};
  }

 private:
  DatasetPtr data_;
  Spectrum exact_;  // its values are shares
  std::vector<AxisTurn> turns_;
  double done_ = 0;
};

void declare_pca(Settings& settings, const Dataset& data) {
  const double width = data.train.features.cols;
  const double count = settings.add({.name = "components",
                                     .label = Tr::tr("Components"),
                                     .help = Tr::tr("How many directions to keep."),
                                     .default_value = std::min(width, pixel_grid(data) ? 10.0 : 2.0),
                                     .valid = {1, 200},
                                     .slider = {1, std::min(width, 50.0)},
                                     .whole = true});
  if (count > width)
    throw Error(Note(say::kComponentsAboveFeatures, count, width).with({{"components", {}}}));
}

}  // namespace

Algorithm pca_algorithm() {
  return {.name = "pca",
          .title = Tr::tr("Principal components"),
          .help = Tr::tr("Finds the direction in which the rows spread most, then the widest at right angles "
                         "to it, and so on. A few such directions often keep most of what many columns say."),
          .only = Task::Cluster,
          .geometric = true,
          .needs_plane = true,
          .main_parameter = "components",
          .epoch_name = Tr::tr("iteration"),
          .declare = declare_pca,
          .start = start_trainer<PcaTrainer>,
          .estimator = pca_estimator,
          .stops_early = [](const Options&) { return false; }};
}

}  // namespace sx
