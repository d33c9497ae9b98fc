#include "core/projection/agreement.h"

#include "core/math/job.h"
#include "core/notes/diagnosis.h"

namespace sx {

Note warning_of(const Agreement& agreement) {
  return agreement.value < (1 + agreement.blank) / 2 && agreement.blank < 1 ? Note(say::kUntruePicture)
                                                                            : Note();
}

Agreement agreement_of(std::span<const double> own, std::span<const double> mapped, int classes) {
  if (own.empty()) return {};
  if (classes == 0) {
    const Summary summary = summarize(own);
    const double unit = std::max({summary.deviation, 1e-6 * std::abs(summary.mean), 1e-300});
    double error = 0;
    for (size_t i = 0; i < own.size(); ++i) error += std::pow((own[i] - mapped[i]) / unit, 2) / length(own);
    return {error < 1 ? 1 - error : 0, unit > summary.deviation ? 1.0 : 0.0};
  }
  Vector rows(classes);
  Vector agreeing(classes);
  for (size_t i = 0; i < own.size(); ++i) {
    ++rows[static_cast<size_t>(own[i])];
    agreeing[static_cast<size_t>(own[i])] += own[i] == mapped[i] ? 1 : 0;
  }
  const auto predicted = static_cast<double>(classes - std::ranges::count(rows, 0));
  double sum = 0;
  for (int c = 0; c < classes; ++c) sum += rows[c] > 0 ? agreeing[c] / rows[c] : 0;
  return {sum / predicted, 1 / predicted};
}

// A row's pixel is lifted from its centre, not from the row. So the row is tried half a pixel to either side,
// and the worse answer counts.
double expected_agreement(const Model& model, const Projection& projection, const Cloud& cloud, int most) {
  const std::vector<int> sample = even_sample(cloud.size(), most);
  const auto [x, y] = cloud.fitted;
  const Viewport view{x, y, 600, 450};
  const Prediction own = predict_all(model, cloud.features_of(sample));
  Vector mapped(own.value(), own.value() + sample.size());
  const Matrix lifted(length(sample), projection.data().train.features.cols);
  for (const double side : {-0.5, 0.5}) {
    parallel_blocks(lifted.rows, kBlockRows, [&](int first, int count) {
      for (int i = first; i < first + count; ++i) {
        const Point pixel = cloud.pixel_of(sample[i], view);
        lifted.set_row(
            i, projection.features(view.from_pixel({pixel.x + side, pixel.y + (i % 2 == 0 ? side : -side)})));
      }
    });
    const Prediction said = predict_all(model, lifted);
    for (int i = 0; i < lifted.rows; ++i) {
      if (!(std::abs(said.value()[i] - own.value()[i]) <= std::abs(mapped[i] - own.value()[i])))
        mapped[i] = said.value()[i];
    }
  }
  return agreement_of({own.value(), sample.size()}, mapped, model.classes()).value;
}

}  // namespace sx
