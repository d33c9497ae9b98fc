#include "core/models/linear/linear_model.h"

#include "core/math/job.h"
#include "core/models/shapley.h"

namespace sx {
namespace {

// The point of a line nearest the centre of the data, about which its polynomial has no large cancellation.
double expansion_point(const Sheet& sheet, int line, int width) {
  double along = 0;
  double norm = 0;
  for (int f = 0; f < length(sheet.origin); ++f) {
    along -= sheet.at(0, line, f) * sheet.across[f];
    norm += sheet.across[f] * sheet.across[f];
  }
  return norm > 0 ? std::clamp(std::round(along / norm), 0.0, static_cast<double>(width)) : 0;
}

}  // namespace

Tally perceptron_tally(Block z, const double* y) {
  Tally tally;
  for (int i = 0; i < z.rows; ++i) {
    int best = 0;
    for (int k = 0; k < z.cols; ++k) {
      tally.loss += std::max(0.0, y[i] == (z.cols == 1 ? 1 : k) ? -z(i, k) : z(i, k));
      if (z(i, k) > z(i, best)) best = k;
    }
    tally.correct += (z.cols == 1 ? static_cast<int>(z(i, 0) >= 0) : best) == y[i] ? 1 : 0;
  }
  return tally;
}

LinearModel::LinearModel(DatasetPtr data, Loss loss, Vector weights)
    : Model(std::move(data), loss),
      weights_{outputs_for(this->data()), std::move(weights)},
      link_(link_for(this->data())) {}

void LinearModel::predict(Block features, const Prediction& out) const {
  const Terms& terms = data().terms;
  const Matrix expanded = terms.identity ? Matrix() : Matrix(features.rows, terms.size());
  if (!terms.identity) terms.expand(features, expanded);
  kernel::affine(terms.identity ? features : Block(expanded), weights_.values.data(),
                 score_block(out, features.rows, link_));
  finish_scores(out, features.rows, link_);
}

// Along a line of the sheet each score is a polynomial in one variable, however many terms there are.
void LinearModel::predict_band(const Sheet& sheet, const Band& band) const {
  const Terms& terms = data().terms;
  const int width = band.value.rows;
  const Prediction out(width, classes());
  const OutBlock scores = score_block(out, width, link_);
  std::vector<Vector> coefficients(weights_.outputs, Vector(terms.degree() + 1));
  Vector product;
  for (int j = 0; j < band.value.cols; ++j) {
    const double centre = expansion_point(sheet, band.top + j, width);
    const Vector base = sheet.at(centre, band.top + j);
    for (int k = 0; k < weights_.outputs; ++k) {
      std::ranges::fill(coefficients[k], 0);
      coefficients[k][0] = weights_.of(k)[0];
    }
    for (int t = 0; t < terms.size(); ++t) {
      product.assign(1, 1 / terms.list[t].scale.scale);
      for (const int f : terms.list[t].factors) {
        if (sheet.across[f] != 0) product.push_back(0);
        for (int p = length(product) - 1; p >= 0; --p)
          product[p] = product[p] * base[f] + (p > 0 ? product[p - 1] * sheet.across[f] : 0);
      }
      product[0] -= terms.list[t].scale.offset / terms.list[t].scale.scale;
      for (int k = 0; k < weights_.outputs; ++k) {
        for (int p = 0; p < length(product); ++p) coefficients[k][p] += weights_.of(k)[t + 1] * product[p];
      }
    }
    for (int k = 0; k < weights_.outputs; ++k) {
      kernel::polynomial(coefficients[k], -centre, width,
                         link_ == Link::Squared ? band.value.col(j) : scores.col(k));
    }
    if (link_ == Link::Logistic)
      kernel::sign_and_lead(scores.data, width, band.value.col(j), band.lead.col(j));
    if (link_ == Link::Softmax) {
      kernel::probabilities(link_, scores);
      kernel::leader(scores, band.value.col(j), band.lead.col(j));
    }
  }
}

void LinearModel::predict_patch(const Patch& patch, const Prediction& out) const {
  if (!data().terms.identity) return Model::predict_patch(patch, out);
  patch.blend(patch.through(weights_.values), [&](int first, Block scores) {
    const Prediction part = out.slice(first, scores.rows);
    for (int k = 0; k < scores.cols; ++k)
      std::copy_n(scores.col(k), scores.rows, score_block(part, scores.rows, link_).col(k));
    finish_scores(part, scores.rows, link_);
  });
}

FirstLayer LinearModel::first_layer() const {
  if (!data().terms.identity) return {};
  FirstLayer layer{weights_.values, {}, true};
  for (int k = 0; k < weights_.outputs; ++k)
    layer.names << (classes() > 0 ? data().labels[weights_.outputs > 1 ? k : 1].name : data().target_name());
  return layer;
}

Tally LinearModel::tally(const Rows& rows) const {
  return parallel_sum<Tally>(rows.size(), task_rows(rows.size(), 1), [&](int first, int count) {
    Tally sum;
    const Matrix scores(std::min(count, kBlockRows), weights_.outputs);
    for (int start = first; start < first + count; start += kBlockRows) {
      const OutBlock z = scores.top(std::min(kBlockRows, first + count - start));
      kernel::affine(rows.terms.slice(start, z.rows), weights_.values.data(), z);
      sum += loss() == Loss::Perceptron
                 ? perceptron_tally(z, rows.y() + start)
                 : kernel::link(link_, z, rows.y() + start, data().class_weights.data());
    }
    return sum;
  });
}

// Of two classes, the first scores 0.
Matrix LinearModel::scores(Block features) const {
  const Matrix expanded(features.rows, data().terms.size());
  data().terms.expand(features, expanded);
  const Matrix all(features.rows, classes());
  kernel::affine(expanded, weights_.values.data(),
                 all.columns(classes() - weights_.outputs, weights_.outputs));
  return all;
}

QStringList LinearModel::layer_names() const {
  return data().terms.identity ? QStringList() : QStringList{Tr::tr("%1 terms").arg(data().terms.size())};
}

std::vector<Matrix> LinearModel::layers(Block features) const {
  if (data().terms.identity) return {affine_of(features, weights_.values)};
  const Matrix terms(features.rows, data().terms.size());
  data().terms.expand(features, terms);
  return {terms, affine_of(terms, weights_.values)};
}

Matrix LinearModel::contributions(Block features, int output, const std::vector<int>& player_of,
                                  int players) const {
  const Matrix out(features.rows, players + 1);
  add_term_contributions(data(), weights_.of(output), features, player_of, out);
  return out;
}

Explanation LinearModel::explain(const Vector& features) const {
  const int output = weights_.outputs > 1 ? static_cast<int>(*predict_one(*this, features).value()) : 0;
  const double* w = weights_.of(output);
  const Vector x = data().terms.expand(Matrix::of_row(features)).row(0);
  std::vector<int> order = indices(length(x));
  std::ranges::stable_sort(order, std::greater{}, [&](int t) { return std::abs(w[t + 1] * x[t]); });
  Grid grid{{Tr::tr("term"), Tr::tr("scaled value"), Tr::tr("weight"), Tr::tr("contribution")},
            {{Tr::tr("intercept"), "1", brief(w[0]), brief(w[0])}}};
  for (const int t : std::span(order).first(std::min(length(order), kExplainedRows))) {
    grid.rows.push_back({data().term_label(t), brief(x[t]), brief(w[t + 1]), brief(w[t + 1] * x[t])});
  }
  const QString sum = brief(std::inner_product(x.begin(), x.end(), w + 1, w[0]));
  const QString line = classes() == 0 ? Tr::tr("The contributions add up to %1.").arg(sum)
                                      : Tr::tr("The contributions add up to the score %1 for “%2”.")
                                            .arg(sum, data().labels[weights_.outputs > 1 ? output : 1].name);
  return {{line}, {grid}, {}};
}

Vector first_weights(const Dataset& data, const Settings& settings) {
  const int width = data.terms.size() + 1;
  Vector weights(static_cast<size_t>(width) * outputs_for(data));
  const QString init = settings.choice("init");
  Random random(settings.seed, Stream::Weights);
  for (int i = 0; i < length(weights); ++i) {
    if (init == "ones" && i % width != 0) weights[i] = 1;
    if (init == "random" && (i % width != 0 || settings.is_on("intercept"))) weights[i] = random.uniform();
  }
  place_start(settings, weights);
  for (int i = 0; !settings.is_on("intercept") && i < length(weights); i += width) weights[i] = 0;
  return weights;
}

QString weight_label(const Dataset& data, int index) {
  const int width = data.terms.size() + 1;
  const QString term = index % width == 0 ? Tr::tr("intercept") : data.term_label(index % width - 1);
  return outputs_for(data) > 1 ? data.labels[index / width].name + ": " + term : term;
}

const Matrix& terms_by_row(const Dataset& data) {
  return data.cached([&] {
    const Block x = data.train.terms;
    const Matrix by_row(x.cols + 2, x.rows, x.cols + 2);
    parallel_blocks(x.rows, 64 * kBlockRows, [&](int first, int count) {
      for (int i = first; i < first + count; ++i) {
        double* row = by_row.col(i);
        row[0] = 1;
        for (int j = 0; j < x.cols; ++j) row[j + 1] = x(i, j);
        row[x.cols + 1] = data.train.y()[i];
      }
    });
    return by_row;
  });
}

QString weight_heading(const Dataset& data) {
  return data.preparation.scaling == Scaling::None ? Tr::tr("weight") : Tr::tr("scaled weight");
}

}  // namespace sx
