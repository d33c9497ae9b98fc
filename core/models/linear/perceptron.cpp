// Rosenblatt's perceptron: on a wrong row, w ← w + η·y·x. One against the rest above two classes.
#include "core/math/job.h"
#include "core/models/catalog.h"
#include "core/models/descent/objective.h"
#include "core/models/linear/linear_model.h"
#include "core/models/sklearn/estimator.h"

namespace sx {
namespace {

class PerceptronTrainer final : public Trainer {
 public:
  PerceptronTrainer(DatasetPtr data, const Settings& settings)
      : data_(std::move(data)),
        by_row_(terms_by_row(*data_)),
        order_(data_->train.size(), settings),
        intercept_(settings.is_on("intercept")),
        stops_(settings.number("tolerance") > 0),
        averages_(settings.is_on("average")),
        w_(first_weights(*data_, settings)),
        before_(w_),
        lag_(averages_ ? w_.size() : 0) {
    adjust(settings);
  }

  [[nodiscard]] int steps_per_epoch() const override { return data_->train.size(); }
  [[nodiscard]] int64_t epoch_limit() const override { return epochs_; }

  void adjust(const Settings& settings) override {
    rate_ = settings.number("learning-rate");
    epochs_ = settings.whole("epochs");
  }

  void advance(const Steps& steps) override {
    const std::vector<int>& order = order_.of(steps.epoch);
    if (steps.first == 0) mistakes_ = 0;
    for (int i = steps.first; i < steps.first + steps.count; ++i) {
      if (i % 4096 == 0) check_cancelled();
      if (i + 12 < length(order)) prefetch_row(by_row_, order[i + 12]);
      visit(order[i]);
    }
  }

  void exchange(Archive& archive) override {
    archive.fixed("weights", w_);
    archive.fixed("before", before_);
    archive.resizable("log", log_);
    if (averages_) archive.fixed("lag", lag_);
    if (averages_) archive.numbers({{"visits", &visits_}});
    archive.numbers({{"updates", &updates_}, {"mistakes", &mistakes_}, {"row", &row_}, {"moved", &moved_}});
    Archive::require(row_ >= -1 && row_ < steps_per_epoch() && log_.size() % kEntry == 0 &&
                     (updates_ == 0) == log_.empty());
    for (size_t i = 0; i < log_.size(); i += kEntry) {
      Archive::require(log_[i] >= 0 && log_[i] < steps_per_epoch() && log_[i + 1] >= 0 &&
                       log_[i + 1] < outputs_for(*data_));
    }
  }

  [[nodiscard]] bool converged() const override { return stops_ && row_ >= 0 && mistakes_ == 0; }
  [[nodiscard]] bool diverged() const override {
    return !std::ranges::all_of(w_, [](double v) { return std::abs(v) < 1e150; });
  }
  [[nodiscard]] bool moved() const override { return moved_ == 1; }
  [[nodiscard]] ModelPtr model() const override {
    Vector weights = w_;
    if (averages_ && visits_ > 0) kernel::add_scaled(-1 / visits_, lag_.data(), length(lag_), weights.data());
    return std::make_shared<LinearModel>(data_, Loss::Perceptron, std::move(weights));
  }

  [[nodiscard]] StepRecord last_step() const override {
    StepRecord record{Tr::tr("updates: %1").arg(grouped(static_cast<qint64>(updates_)))};
    const int output = log_.empty() ? 0 : static_cast<int>(log_[log_.size() - kEntry + 1]);
    const auto of_output = [&](const Vector& all) {
      return Vector(all.begin() + output * width(), all.begin() + (output + 1) * width());
    };
    if (data_->terms.identity)
      record.overlays.emplace_back(NormalArrow{of_output(w_), moved() ? of_output(before_) : Vector()});
    if (row_ >= 0) record.overlays.emplace_back(MarkedRows{{data_->train.ids[static_cast<int>(row_)]}});
    record.explain = [explanation = describe(output)] { return explanation; };
    return record;
  }

 private:
  static constexpr size_t kEntry = 4;  // a log entry: row, output, score, η·y

  [[nodiscard]] int width() const { return data_->terms.size() + 1; }
  [[nodiscard]] const double* row_terms(int row) const { return by_row_.col(row) + 1; }

  void visit(int row) {
    const int outputs = outputs_for(*data_);
    const int label = static_cast<int>(by_row_(width(), row));
    const double* x = row_terms(row);
    row_ = row;
    moved_ = 0;
    for (int k = 0; k < outputs; ++k) {
      double* w = w_.data() + static_cast<ptrdiff_t>(k) * width();
      const bool positive = label == (outputs == 1 ? 1 : k);
      const double score = width() > 16 ? w[0] + kernel::dot(x, w + 1, width() - 1)
                                        : std::inner_product(x, x + width() - 1, w + 1, w[0]);
      if ((score >= 0) == positive) continue;
      std::copy_n(w, width(), before_.begin() + static_cast<ptrdiff_t>(k) * width());
      const double step = (positive ? rate_ : -rate_) * data_->class_weights[label];
      if (intercept_) w[0] += step;
      for (int j = 1; j < width(); ++j) w[j] += step * x[j - 1];
      const int first = intercept_ ? 0 : 1;
      if (averages_)
        kernel::add_scaled(visits_ * step, x - 1 + first, width() - first, &lag_[k * width() + first]);
      if (log_.size() >= kEntry * kExplainedRows)
        log_.erase(log_.begin(), log_.begin() + kEntry * kExplainedRows / 2);
      log_.insert(log_.end(), {row_, static_cast<double>(k), score, step});
      moved_ = 1;
      ++updates_;
      ++mistakes_;
    }
    ++visits_;
  }

