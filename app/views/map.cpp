// The rows and the model's prediction at every pixel. The window has its own, progressive, way to it.
#include "app/map/frame_builder.h"
#include "app/map/surroundings.h"
#include "app/views/catalog.h"
#include "app/views/view.h"

namespace sx {
namespace {

Drawing draw(const ViewInput& input) {
  Scene scene = Scene::of(*input.setup, input.index, input.runs[input.index], input.viewpoint, input.theme);
  scene.annotations = input.index == 0 ? input.annotations : Annotations{input.annotations.selection};
  scene.size = input.size;
  scene.ratio = input.ratio;
  scene.skipping = scene.playing = input.playing;
  scene.with_points = input.with_points;
  return drawing_of(input.remembered<std::map<int, FrameBuilder>>()[input.index].exact(scene, input.vector));
}

}  // namespace

View map_view() {
  return {.name = kMapView,
          .title = Tr::tr("Map"),
          .home = Home::Stage,
          .draw = draw,
          .projects = true,
          .for_each_run = true};
}

}  // namespace sx
