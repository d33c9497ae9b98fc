// A multilayer perceptron, trained by back-propagation. A regression target is standardised inside it.
#include "core/math/job.h"
#include "core/models/descent/descent.h"
#include "core/models/network/network.h"
#include "core/models/sklearn/estimator.h"

namespace sx {
namespace {

Vector penalty_mask(const Network& network) {
  Vector mask(network.size(), 1);
  for (int layer = 1; layer <= network.last(); ++layer) {
    for (int unit = 0; unit < network.width(layer); ++unit) mask[network.bias_of(layer, unit)] = 0;
  }
  return mask;
}

// Glorot's uniform start, which keeps responses and slopes about the same size through the layers.
Vector random_weights(const Network& network, uint64_t seed) {
  Random random(seed, Stream::Weights);
  Vector w;
  for (int layer = 1; layer <= network.last(); ++layer) {
    const double gain = network.activation == Activation::Sigmoid && layer < network.last() ? 4 : 1;
    const double bound = gain * std::sqrt(6.0 / (network.width(layer - 1) + network.width(layer)));
    while (length(w) < network.bias_of(layer, network.width(layer)))
      w.push_back(random.uniform(-bound, bound));
  }
  return w;
}

class NetworkObjective final : public Objective {
 public:
  NetworkObjective(const DatasetPtr& data, const Settings& settings, const Network& network)
      : Objective(data, settings, penalty_mask(network)),
        network_(network),
        link_(link_for(*data)),
        target_(target_scale(*data)) {}

  [[nodiscard]] ModelPtr model(const Vector& w) const override {
    return network_model(shared_data(), network_, w);
  }
  [[nodiscard]] QString label(int index) const override { return network_.weight_name(data(), index); }

 private:
  Tally accumulate(const Vector& w, Block x, const double* y, double* gradient) const override {
    const int rows = std::min(x.rows, kBlockRows);
    const Matrix responses = network_.workspace(rows);
    const Matrix errors(rows, gradient != nullptr ? network_.width(1) : 0);
    const Matrix target(rows, 1);
    Tally tally;
    for (int start = 0; start < x.rows; start += kBlockRows) {
      check_cancelled();
      const Block block = x.slice(start, std::min(kBlockRows, x.rows - start));
      const OutBlock workspace = responses.top(block.rows);
      network_.forward(w, block, workspace, network_.last());
      for (int i = 0; i < block.rows; ++i) target(i, 0) = (y[start + i] - target_.offset) / target_.scale;
      tally += kernel::link(link_, network_.layer_in(workspace, network_.last()), target.data,
                            data().class_weights.data());
      if (gradient != nullptr) backward(w, block, workspace, errors.top(block.rows), gradient);
    }
    tally.loss *= target_.scale * target_.scale;  // reported in the target's own units
    return tally;
  }

  // δ(l − 1) = δ(l)·W(l)ᵀ ∘ f′. Each layer's δ takes the place of its responses once those have served.
  void backward(const Vector& w, Block x, OutBlock workspace, OutBlock errors, double* gradient) const {
    Vector transposed;
    for (int layer = network_.last(); layer > 1; --layer) {
      const OutBlock delta = network_.layer_in(workspace, layer);
      const OutBlock below = network_.layer_in(workspace, layer - 1);
      add_slopes(below, delta, gradient + network_.bias_of(layer));
      transposed.assign(static_cast<size_t>(below.cols) * (delta.cols + 1), 0);
      for (int unit = 0; unit < delta.cols; ++unit) {
        const double* links = &w[network_.bias_of(layer, unit) + 1];
        for (int j = 0; j < below.cols; ++j) transposed[j * (delta.cols + 1) + unit + 1] = links[j];
      }
      kernel::affine(delta, transposed.data(), errors);
      kernel::backpropagate(network_.activation, below, errors);
    }
    add_slopes(x, network_.layer_in(workspace, 1), gradient);
  }

