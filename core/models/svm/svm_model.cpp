#include "core/models/svm/svm_model.h"

#include "core/math/job.h"
#include "core/math/solve.h"

namespace sx {
namespace {
constexpr int kWide = SvmKernel::kWide;
constexpr int kVectorsAtOnce = 96;
constexpr int kRowsInCache = 32;
constexpr int kFewClasses = 10;  // whose duels can be kept for many points at once
}  // namespace

SvmModel::SvmModel(const DatasetPtr& data, const SvmKernel& kernel, std::vector<Duel> duels,
                   std::vector<SupportVector> vectors, double tube)
    : Model(data, data->classifies() ? Loss::Hinge : Loss::Squared),
      kernel_(kernel),
      tube_(tube),
      duels_(std::move(duels)),
      vectors_(std::move(vectors)) {
  const Block x = this->data().train.features;
  for (const SupportVector& vector : vectors_) points_.push_back(x.row(vector.row));
  if (kernel_.kind != SvmKernel::Kind::Linear) return;
  const size_t width = x.cols + 1;
  weights_.resize(duels_.size() * width);
  for (size_t duel = 0; duel < duels_.size(); ++duel) weights_[duel * width] = duels_[duel].bias;
  for (size_t v = 0; v < vectors_.size(); ++v) {
    for (const auto& [duel, beta] : vectors_[v].parts) {
      for (int f = 0; f < x.cols; ++f) weights_[duel * width + f + 1] += beta * points_[v][f];
    }
  }
}

const Matrix& SvmModel::units() const {
  std::call_once(built_, [this] {
    const bool rbf = kernel_.kind == SvmKernel::Kind::Rbf;
    const int width = data().train.features.cols + 1;
    const Matrix all(width, length(points_), width);
    for (int v = 0; v < all.cols; ++v) {
      all(0, v) = rbf ? -kernel_.gamma * dot(points_[v], points_[v]) : 1;
      if (!(all(0, v) > -1e4)) return;
      std::ranges::transform(points_[v], all.col(v) + 1,
                             [&](double x) { return (rbf ? 2 : 1) * kernel_.gamma * x; });
    }
    units_ = all;
  });
  return units_;
}

const Queries& SvmModel::queries() const {
  std::call_once(converted_, [this] {
    std::vector<int> rows;
    std::ranges::transform(vectors_, std::back_inserter(rows), &SupportVector::row);
    queries_.emplace(gather_rows(data().train.features, rows), *kernel_.single);
  });
  return *queries_;
}

void SvmModel::add_pull(int vector, const double* likeness, OutBlock f) const {
  for (const auto& [duel, beta] : vectors_[vector].parts)
    kernel::add_scaled(beta, likeness, f.rows, f.col(duel));
}

// −γ·|x − s|² = (2γ·s·x − γ·|s|²) − γ·|x|².
void SvmModel::add_vectors(int first, OutBlock sums, const double* squared_lengths, OutBlock f) const {
  for (int v = 0; v < sums.cols; ++v) {
    if (kernel_.kind == SvmKernel::Kind::Rbf) {
      kernel::add_scaled(-kernel_.gamma, squared_lengths, sums.rows, sums.col(v));
      kernel::exponential(sums.col(v), sums.rows);
    } else {
      kernel::raise(sums.col(v), sums.rows, kernel_.power);
    }
    add_pull(first + v, sums.col(v), f);
  }
}

Matrix SvmModel::biases(int rows) const {
  const Matrix f(rows, length(duels_));
  for (int duel = 0; duel < f.cols; ++duel) std::fill_n(f.col(duel), f.rows, duels_[duel].bias);
  return f;
}

Matrix SvmModel::decisions(Block features) const {
  const Matrix f = biases(features.rows);
  if (!weights_.empty()) {
    kernel::affine(features, weights_.data(), f);
    return f;
  }
  if (kernel_.single != nullptr) {
    const Panels panels(features, *kernel_.single);
    const Matrix likeness(features.rows, kVectorsAtOnce);
    for (int first = 0; first < length(vectors_); first += kVectorsAtOnce) {
      check_cancelled();
      const OutBlock some = likeness.columns(0, std::min(kVectorsAtOnce, length(vectors_) - first));
      panels.measure(queries(), first, -kernel_.gamma, some);
      for (int v = 0; v < some.cols; ++v) {
        kernel::exponential(some.col(v), some.rows);
        add_pull(first + v, some.col(v), f);
      }
    }
    return f;
  }
  if (features.cols > kWide && units().cols > 0) {
    const Vector lengths = squared_rows(features);
    const Matrix sums(features.rows, kVectorsAtOnce);
    for (int first = 0; first < units().cols; first += kVectorsAtOnce) {
      check_cancelled();
      const OutBlock some = sums.columns(0, std::min(kVectorsAtOnce, units().cols - first));
      for (int row = 0; row < f.rows; row += kRowsInCache) {
        const int count = std::min(kRowsInCache, f.rows - row);
        kernel::affine(features.slice(row, count), units().col(first), some.slice(row, count));
      }
      add_vectors(first, some, lengths.data(), f);
    }
    return f;
  }
  const Matrix likeness(features.rows, 1);
  for (size_t v = 0; v < vectors_.size(); ++v) {
    if (v % 1024 == 0) check_cancelled();
    kernel_.column(features, points_[v], likeness.data);
    add_pull(static_cast<int>(v), likeness.data, f);
  }
  return f;
}

// Bounded, so that a point whose kernel values overflow still gets an answer.
void SvmModel::score_classes(Block decisions, OutBlock scores) const {
  constexpr double kBound = 1e150;
  for (int c = 0; c < scores.cols; ++c) std::fill_n(scores.col(c), scores.rows, kBound);
  for (int duel = 0; duel < decisions.cols; ++duel) {
    for (const auto& [label, sign] :
         {std::pair(duels_[duel].negative, -1.0), std::pair(duels_[duel].positive, 1.0)}) {
      std::transform(
          scores.col(label), scores.col(label) + scores.rows, decisions.col(duel), scores.col(label),
          [by = sign](double worst, double f) { return std::min(worst, std::max(-kBound, by * f)); });
    }
  }
}

// A support is σ(score), and the lead 2σ(score) − 1 of the winner: that puts every margin at one lead.
void SvmModel::finish(Block decisions, const Prediction& out) const {
  if (classes() == 0) {
    std::transform(decisions.data, decisions.data + decisions.rows, out.value(),
                   [](double f) { return std::max(-1e150, std::min(1e150, f)); });
    return;
  }
  const OutBlock scores = out.support().slice(0, decisions.rows);
  score_classes(decisions, scores);
  kernel::leader(scores, out.value(), out.lead());
  kernel::activate(Activation::Sigmoid, scores);
  for (int i = 0; i < scores.rows; ++i)
    out.lead()[i] = std::max(0.0, 2 * scores(i, static_cast<int>(out.value()[i])) - 1);
}

void SvmModel::predict(Block features, const Prediction& out) const { finish(decisions(features), out); }

Matrix SvmModel::scores(Block features) const {
  if (classes() == 0) return decisions(features);
  const Matrix all(features.rows, classes());
  score_classes(decisions(features), all);
  return all;
}

// A support vector is drawn to its own side by its own pull. Left out, it would lose that, but regain some
// from its neighbours: the share of the pull that is lost is taken as that of the kernel which the likest of
// them lacks.
Matrix SvmModel::unseen_scores(const std::vector<int>& rows) const {
  const Block x = data().train.features;
  const Matrix features = gather_rows(x, rows);
  const Matrix f(length(rows), length(duels_));
  parallel_blocks(f.rows, kBlockRows, [&](int first, int count) {
    const Matrix some = decisions(features.slice(first, count));
    for (int duel = 0; duel < f.cols; ++duel) std::copy_n(some.col(duel), count, f.col(duel) + first);
  });
  std::vector<int> supports;
  for (const int v : even_sample(length(vectors_), 1000)) supports.push_back(vectors_[v].row);
  const Matrix others = gather_rows(x, supports);
  parallel_for(kernel_.kind == SvmKernel::Kind::Rbf ? length(vectors_) : 0, [&](int v) {
    const auto found = std::ranges::lower_bound(rows, vectors_[v].row);
    if (found == rows.end() || *found != vectors_[v].row) return;
    const Matrix likeness(others.rows, 1);
    kernel_.column(others, points_[v], likeness.data);
    double likest = 0;
    for (int i = 0; i < others.rows; ++i)
      likest = supports[i] == *found ? likest : std::max(likest, likeness(i, 0));
    for (const auto& [duel, beta] : vectors_[v].parts)
      f(static_cast<int>(found - rows.begin()), duel) -= beta * (1 - likest * likest);
  });
  const Matrix all(f.rows, classes());
  score_classes(f, all);
  return all;
}

bool SvmModel::separable_on(const Sheet& sheet) const {
  return kernel_.kind == SvmKernel::Kind::Rbf && sheet.square() && classes() <= kFewClasses &&
         std::isnormal(dot(sheet.across, sheet.across) * kernel_.gamma);
}

bool SvmModel::shares_work_on(const Sheet& sheet) const {
  return length(sheet.origin) <= (separable_on(sheet) ? kWide : 3);
}

void SvmModel::predict_patch(const Patch& patch, const Prediction& out) const {
  if (classes() > kFewClasses || (weights_.empty() && units().cols == 0) ||
      patch.size() < 2 * length(patch.used))
    return Model::predict_patch(patch, out);
  if (!weights_.empty())
    return patch.blend(patch.through(weights_),
                       [&](int first, Block f) { finish(f, out.slice(first, f.rows)); });
  Vector lengths(patch.size());
  patch.blend(patch.own_rows(),
              [&](int first, Block x) { std::ranges::copy(squared_rows(x), &lengths[first]); });
  const Matrix f = biases(patch.size());
  for (int vector = 0; vector < units().cols; vector += kVectorsAtOnce) {
    patch.blend(patch.through(units().columns(vector, std::min(kVectorsAtOnce, units().cols - vector))),
                [&](int first, OutBlock sums) {
                  add_vectors(vector, sums, &lengths[first], f.slice(first, sums.rows));
                });
  }
  finish(f, out);
}

FirstLayer SvmModel::first_layer() const {
  if (weights_.empty() || classes() > 2) return {};
  return {weights_, {classes() > 0 ? data().labels[1].name : data().target_name()}, true};
}

// On a sheet with square corners a Gaussian is a factor along the line times a factor for the line, so the
// exponentials of a support vector serve the whole band.
void SvmModel::predict_band(const Sheet& sheet, const Band& band) const {
  const double pitch = dot(sheet.across, sheet.across);
  if (!separable_on(sheet)) return Model::predict_band(sheet, band);

  const int lines = band.value.cols;
  const int duels = length(duels_);
  const Matrix f(kBlockRows, lines * duels);
  const Matrix along(kBlockRows, 2);  // the pixel's number, then its factor
  const Prediction out(kBlockRows, classes());
  const Vector corner = sheet.at(0, band.top);
  for (int first = 0; first < band.value.rows; first += kBlockRows) {
    const int count = std::min(kBlockRows, band.value.rows - first);
    std::iota(along.data, along.data + count, first);
    for (int column = 0; column < f.cols; ++column)
      std::fill_n(f.col(column), count, duels_[column % duels].bias);
    Vector offset(corner.size());
    for (size_t v = 0; v < vectors_.size(); ++v) {
      check_cancelled();
      std::ranges::transform(points_[v], corner, offset.begin(), std::minus{});
      const double foot = dot(offset, sheet.across) / pitch;
      for (size_t k = 0; k < offset.size(); ++k) offset[k] -= foot * sheet.across[k];
      kernel::gaussian(along.top(count).columns(0, 1), &foot, kernel_.gamma * pitch, along.col(1));
      for (int j = 0; j < lines; ++j) {
        double squares = 0;
        for (size_t k = 0; k < offset.size(); ++k) squares += std::pow(offset[k] - j * sheet.down[k], 2);
        if (!(kernel_.gamma * squares < 60)) continue;
        const double factor = std::exp(-kernel_.gamma * squares);
        for (const auto& [duel, beta] : vectors_[v].parts)
          kernel::add_scaled(beta * factor, along.col(1), count, f.col(j * duels + duel));
      }
    }
    for (int j = 0; j < lines; ++j) {
      finish(f.top(count).columns(j * duels, duels), out);
      std::copy_n(out.value(), count, band.value.col(j) + first);
      std::copy_n(out.lead(), count, band.lead.col(j) + first);
    }
  }
}

Tally SvmModel::tally(const Rows& rows) const {
  if (classes() == 0) return Model::tally(rows);
  return parallel_sum<Tally>(rows.size(), kBlockRows, [&](int first, int count) {
    const Prediction out(count, classes());
    score_classes(decisions(rows.features.slice(first, count)), out.support());
    kernel::leader(out.support(), out.value(), out.lead());
    Tally sum;
    for (int i = 0; i < count; ++i) {
      const int label = static_cast<int>(rows.y()[first + i]);
      if (label < classes()) sum.loss += std::max(0.0, 1 - out.support()(i, label));
      sum.correct += out.value()[i] == label ? 1 : 0;
    }
    return sum;
  });
}

QStringList SvmModel::layer_names() const {
  return kernel_.kind == SvmKernel::Kind::Linear ? QStringList() : QStringList{Tr::tr("the kernel's space")};
}

// The likeness to some of the support vectors stands for the kernel's space.
std::vector<Matrix> SvmModel::layers(Block features) const {
  std::vector<Matrix> all;
  if (!layer_names().empty()) {
    const std::vector<int> picks = even_sample(length(vectors_), 64);
    all.emplace_back(features.rows, std::max(1, length(picks)));
    for (int j = 0; j < length(picks); ++j) kernel_.column(features, points_[picks[j]], all[0].col(j));
  }
  const Matrix& out = all.emplace_back(features.rows, outputs_for(data()));
  parallel_blocks(features.rows, kBlockRows, [&](int first, int count) {
    const Matrix some = scores(features.slice(first, count));
    for (int k = 0; k < out.cols; ++k)
      std::copy_n(some.col(k + some.cols - out.cols), count, out.col(k) + first);
  });
  return all;
}

Overlays SvmModel::overlays() const {
  MarkedRows marked{{}, false, Tr::tr("support vector")};
  for (const SupportVector& vector : vectors_) marked.rows.push_back(data().train.ids[vector.row]);
  return {classes() > 0 ? Overlay(Margin{std::tanh(0.5)}) : Tube{tube_}, marked};
}

Explanation SvmModel::explain(const Vector& features) const {
  const Matrix point = Matrix::of_row(features);
  const Vector f = decisions(point).row(0);
  const int winner = classes() > 0 ? static_cast<int>(*predict_one(*this, features).value()) : 0;
  const auto advantage = [&](int duel) {
    return duels_[duel].positive == winner ? f[duel]
                                           : (duels_[duel].negative == winner ? -f[duel] : kInfinity);
  };
  const int closest = std::ranges::min(indices(length(duels_)), {}, advantage);

  struct Pull {
    int row;
    double beta, likeness;
  };
  std::vector<Pull> pulls;
  const Matrix likeness(1, 1);
  for (size_t v = 0; v < vectors_.size(); ++v) {
    kernel_.column(point, points_[v], likeness.data);
    for (const auto& [duel, beta] : vectors_[v].parts) {
      if (duel == closest) pulls.push_back({vectors_[v].row, beta, *likeness.data});
    }
  }
  std::ranges::stable_sort(pulls, std::greater{},
                           [](const Pull& p) { return std::abs(p.beta * p.likeness); });
  Grid grid{{Tr::tr("row"), classes() > 0 ? Tr::tr("class") : data().target_name(),
             classes() > 0 ? "α·y" : "α − α*", "K", Tr::tr("contribution")},
            {}};
  for (const Pull& pull : std::span(pulls).first(std::min(length(pulls), kExplainedRows))) {
    grid.rows.push_back({QString::number(data().train.ids[pull.row] + 1),
                         data().target_label(data().train.y()[pull.row]), brief(pull.beta),
                         brief(pull.likeness), brief(pull.beta * pull.likeness)});
  }
  if (classes() == 0)
    return {
        {Tr::tr("The bias %1 and the support vectors add up to %2.").arg(brief(duels_[0].bias), brief(f[0]))},
        {grid},
        {}};
  return {
      {Tr::tr(
           "The bias %1 and the support vectors add up to %2 for “%3” against “%4”. The margins are at ±1.")
           .arg(brief(duels_[closest].bias), brief(f[closest]), data().labels[duels_[closest].positive].name,
                data().labels[duels_[closest].negative].name)},
      {grid},
      {}};
}

}  // namespace sx
