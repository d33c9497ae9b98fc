// k nearest neighbours. There is nothing to fit, so each step predicts the next held-out row.
#include "core/math/job.h"
#include "core/models/catalog.h"
#include "core/models/neighbours/knn_model.h"
#include "core/models/sklearn/estimator.h"
#include "core/notes/training.h"

namespace sx {
namespace {

class KnnTrainer final : public Trainer {
 public:
  KnnTrainer(const DatasetPtr& data, const Settings& settings)
      : model_(std::make_shared<KnnModel>(data, settings)),
        queries_(data->test.size() > 0 ? &data->test : &data->train) {}

  [[nodiscard]] int64_t epoch_limit() const override { return queries_->size(); }

  void advance(const Steps& steps) override {
    const int row = static_cast<int>(steps.epoch);
    Archive::require(steps.epoch < queries_->size());  // only a damaged timeline runs past the last row
    so_far_ +=
        tally_of(predict_one(*model_, queries_->features.row(row)), queries_->y() + row, 1, model_->loss());
    done_ = row + 1;
  }

  void exchange(Archive& archive) override {
    archive.numbers({{"rows", &done_}, {"loss", &so_far_.loss}, {"correct", &so_far_.correct}});
    Archive::require(done_ >= 0 && done_ <= queries_->size() && done_ == std::floor(done_));
  }

  [[nodiscard]] bool converged() const override { return done_ == queries_->size(); }
  [[nodiscard]] bool demonstrates() const override { return true; }
  [[nodiscard]] ModelPtr model() const override { return model_; }

  // The running score of the rows predicted so far.
  [[nodiscard]] Score score(const Rows& rows) const override {
    if (&rows != queries_ || done_ == 0) return {};
    const double whole = rows.size() / done_;
    return score_of({so_far_.loss * whole, 0, so_far_.correct * whole}, rows, model_->classes() > 0);
  }

  [[nodiscard]] StepRecord last_step() const override {
    if (done_ == 0)
      return {{}, {}, [] {
                return Explanation{{Tr::tr("There is nothing to train. Each step takes one row and lets its "
                                           "k nearest training rows vote.")},
                                   {},
                                   {}};
              }};
    const int row = static_cast<int>(done_) - 1;
    Explanation explanation = model_->explain(queries_->features.row(row));
    explanation.lines.prepend(
        Tr::tr("Row %1 is in truth “%2”.")
            .arg(QString::number(queries_->ids[row] + 1), model_->data().target_label(queries_->y()[row])));
    Overlays overlays = explanation.overlays;
    std::get<Links>(overlays[0]).from_row = queries_->ids[row];
    overlays.emplace_back(MarkedRows{{queries_->ids[row]}});
    return {{}, overlays, [explanation] { return explanation; }};
  }

 private:
  std::shared_ptr<const KnnModel> model_;
  const Rows* queries_;
  Tally so_far_;
  double done_ = 0;
};

struct Tallies : std::vector<Tally> {
  using vector::vector;
  Tallies& operator+=(const Tallies& other) {
    for (size_t i = 0; i < size(); ++i) (*this)[i] += other[i];
    return *this;
  }
};

// One search for the largest k serves every smaller one. `values` ascend.
std::vector<Score> scores_over_k(const DatasetPtr& data, const Settings& settings, const Vector& values,
                                 const Rows& rows, bool leave_out) {
  const KnnModel model(data, settings);
  std::atomic<int> done{0};
  const auto tallies = parallel_sum<Tallies>(rows.size(), kBlockRows, [&](int first, int count) {
    Tallies part(values.size());
    const auto found = model.find(rows.features.slice(first, count), static_cast<int>(values.back()),
                                  leave_out ? first : -1);
    Ballot ballot = model.ballot();
    const Prediction said(1, model.classes());
    for (int i = first; i < first + count; ++i) {
      const std::vector<Neighbour>& neighbours = found[i - first];
      ballot.clear();
      for (int v = 0, used = 0; v < length(values); ++v) {
        while (used < values[v] && used < length(neighbours)) ballot.add(neighbours[used++]);
        ballot.write(said, 0);
        part[v] += tally_of(said, rows.y() + i, 1, model.loss());
      }
    }
    report_progress(static_cast<double>(done += count) / rows.size());
    return part;
  });
  std::vector<Score> scores;
  for (const Tally& tally : tallies) scores.push_back(score_of(tally, rows, data->classifies()));
  return scores;
}

void declare_knn(Settings& settings, const Dataset& data) {
  const double rows = data.train.size();
  const double k =
      settings.add({.name = "k",
                    .label = Tr::tr("Neighbours k"),
                    .help = Tr::tr("How many of the nearest training rows vote. More gives a smoother map."),
                    .role = Role::Complexity,
                    .default_value = std::min(5.0, rows),
                    .valid = {1, kMostRows},
                    .slider = {1, std::min(200.0, rows)},
                    .whole = true,
                    .logarithmic = true,
                    .counts_rows = true,
                    .flexibility = -1});
  if (k > rows)
    throw Error(Note(say::kKAboveRows, k, data.train.size()).with({{"k", exact(std::min(5.0, rows))}}));
  settings.add_choice({.name = "weights",
                       .label = Tr::tr("Votes"),
                       .help = Tr::tr("Equal for every neighbour, or weighted by one over the distance."),
                       .choices = {"uniform", "distance"}});
  settings.add_choice({.name = "metric",
                       .label = Tr::tr("Distance"),
                       .help = Tr::tr("In a straight line, or summed along the axes."),
                       .choices = {"euclidean", "manhattan"}});
}

}  // namespace

Algorithm knn_algorithm() {
  return {.name = "knn",
          .title = Tr::tr("k nearest neighbours"),
          .help = Tr::tr(
              "Keeps the training rows and predicts from the k nearest: by their vote, or their mean. Small "
              "k follows every point; large k smooths. Distances depend on the units, so scaling matters."),
          .geometric = true,
          .preview_rows = 40'000,
          .main_parameter = "k",
          .epoch_name = Tr::tr("row"),
          .declare = declare_knn,
          .start = start_trainer<KnnTrainer>,
          .estimator = knn_estimator,
          .family = scores_over_k,
          .stops_early = [](const Options&) { return false; }};
}

}  // namespace sx