  Network network_;
  Link link_;
  Scale target_;
};

std::unique_ptr<Trainer> start_network(const DatasetPtr& data, const Settings& settings) {
  Vector start = random_weights(Network(*data, settings), settings.seed);
  place_start(settings, start);
  return start_descent(network_objective(data, settings), settings, start);
}

void declare_network(Settings& settings, const Dataset& data) {
  // A small network can be drawn whole, and its tanh neurons give smooth boundaries. Real tables need more.
  const bool small = is_small(data) && data.encoding.inputs.size() <= 40;
  const bool shallow = !small && data.classifies();
  settings.add({.name = "layers",
                .label = Tr::tr("Hidden layers"),
                .help = Tr::tr("How many layers of neurons lie between the features and the output."),
                .role = Role::Complexity,
                .default_value = shallow ? 1.0 : 2,
                .valid = {1, 6},
                .slider = {1, 6},
                .whole = true,
                .flexibility = 1});
  settings.add({.name = "neurons",
                .label = Tr::tr("Neurons"),
                .help = Tr::tr("How many neurons each hidden layer has."),
                .role = Role::Complexity,
                .default_value =
                    small ? 12.0 : (shallow && data.train.features.cols <= 300 ? 100 : (shallow ? 64 : 32)),
                .valid = {1, 512},
                .slider = {1, small ? 64.0 : 256},
                .whole = true,
                .logarithmic = true,
                .flexibility = 1});
  settings.add_choice({.name = "activation",
                       .label = Tr::tr("Activation"),
                       .help = Tr::tr("What a neuron does to its weighted sum. ReLU gives boundaries with "
                                      "corners, the others smooth ones."),
                       .role = Role::Constraint,
                       .choices = activation_names(),
                       .default_value = static_cast<double>(small ? Activation::Tanh : Activation::Relu)});
  const QString method =
      add_optimizer(settings, {"adam", "momentum", "batch", "sgd", "minibatch", "adagrad", "rmsprop"});
  const bool whole_table = method == "momentum" || method == "batch";
  settings.add(rate_parameter(method == "adam" || method == "rmsprop" || method == "sgd"
                                  ? (small ? 0.01 : 0.003)
                                  : (method == "adagrad" ? 0.05 : (data.classifies() ? 0.2 : 0.03))));
  add_beta(settings);
  // Each further feature gives the network more ways to learn the noise.
  const double restraint =
      std::min({0.1 * std::pow(data.train.features.cols, 2), data.train.size() / 40.0, 10.0});
  settings.add(lambda_parameter(shallow ? 0.3 : (data.classifies() ? std::pow(restraint / 4, 2) : restraint),
                                {1e-4, 100}));
  add_penalty(settings);
  add_batch_size(settings, data,
                 std::clamp(data.train.size() / 50, data.train.features.cols > 1000 ? 128 : 32, 256));
  settings.add(epochs_parameter(whole_table ? 10'000 : (small ? 2000 : 200)));
  Parameter tolerance = tolerance_parameter(whole_table ? 1e-6 : (small ? 1e-4 : 1e-3));
  tolerance.help =
      Tr::tr("An epoch makes progress if the objective falls this far below its best. 0 runs every epoch.");
  settings.add(tolerance);
  settings.add({.name = "patience",
                .label = Tr::tr("Patience"),
                .help = Tr::tr("Training has converged after this many epochs in a row without progress."),
                .role = Role::Patience,
                .default_value = small || whole_table
                                     ? std::clamp(std::round(5e4 / data.train.size()), 10.0, 100.0)
                                     : std::clamp(std::round(2e4 / data.train.size()), 3.0, 5.0),
                .valid = {1, 1e7},
                .slider = {1, 1000},
                .whole = true,
                .logarithmic = true,
                .rare = true});
  add_shuffle(settings, !whole_table);
  add_start(settings, Network(data, settings).size());
}

}  // namespace

std::shared_ptr<Objective> network_objective(const DatasetPtr& data, const Settings& settings) {
  return std::make_shared<NetworkObjective>(data, settings, Network(*data, settings));
}

Algorithm mlp_algorithm() {
  return {
      .name = "mlp",
      .title = Tr::tr("Neural network"),
      .help = Tr::tr("Layers of neurons, each a weighted sum of the layer before, bent by an activation. The "
                     "first layer draws straight lines, and later ones combine them into any shape. "
                     "Back-propagation finds how every weight should move."),
      .main_parameter = "learning-rate",
      .epoch_name = Tr::tr("epoch"),
      .declare = declare_network,
      .start = start_network,
      .estimator = network_estimator,
      .objective = network_objective};
}

}  // namespace sx
