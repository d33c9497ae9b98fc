#include "core/models/network/network.h"

namespace sx {
namespace {

struct Weighted {
  Network network;
  Vector weights;

  [[nodiscard]] std::span<const double> first_weights() const {
    return std::span(weights).first(network.bias_of(1, network.width(1)));
  }

  // Calls use(first, responses) with a layer past the features, for runs of a patch's points. The first
  // layer's sums are linear, so they are blended instead of the features.
  void respond(const Patch& patch, int layer, const std::function<void(int, Block)>& use) const {
    const Matrix workspace = network.workspace(kBlockRows);
    patch.blend(patch.through(first_weights()), [&](int first, OutBlock sums) {
      kernel::activate(network.activation, sums);
      use(first, network.forward(weights, sums, workspace.top(sums.rows), layer, 1));
    });
  }
};

// A response without bounds is measured against its peak over some of the training rows.
class UnitModel final : public Model {
 public:
  UnitModel(const DatasetPtr& data, std::shared_ptr<const Weighted> fitted, int unit)
      : Model(data, Loss::Squared),
        fitted_(std::move(fitted)),
        layer_(fitted_->network.layer_of_unit(unit)),
        place_(unit - fitted_->network.first_unit(layer_)) {
    const Network& network = fitted_->network;
    squashed_ = layer_ == network.last() && data->classifies();
    if (layer_ > 0 && layer_ < network.last() && network.activation != Activation::Relu) {
      if (network.activation == Activation::Sigmoid) scale_ = {.offset = 0.5, .scale = 0.5};
      return;
    }
    const Range range =
        summarize(respond(gather_rows(data->train.features, even_sample(data->train.size(), kBlockRows))))
            .range;
    scale_.scale = std::max({-range.low, range.high, 1e-300});
  }

  void predict(Block features, const Prediction& out) const override {
    finish(respond(features).data(), features.rows, out.value());
  }

  void predict_patch(const Patch& patch, const Prediction& out) const override {
    const auto store = [&](int first, Block responses) {
      finish(responses.col(layer_ > 0 ? place_ : 0), responses.rows, out.value() + first);
    };
    if (layer_ > 0) return fitted_->respond(patch, layer_, store);
    Vector pick(fitted_->network.width(0) + 1);
    pick[place_ + 1] = 1;
    patch.blend(patch.through(pick), store);
  }

 private:
  [[nodiscard]] Vector respond(Block features) const {
    const Matrix workspace = fitted_->network.workspace(features.rows);
    const double* responses =
        fitted_->network.forward(fitted_->weights, features, workspace, layer_).col(place_);
    return {responses, responses + features.rows};
  }

  void finish(const double* responses, int count, double* out) const {
    std::transform(responses, responses + count, out, [&](double v) {
      return squashed_ ? std::tanh(v / 2) : std::clamp((v - scale_.offset) / scale_.scale, -1.0, 1.0);
    });
  }

  std::shared_ptr<const Weighted> fitted_;
  int layer_, place_;
  bool squashed_ = false;  // a class's score s is shown as 2σ(s) − 1
  Scale scale_;
};

class NetworkModel final : public Model {
 public:
  NetworkModel(const DatasetPtr& data, Weighted fitted)
      : Model(data, data->classifies() ? Loss::Log : Loss::Squared),
        fitted_(std::make_shared<const Weighted>(std::move(fitted))),
        network_(fitted_->network),
        target_(target_scale(*data)) {}

  void predict(Block features, const Prediction& out) const override {
    const Matrix workspace = network_.workspace(features.rows);
    finish(network_.forward(fitted_->weights, features, workspace, network_.last()), out);
  }

  void predict_patch(const Patch& patch, const Prediction& out) const override {
    fitted_->respond(patch, network_.last(),
                     [&](int first, Block scores) { finish(scores, out.slice(first, scores.rows)); });
  }

  [[nodiscard]] const Vector* all_weights() const override { return &fitted_->weights; }

  [[nodiscard]] QStringList layer_names() const override {
    QStringList names;
    for (int layer = 1; layer < network_.last(); ++layer) names << Tr::tr("hidden layer %1").arg(layer);
    return names;
  }

  [[nodiscard]] std::vector<Matrix> layers(Block features) const override {
    const Matrix workspace = network_.workspace(features.rows);
    network_.forward(fitted_->weights, features, workspace, network_.last());
    std::vector<Matrix> all;
    for (int layer = 1; layer <= network_.last(); ++layer)
      all.push_back(gather_rows(network_.layer_in(workspace, layer), indices(features.rows)));
    return all;
  }

  [[nodiscard]] FirstLayer first_layer() const override {
    FirstLayer layer{{fitted_->first_weights().begin(), fitted_->first_weights().end()}};
    for (int unit = 0; unit < network_.width(1); ++unit) layer.names << network_.unit_name(data(), 1, unit);
    return layer;
  }

