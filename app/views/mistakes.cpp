// For a table of pixels, the rows that the model gets wrong, the surest first.
#include "app/map/pictures.h"
#include "app/views/view.h"
#include "core/features/pixel_grid.h"

namespace sx {
namespace {

constexpr int kMostPictures = 200;

Pictures mistake_pictures(const Assessment& assessment, const Theme& theme) {
  const Dataset& data = assessment.model->data();
  const bool tested = data.test.size() > 0;
  const Rows& rows = tested ? data.test : data.train;
  const Prediction& said = (tested ? assessment.test : assessment.train).predicted;
  std::vector<int> wrong = indices(rows.size());
  std::erase_if(wrong, [&](int i) { return said.value()[i] == rows.y()[i]; });
  std::ranges::stable_sort(wrong, std::greater{}, [&](int i) { return said.lead()[i]; });
  Pictures pictures;
  for (const int i : std::span(wrong).first(std::min(length(wrong), kMostPictures)))
    pictures.emplace_back(picture_of_row(data, rows.ids[i], theme)).caption +=
        " → " + data.target_label(said.value()[i]);
  return pictures;
}

Drawing draw(const ViewInput& input) {
  const bool tested = input.data().test.size() > 0;
  const Pictures pictures = mistake_pictures(*input.assessment, input.theme);
  if (pictures.empty())
    return Drawing::saying(input.theme,
                           tested ? Tr::tr("No test row is wrong.") : Tr::tr("No training row is wrong."));
  return gallery_drawing(
      pictures,
      tested ? Tr::tr("Wrong test rows, the surest first") : Tr::tr("Wrong training rows, the surest first"),
      input.size, input.theme, {{Tr::tr("actual → predicted")}});
}

}  // namespace

View mistakes_view() {
  return {
      .name = "mistakes",
      .title = Tr::tr("Mistakes"),
      .home = Home::Errors,
      .applies = [](const ViewInput& input) { return input.data().classifies() && pixel_grid(input.data()); },
      .draw = draw,
      .judges = true};
}

}  // namespace sx
