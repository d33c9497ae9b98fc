// Hierarchical clustering. The whole dendrogram is found at once, and each step shows one merge.
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/unsupervised/linkage.h"
#include "core/models/unsupervised/starts.h"
#include "core/notes/training.h"

namespace sx {
namespace {

double height_after(const Dendrogram& tree, int merges) {
  return merges > 0 ? tree.merges[merges - 1].height : 0;
}

class HierarchyModel final : public ClusterModel {
 public:
  HierarchyModel(DatasetPtr data, const Dendrogram& tree, int merges, bool finished)
      : ClusterModel(std::move(data), tree.rows() - merges),
        tree_(&tree),
        merges_(merges),
        finished_(finished) {}

  [[nodiscard]] Criterion criterion() const override {
    return {"height", Tr::tr("Height"), height_after(*tree_, merges_)};
  }
  [[nodiscard]] const Dendrogram* dendrogram() const override { return tree_; }
  [[nodiscard]] double cost() const override {
    return 1.0 * data().train.size() * data().train.features.cols;
  }

  [[nodiscard]] Explanation explain(const Vector& features) const override {
    const int row = data().train.ids[training_index(data()).nearest(Matrix::of_row(features), 1)[0][0].index];
    return {{Tr::tr("It takes the cluster of the nearest row, which is %1.").arg(row_name(data(), row))},
            {},
            {Links{features, {row}}}};
  }

 private:
  void assign(Block features, const Prediction& out) const override {
    const std::vector<int>& clusters = clustering()->of_row;
    for (int i = 0; const std::vector<Neighbour>& near : training_index(data()).nearest(features, 1))
      out.value()[i++] = clusters[near[0].index];
    std::fill_n(out.lead(), features.rows, 1);
  }

  [[nodiscard]] Clustering cluster_rows() const override {
    std::vector<int> numbers = tree_->numbers;
    if (!finished_) std::fill_n(numbers.begin(), tree_->rows(), kUnreached);
    for (int m = merges_ - 1; m >= 0; --m)
      numbers[tree_->merges[m].larger] = numbers[tree_->merges[m].smaller] = numbers[tree_->rows() + m];
    numbers.resize(tree_->rows());
    return {count(), numbers};
  }

  const Dendrogram* tree_;  // the dataset keeps it
  int merges_;
  bool finished_;
};

class HierarchyTrainer final : public Trainer {
 public:
  HierarchyTrainer(DatasetPtr data, const Settings& settings)
      : data_(std::move(data)),
        linkage_(settings.whole("linkage")),
        tree_(&data_->cached(
            [this] { return dendrogram_of(data_->train.features, static_cast<Linkage>(linkage_)); },
            linkage_)),
        limit_(tree_->rows() - settings.whole("clusters")) {}

  [[nodiscard]] int64_t epoch_limit() const override { return limit_; }
  void advance(const Steps& /*steps*/) override { done_ = std::min(done_ + 1, 1.0 * limit_); }
  void exchange(Archive& archive) override {
    archive.numbers({{"merges", &done_}});
    Archive::require(done_ >= 0 && done_ <= limit_);
  }
  [[nodiscard]] bool converged() const override { return done_ == limit_; }
  [[nodiscard]] bool instant() const override { return true; }
  [[nodiscard]] ModelPtr model() const override {
    return std::make_shared<HierarchyModel>(data_, *tree_, static_cast<int>(done_), converged());
  }
  [[nodiscard]] Score score(const Rows& /*rows*/) const override {
    return Criterion{.value = height_after(*tree_, static_cast<int>(done_))}.score();
  }

  [[nodiscard]] StepRecord last_step() const override {
    const int done = static_cast<int>(done_);
    StepRecord record{Tr::tr("clusters: %1").arg(grouped(tree_->rows() - done))};
    Explanation result{
        {QStringList{
            Tr::tr("Each step merges the two clusters whose union adds least to the sum of squares."),
            Tr::tr("Each step merges the two clusters whose nearest rows are nearest."),
            Tr::tr("Each step merges the two clusters whose furthest rows are nearest."),
            Tr::tr("Each step merges the two clusters whose rows are nearest on average.")}[linkage_]},
        {},
        {}};
    const auto name = [&](int node) {
      return node < tree_->rows() ? row_title(*data_, data_->train.ids[node])
                                  : Tr::tr("%1 rows").arg(grouped(tree_->size_of(node)));
    };
    if (done > 0) {
      Grid grid{{Tr::tr("merge"), Tr::tr("larger part"), Tr::tr("smaller part"), Tr::tr("height")}, {}};
      for (int m = done - 1; m >= std::max(0, done - 12); --m)
        grid.rows.push_back({grouped(m + 1), name(tree_->merges[m].larger), name(tree_->merges[m].smaller),
                             brief(tree_->merges[m].height)});
      result.grids.push_back(grid);
      std::vector<int> rows = tree_->rows_under(tree_->rows() + done - 1);
      for (int& row : rows) row = data_->train.ids[row];
      record.overlays.emplace_back(MarkedRows{rows});
    }
    if (done + 1 < tree_->rows())
      result.lines
          << Tr::tr("The next merge would be at a height of %1.").arg(brief(tree_->merges[done].height));
    record.explain = [result] { return result; };
    return record;
  }

 private:
  DatasetPtr data_;
  int linkage_;
  const Dendrogram* tree_;
  int limit_;
  double done_ = 0;
};

void declare_hierarchy(Settings& settings, const Dataset& data) {
  add_clusters(settings, data, kMostClasses);
  const double linkage =
      settings.add({.name = "linkage",
                    .label = Tr::tr("Linkage"),
                    .help = Tr::tr("The distance between two clusters. Ward and complete give compact "
                                   "clusters; single follows chains of rows."),
                    .role = Role::Method,
                    .choices = {"ward", "single", "complete", "average"}});
  if (const int most = most_rows_to_merge(static_cast<Linkage>(linkage), data.train.features.cols);
      data.train.size() > most)
    throw Error(
        Note(say::kTooManyToMerge, most, data.train.size()).with({{"model", default_model(Task::Cluster)}}));
}

}  // namespace

Algorithm hierarchy_algorithm() {
  return {
      .name = "hierarchy",
      .title = Tr::tr("Hierarchical clustering"),
      .help = Tr::tr("Starts with every row on its own and merges the two nearest clusters again and again. "
                     "The dendrogram shows every merge, so one run holds every number of clusters."),
      .only = Task::Cluster,
      .geometric = true,
      .main_parameter = "clusters",
      .epoch_name = Tr::tr("merge"),
      .declare = declare_hierarchy,
      .start = start_trainer<HierarchyTrainer>,
      .estimator = hierarchy_estimator,
      .stops_early = [](const Options&) { return false; }};
}

}  // namespace sx
