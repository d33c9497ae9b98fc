#include "core/models/log_target.h"

#include "core/models/wrapped_model.h"

namespace sx {
namespace {

class ExponentModel final : public WrappedModel {
 public:
  using WrappedModel::WrappedModel;

  void predict(Block features, const Prediction& out) const override {
    inner_->predict(features, out);
    std::transform(out.value(), out.value() + features.rows, out.value(),
                   [](double v) { return std::exp(std::min(v, 300.0)); });
  }
  // A tube about the logarithm has no one width here.
  [[nodiscard]] Overlays overlays() const override {
    Overlays all = inner_->overlays();
    std::erase_if(all, [](const Overlay& overlay) { return std::holds_alternative<Tube>(overlay); });
    return all;
  }

  [[nodiscard]] Graph graph(int most) const override {
    Graph graph = inner_->graph(most);
    for (Graph::Node& node : graph.nodes) {
      if (!std::isnan(node.amount)) node.value = brief(node.amount = std::exp(node.amount));
      node.impurity = kNaN;  // it is of the logarithm
    }
    return graph;
  }
  [[nodiscard]] Explanation explain(const Vector& features) const override {
    Explanation explanation = inner_->explain(features);
    explanation.lines << Tr::tr("That is the logarithm. In the file's units it is %1.")
                             .arg(brief(*predict_one(*this, features).value()));
    return explanation;
  }
};

class LogarithmTrainer final : public Trainer {
 public:
  LogarithmTrainer(DatasetPtr data, std::unique_ptr<Trainer> inner)
      : data_(std::move(data)), inner_(std::move(inner)) {}

  [[nodiscard]] int steps_per_epoch() const override { return inner_->steps_per_epoch(); }
  [[nodiscard]] int64_t epoch_limit() const override { return inner_->epoch_limit(); }
  void advance(const Steps& steps) override {
    inner_->advance(steps);
    if (!demonstrates()) return;
    const auto row = static_cast<int>(steps.epoch);
    squares_ += std::pow(*predict_one(*model(), shown().features.row(row)).value() - shown().y()[row], 2);
    rows_ = row + 1;
  }
  void adjust(const Settings& settings) override { inner_->adjust(settings); }
  void exchange(Archive& archive) override {
    inner_->exchange(archive);
    if (demonstrates()) archive.numbers({{"shown_rows", &rows_}, {"shown_squares", &squares_}});
  }

  [[nodiscard]] bool converged() const override { return inner_->converged(); }
  [[nodiscard]] bool diverged() const override { return inner_->diverged(); }
  [[nodiscard]] bool stalled() const override { return inner_->stalled(); }
  [[nodiscard]] bool moved() const override { return inner_->moved(); }
  [[nodiscard]] bool instant() const override { return inner_->instant(); }
  [[nodiscard]] bool closed_form() const override { return inner_->closed_form(); }
  [[nodiscard]] bool demonstrates() const override { return inner_->demonstrates(); }

  [[nodiscard]] ModelPtr model() const override {
    // The same model stays the same object, since that is how the window knows that nothing has changed.
    if (ModelPtr now = inner_->model(); now != last_inner_)
      last_ = std::make_shared<ExponentModel>(data_, last_inner_ = std::move(now));
    return last_;
  }
  [[nodiscard]] Score score(const Rows& rows) const override {
    if (!demonstrates()) return Trainer::score(rows);
    return &rows == &shown() && rows_ > 0 ? score_of({squares_ * rows.size() / rows_}, rows, false) : Score{};
  }
  [[nodiscard]] StepRecord last_step() const override { return inner_->last_step(); }
  [[nodiscard]] Notes notes() const override { return inner_->notes(); }

 private:
  // The rows that a demonstration predicts, one to an epoch.
  [[nodiscard]] const Rows& shown() const { return data_->test.size() > 0 ? data_->test : data_->train; }

  DatasetPtr data_;
  std::unique_ptr<Trainer> inner_;
  mutable ModelPtr last_inner_, last_;
  double rows_ = 0, squares_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> start_on_logarithm(const Algorithm& algorithm, const DatasetPtr& data,
                                            const Settings& settings) {
  return std::make_unique<LogarithmTrainer>(data, algorithm.start({data, &data->as_fitted()}, settings));
}

}  // namespace sx
