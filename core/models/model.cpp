#include "core/models/model.h"

#include "core/math/job.h"
#include "core/math/solve.h"

namespace sx {

Prediction Prediction::slice(int first, int count) const {
  Prediction part = *this;
  static_cast<OutBlock&>(part.cells_) = cells_.slice(first, count);
  return part;
}

Vector Sheet::at(double i, double j) const {
  Vector point(origin.size());
  for (int f = 0; f < length(point); ++f) point[f] = at(i, j, f);
  return point;
}

bool Sheet::square() const {
  return std::abs(dot(across, down)) <= 1e-14 * std::sqrt(dot(across, across)) * std::sqrt(dot(down, down));
}

QString loss_name(Loss loss) {
  switch (loss) {
    case Loss::Squared: return Tr::tr("Mean squared error");
    case Loss::Log: return Tr::tr("Log loss");
    case Loss::Brier: return Tr::tr("Brier score");
    case Loss::Perceptron: return Tr::tr("Perceptron loss");
    case Loss::Hinge: return Tr::tr("Hinge loss");
    case Loss::None: break;
  }
  return {};
}

Score score_of(const Tally& tally, const Rows& rows, bool classifies) {
  if (rows.size() == 0) return {};
  // A held-out row far from the rest can overflow a squared error.
  constexpr double kWorst = 1e300;
  const double loss = tally.loss / rows.size() < kWorst ? tally.loss / rows.size() : kWorst;
  if (classifies) return {tally.correct / rows.size(), loss};
  // A constant target has no variance to explain: the fit is either perfect or worthless.
  const double perfect = loss <= 1e-24 * rows.y()[0] * rows.y()[0] ? 1 : 0;
  return {rows.target_variance > 0 ? 1 - std::min(loss / rows.target_variance, kWorst) : perfect, loss};
}

void Model::predict_band(const Sheet& sheet, const Band& band) const {
  const Matrix points(kBlockRows, length(sheet.origin));
  const Prediction out(kBlockRows, classes());
  for (int j = 0; j < band.value.cols; ++j) {
    check_cancelled();
    for (int first = 0; first < band.value.rows; first += kBlockRows) {
      const int count = std::min(kBlockRows, band.value.rows - first);
      for (int f = 0; f < points.cols; ++f) {
        const double start = sheet.at(0, band.top + j, f);
        const double step = sheet.across[f];
        double* column = points.col(f);
        for (int i = 0; i < count; ++i) column[i] = start + (first + i) * step;
      }
      predict(points.top(count), out.slice(0, count));
      std::copy_n(out.value(), count, band.value.col(j) + first);
      std::copy_n(out.lead(), count, band.lead.col(j) + first);
    }
  }
}

void Model::predict_patch(const Patch& patch, const Prediction& out) const {
  patch.blend(patch.own_rows(),
              [&](int first, Block features) { predict(features, out.slice(first, features.rows)); });
}

Tally Model::tally(const Rows& rows) const {
  return tally_of(predict_all(*this, rows.features), rows.y(), rows.size(), loss_);
}

int shared_rows(const Model& model, int rows) {
  return std::clamp(blocks_of(rows, 2 * thread_count() * kBlockRows) * kBlockRows, kBlockRows,
                    model.block_rows());
}

Prediction predict_all(const Model& model, Block features) {
  const Prediction out(features.rows, model.classes());
  const int size = shared_rows(model, features.rows);
  parallel_for_with_progress(blocks_of(features.rows, size), [&](int block) {
    const int first = block * size;
    const int count = std::min(size, features.rows - first);
    model.predict(features.slice(first, count), out.slice(first, count));
  });
  return out;
}

Prediction predict_one(const Model& model, const Vector& features) {
  const Prediction out(1, model.classes());
  model.predict(Matrix::of_row(features), out);
  return out;
}

Tally tally_of(const Prediction& prediction, const double* y, int rows, Loss loss) {
  Tally tally;
  const Block support = prediction.support();
  for (int i = 0; i < rows; ++i) {
    const double error = prediction.value()[i] - y[i];
    tally.correct += error == 0 ? 1 : 0;
    if (loss == Loss::Squared) {
      tally.loss += error * error;
    } else if (loss == Loss::Log) {
      if (y[i] < support.cols) tally.loss -= std::log(std::max(support(i, static_cast<int>(y[i])), 1e-300));
    } else {
      // Halved, so that with two classes it is the familiar (p − y)².
      for (int c = 0; c < support.cols; ++c)
        tally.loss += std::pow(support(i, c) - (c == y[i] ? 1 : 0), 2) / 2;
    }
  }
  return tally;
}

OutBlock score_block(const Prediction& out, int rows, Link link) {
  if (link == Link::Squared) return {out.value(), rows, 1, 0};
  return out.support().slice(0, rows).columns(0, link == Link::Logistic ? 1 : out.support().cols);
}

void finish_scores(const Prediction& out, int rows, Link link) {
  if (link == Link::Squared) return;
  const OutBlock support = out.support().slice(0, rows);
  if (link == Link::Logistic) kernel::sign_and_lead(support.data, rows, out.value(), out.lead());
  kernel::probabilities(link, support);
  if (link == Link::Softmax) kernel::leader(support, out.value(), out.lead());
}

Scale target_scale(const Dataset& data) {
  if (data.classifies()) return {};
  return data.cached([&] {
    const Summary summary = summarize({data.train.y(), data.train.ids.size()});
    return Scale{.offset = summary.mean, .scale = summary.deviation > 0 ? summary.deviation : 1};
  });
}

void restore_units(const Scale& target, double* values, int count) {
  std::transform(values, values + count, values,
                 [target](double v) { return target.offset + target.scale * v; });
}

std::vector<std::vector<int>> rows_by_class(const Dataset& data) {
  std::vector<std::vector<int>> members(data.classes);
  for (int row = 0; data.classifies() && row < data.train.size(); ++row)
    members[static_cast<int>(data.train.y()[row])].push_back(row);
  return members;
}

const Vector& class_priors(const Dataset& data) {
  return data.cached([&] {
    Vector shares(data.classes);
    for (int row = 0; data.classifies() && row < data.train.size(); ++row)
      ++shares[static_cast<int>(data.train.y()[row])];
    const double total = std::inner_product(shares.begin(), shares.end(), data.class_weights.begin(), 0.0);
    for (int c = 0; c < data.classes; ++c)
      shares[c] = std::max(1e-100, shares[c] * data.class_weights[c] / total);
    return shares;
  });
}

Link link_for(const Dataset& data) {
  if (!data.classifies()) return Link::Squared;
  return data.classes > 2 ? Link::Softmax : Link::Logistic;
}

}  // namespace sx
