// Any body in a sound envelope gives a Project that can be used, or an Error. Run it with ./dev fuzz project.
#include <QBuffer>

#include <tuple>

#include "core/project/envelope.h"
#include "core/project/numbers.h"
#include "core/project/project.h"

namespace {

void look_at(sx::Run& run) {
  const sx::SnapshotPtr shot = run.snapshot();
  const sx::Model& model = *shot->model;
  const sx::Dataset& data = model.data();
  if (shot->step.explain) shot->step.explain();
  sx::predict_all(model, data.train.features);
  std::ignore = model.explain(data.encoding.encode(data.encoding.typical()));
  std::ignore = model.overlays();
  std::ignore = model.graph();
  QBuffer out;
  out.open(QIODevice::WriteOnly);
  sx::write_history(*shot, out);
  sx::write_weights(model, out);
}

void use(const sx::Project& project) {
  std::ignore = project.setup->notes();
  sx::project_bytes(project);
  sx::Run run = project.run();
  look_at(run);
  run.seek(run.position() / 2);
  run.change(run.plan().settings);
  run.advance(2);
  look_at(run);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const QByteArrayView file(data, static_cast<qsizetype>(size));
  if (file.size() < sx::envelope::kSize) return -1;
  try {
    use(sx::parse_project(sx::envelope::around(file.sliced(sx::envelope::kSize))));
  } catch (const sx::Error& error) {
    if (error.note().text().isEmpty()) std::abort();
  }
  return 0;
}