  [[nodiscard]] Graph graph(int most) const override {
    Graph graph;
    for (int layer = 0, before = 0; layer <= network_.last(); ++layer) {
      const int first = length(graph.nodes);
      const int drawn = std::min(network_.width(layer), most);
      graph.widths.push_back(network_.width(layer));
      const bool output = layer == network_.last();
      for (int unit = 0; unit < drawn; ++unit) {
        graph.nodes.push_back({.level = layer,
                               .feature = layer == 0 ? unit : -1,
                               .label = output && classes() > 0 ? (classes() == 2 ? 1 : unit) : -1,
                               .value = layer > 0 ? network_.unit_name(data(), layer, unit) : QString(),
                               .part = network_.first_unit(layer) + unit});
        for (int from = before; from < first; ++from)
          graph.edges.push_back(
              {from, first + unit, fitted_->weights[network_.bias_of(layer, unit) + 1 + from - before]});
      }
      before = first;
    }
    return graph;
  }

  [[nodiscard]] ModelPtr part(int index) const override {
    if (index < 0 || index >= network_.first_unit(network_.last() + 1)) return nullptr;
    return std::make_shared<UnitModel>(shared_data(), fitted_, index);
  }

  [[nodiscard]] Explanation explain(const Vector& features) const override {
    const int last = network_.last();
    const int output = network_.width(last) > 1 ? static_cast<int>(*predict_one(*this, features).value()) : 0;
    const Matrix workspace = network_.workspace(1);
    const Vector responses =
        network_.forward(fitted_->weights, Matrix::of_row(features), workspace, last - 1).row(0);
    const double* w = &fitted_->weights[network_.bias_of(last, output)];
    const double bias = target_.offset + target_.scale * w[0];
    Grid grid{{Tr::tr("neuron"), Tr::tr("response"), Tr::tr("weight"), Tr::tr("contribution")},
              {{Tr::tr("bias"), "1", brief(bias), brief(bias)}}};
    double sum = bias;
    for (int unit = 0; unit < length(responses); ++unit) {
      const double weight = target_.scale * w[unit + 1];
      sum += weight * responses[unit];
      if (unit < kExplainedRows)
        grid.rows.push_back({network_.unit_name(data(), last - 1, unit), brief(responses[unit]),
                             brief(weight), brief(weight * responses[unit])});
    }
    return {{Tr::tr("The last hidden layer's contributions add up to %1 for “%2”.")
                 .arg(brief(sum), network_.unit_name(data(), last, output))},
            {grid},
            {}};
  }

 private:
  void finish(Block scores, const Prediction& out) const {
    const Link link = link_for(data());
    for (int k = 0; k < scores.cols; ++k) {
      // A point so far out that its score overflows still gets an answer.
      std::transform(scores.col(k), scores.col(k) + scores.rows, score_block(out, scores.rows, link).col(k),
                     [](double v) { return std::max(-1e150, std::min(1e150, v)); });
    }
    finish_scores(out, scores.rows, link);
    if (link == Link::Squared) restore_units(target_, out.value(), scores.rows);
  }

  std::shared_ptr<const Weighted> fitted_;
  const Network& network_;
  Scale target_;
};

}  // namespace

QStringList activation_names() { return {"relu", "tanh", "sigmoid"}; }

Network::Network(const Dataset& data, const Settings& settings)
    : activation(static_cast<Activation>(activation_names().indexOf(settings.choice("activation")))),
      widths_(settings.whole("layers") + 2, settings.whole("neurons")),
      first_units_{0},
      first_weights_{0} {
  widths_.front() = data.train.features.cols;
  widths_.back() = outputs_for(data);
  for (int layer = 0; layer <= last(); ++layer) {
    first_units_.push_back(first_units_.back() + width(layer));
    first_weights_.push_back(layer == 0 ? 0 : bias_of(layer, width(layer)));
  }
}

int Network::layer_of_unit(int unit) const {
  return static_cast<int>(std::ranges::upper_bound(first_units_, unit) - first_units_.begin()) - 1;
}

QString Network::unit_name(const Dataset& data, int layer, int unit) const {
  if (layer == 0) return data.encoding.features[unit].name;
  if (layer < last()) return QString("h%1.%2").arg(layer).arg(unit + 1);
  return data.classifies() ? data.labels[data.classes == 2 ? 1 : unit].name : data.target_name();
}

QString Network::weight_name(const Dataset& data, int index) const {
  const int layer =
      static_cast<int>(std::ranges::upper_bound(first_weights_, index) - first_weights_.begin()) - 1;
  const auto [unit, from] = std::div(index - bias_of(layer), width(layer - 1) + 1);
  return (from == 0 ? Tr::tr("bias") : unit_name(data, layer - 1, from - 1)) + " → " +
         unit_name(data, layer, unit);
}

Block Network::forward(const Vector& w, Block x, OutBlock workspace, int layer, int from) const {
  for (int next = from + 1; next <= layer; ++next) {
    const OutBlock z = layer_in(workspace, next);
    kernel::affine(x, &w[bias_of(next)], z);
    if (next < last()) kernel::activate(activation, z);
    x = z;
  }
  return x;
}

ModelPtr network_model(const DatasetPtr& data, const Network& network, const Vector& weights) {
  return std::make_shared<NetworkModel>(data, Weighted{network, weights});
}

}  // namespace sx