  [[nodiscard]] Explanation describe(int output) const {
    Explanation result{{Tr::tr("On a wrong row, w ← w + η·y·x.")}, {}, {}};
    if (averages_) result.lines << Tr::tr("The model is the average of w over every row visited so far.");
    if (row_ < 0) return result;
    const int row = static_cast<int>(row_);
    const QString number = QString::number(data_->train.ids[row] + 1);
    const QString name = data_->target_label(data_->train.y()[row]);
    if (moved()) {
      result.lines << Tr::tr("Row %1 is “%2” but scored %3, so η·y = %4.")
                          .arg(number, name, brief(log_[log_.size() - 2]), brief(log_.back()));
      Grid grid{{weight_heading(*data_), Tr::tr("before"), "x", "η·y·x", Tr::tr("after")}, {}};
      for (int j = intercept_ ? 0 : 1; j < std::min(width(), kExplainedRows); ++j) {
        const int i = output * width() + j;
        const double x = j == 0 ? 1 : row_terms(row)[j - 1];
        grid.rows.push_back(
            {weight_label(*data_, i), brief(before_[i]), brief(x), brief(log_.back() * x), brief(w_[i])});
      }
      result.grids.push_back(grid);
    } else {
      result.lines << Tr::tr("Row %1 is “%2” and on the right side, so nothing changes.").arg(number, name);
    }
    Grid log{{Tr::tr("update"), Tr::tr("row"), Tr::tr("score"), "η·y"}, {}};
    auto update = static_cast<qint64>(updates_);
    for (size_t end = log_.size(); end > 0; end -= kEntry) {
      log.rows.push_back({grouped(update--),
                          QString::number(data_->train.ids[static_cast<int>(log_[end - kEntry])] + 1),
                          brief(log_[end - 2]), brief(log_[end - 1])});
    }
    result.grids.push_back(log);
    return result;
  }

  DatasetPtr data_;
  Block by_row_;
  RowOrder order_;
  bool intercept_;
  bool stops_;
  bool averages_;
  double rate_ = 0;
  int epochs_ = 0;

  Vector w_, before_, log_;
  Vector lag_;  // each update times the visits before it, so that the average is w − lag / visits
  double visits_ = 0;
  double updates_ = 0;
  double mistakes_ = 0;  // in this epoch
  double row_ = -1;
  double moved_ = 0;
};

// Σ max(0, −y·z), which the rule descends one row at a time. Only its value is ever asked for.
class PerceptronObjective final : public Objective {
 public:
  PerceptronObjective(const DatasetPtr& data, const Settings& settings)
      : Objective(data, settings, Vector(static_cast<size_t>(data->terms.size() + 1) * outputs_for(*data))) {}

  [[nodiscard]] ModelPtr model(const Vector& w) const override {
    return std::make_shared<LinearModel>(shared_data(), Loss::Perceptron, w);
  }
  [[nodiscard]] QString label(int index) const override { return weight_label(data(), index); }

 private:
  Tally accumulate(const Vector& w, Block x, const double* y, double* /*gradient*/) const override {
    Tally tally = perceptron_tally(affine_of(x, w), y);
    tally.weighted = tally.loss;
    return tally;
  }
};

std::shared_ptr<Objective> perceptron_objective(const DatasetPtr& data, const Settings& settings) {
  return std::make_shared<PerceptronObjective>(data, settings);
}

void declare_perceptron(Settings& settings, const Dataset& data) {
  settings.add(rate_parameter(1));
  const bool averages =
      settings.add_switch({.name = "average",
                           .label = Tr::tr("Average"),
                           .help = Tr::tr("Predict with the average of all the weights so far, which settles "
                                          "even where no line separates the classes.")},
                          !is_small(data));
  // An average is steady after some 50,000 visits.
  settings.add(epochs_parameter(averages ? std::clamp(50'000 / data.train.size(), 3, 20) : 100));
  Parameter tolerance = tolerance_parameter(1);
  tolerance.shown = false;  // all that matters is whether it is 0, which runs on after a clean epoch
  settings.add(tolerance);
  add_init(settings);
  add_start(settings, (data.terms.size() + 1) * outputs_for(data));
  add_shuffle(settings, true);
  add_intercept(settings);
}

}  // namespace

Algorithm perceptron_algorithm() {
  return {.name = "perceptron",
          .title = Tr::tr("Perceptron"),
          .help = Tr::tr("Looks at one row at a time. When the row is on the wrong side, it adds the row to "
                         "the weight vector, which turns the boundary towards it. If a straight line can "
                         "separate the classes it finds one; if none can, it never settles."),
          .only = Task::Classify,
          .linear = true,
          .geometric = true,
          .main_parameter = "learning-rate",
          .epoch_name = Tr::tr("epoch"),
          .declare = declare_perceptron,
          .start = start_trainer<PerceptronTrainer>,
          .estimator = perceptron_estimator,
          .objective = perceptron_objective};
}

}  // namespace sx
