#include "core/models/network.h"

namespace sx {
namespace {

constexpr int kMostUnitsDrawn = 16;  // in a layer

struct Fitted {
  Network network;
  Vector weights;

  // One unit's response at each row.
  void respond(Block features, int unit, double* out) const {
    const int layer = network.layer_of_unit(unit);
    const Matrix workspace = network.workspace(features.rows);
    std::copy_n(network.forward(weights, features, workspace, layer).col(unit - network.first_unit(layer)),
                features.rows, out);
  }
};

// A response without bounds is measured against its peak over some of the training rows.
class UnitModel final : public Model {
 public:
  UnitModel(const DatasetPtr& data, std::shared_ptr<const Fitted> fitted, int unit)
      : Model(data, Loss::Squared), fitted_(std::move(fitted)), unit_(unit) {
    const Network& network = fitted_->network;
    const int layer = network.layer_of_unit(unit);
    squashed_ = layer == network.last() && data->classifies();
    if (layer > 0 && layer < network.last() && network.activation != Activation::Relu) {
      if (network.activation == Activation::Sigmoid) scale_ = {.offset = 0.5, .scale = 0.5};
      return;
    }
    std::vector<int> rows = indices(std::min(data->train.size(), kBlockRows));
    for (int& row : rows) row = static_cast<int>(int64_t{row} * data->train.size() / length(rows));
    Vector responses(rows.size());
    fitted_->respond(gather_rows(data->train.features, rows), unit, responses.data());
    const Range range = summarize(responses).range;
    scale_.scale = std::max({-range.low, range.high, 1e-300});
  }

  void predict(Block features, const Prediction& out) const override {
    fitted_->respond(features, unit_, out.value());
    std::transform(out.value(), out.value() + features.rows, out.value(), [&](double v) {
      return squashed_ ? std::tanh(v / 2) : std::clamp((v - scale_.offset) / scale_.scale, -1.0, 1.0);
    });
  }

 private:
  std::shared_ptr<const Fitted> fitted_;
  int unit_;
  bool squashed_ = false;  // a class's score s is shown as 2σ(s) − 1
  Scale scale_;
};

class NetworkModel final : public Model {
 public:
  NetworkModel(const DatasetPtr& data, Fitted fitted)
      : Model(data, data->classifies() ? Loss::Log : Loss::Squared),
        fitted_(std::make_shared<const Fitted>(std::move(fitted))),
        network_(fitted_->network),
        target_(target_scale(*data)) {}

  void predict(Block features, const Prediction& out) const override {
    const Link link = link_for(data());
    const Matrix workspace = network_.workspace(features.rows);
    const Block scores = network_.forward(fitted_->weights, features, workspace, network_.last());
    for (int k = 0; k < scores.cols; ++k) {
      // A point so far out that its score overflows still gets an answer.
      std::transform(scores.col(k), scores.col(k) + scores.rows, score_block(out, scores.rows, link).col(k),
                     [](double v) { return std::max(-1e150, std::min(1e150, v)); });
    }
    finish_scores(out, features.rows, link);
    if (link == Link::Squared) restore_units(target_, out.value(), features.rows);
  }

  [[nodiscard]] Graph graph() const override {
    Graph graph;
    for (int layer = 0, before = 0; layer <= network_.last(); ++layer) {
      const int first = length(graph.nodes);
      const int drawn = std::min(network_.width(layer), kMostUnitsDrawn);
      const bool output = layer == network_.last();
      for (int unit = 0; unit < drawn; ++unit) {
        graph.nodes.push_back({(layer + 0.5) / (network_.last() + 1), (unit + 0.5) / drawn,
                               layer == 0 || output ? network_.unit_name(data(), layer, unit) : QString(),
                               output && classes() > 0 ? (classes() == 2 ? 1 : unit) : -1,
                               network_.first_unit(layer) + unit});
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
  std::shared_ptr<const Fitted> fitted_;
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

Block Network::forward(const Vector& w, Block x, OutBlock workspace, int layer) const {
  for (int next = 1; next <= layer; ++next) {
    const OutBlock z = layer_in(workspace, next);
    kernel::affine(x, &w[bias_of(next)], z);
    if (next < last()) kernel::activate(activation, z);
    x = z;
  }
  return x;
}

ModelPtr network_model(const DatasetPtr& data, const Network& network, const Vector& weights) {
  return std::make_shared<NetworkModel>(data, Fitted{network, weights});
}

}  // namespace sx
