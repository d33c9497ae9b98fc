// Any body in a sound envelope gives a Project that can be used, or an Error. Run it with ./dev fuzz project.
#include <QBuffer>

#include <tuple>

#include "core/project/envelope.h"
#include "core/project/numbers.h"
#include "core/project/project.h"
#include "core/project/schema.h"

namespace {

void look_at(sx::Run& run) {
  const sx::SnapshotPtr shot = run.snapshot();
  const sx::Model& model = *shot->model;
  const sx::Dataset& data = model.data();
  if (shot->step.explain) shot->step.explain();
  sx::predict_all(model, data.train.features);
  std::ignore = model.explain(data.encoding.encode(data.encoding.typical()));
  std::ignore = model.overlays();
  std::ignore = model.graph(61);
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

double odd_number(sx::Random& random, double old) {
  const std::array choices{0.0, -1.0,  0.5,    old + 1, old - 1,  2 * old,
                           1e9, 1e300, -1e300, 1e-320,  sx::kNaN, sx::kInfinity};
  return choices[random.below(sx::length(choices))];
}

// Changes one part, which changing bytes seldom does without breaking the CBOR around it.
QCborValue mutated(const QCborValue& value, sx::Random& random) {
  const int pick = random.below(8);
  if (QCborMap map = value.toMap(); !map.isEmpty()) {
    const auto entry = map.begin() + random.below(sx::length(map));
    entry.value() = pick == 0 ? QCborValue() : mutated(entry.value(), random);
    return map;
  }
  if (QCborArray array = value.toArray(); !array.isEmpty()) {
    const int i = random.below(sx::length(array));
    array[i] = mutated(array.at(i), random);
    if (pick == 0) array.removeAt(i);
    if (pick == 1) array.insert(i, array.at(random.below(sx::length(array))));
    return array;
  }
  if (value.isByteArray() && value.toByteArray().size() % sizeof(double) == 0) {
    sx::Vector numbers = sx::cbor::to_numbers(value);
    if (pick == 0 || numbers.empty()) numbers.resize(1 + random.below(sx::length(numbers) + 8));
    double& number = numbers[random.below(sx::length(numbers))];
    number = odd_number(random, number);
    return sx::cbor::of(numbers);
  }
  if (value.isString()) return sx::exact(odd_number(random, value.toString().toDouble()));
  if (value.isInteger()) return (value.toInteger() / (pick == 0 ? 2 : 1)) ^ random.below(8);
  return value.isBool() ? QCborValue(!value.toBool()) : QCborValue(odd_number(random, value.toDouble()));
}

}  // namespace

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  sx::Random random(seed);
  const QByteArray body =
      QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray().mid(sx::envelope::kSize);
  const QCborValue root = QCborValue::fromCbor(body);
  if (!root.isMap() || random.below(4) == 0) return LLVMFuzzerMutate(data, size, most);
  const QByteArray file = sx::envelope::around(mutated(root, random).toCbor(),
                                               sx::envelope::version_of({data, static_cast<qsizetype>(size)}))
                              .left(static_cast<qsizetype>(most));
  std::ranges::copy(file, data);
  return file.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const QByteArrayView file(data, static_cast<qsizetype>(size));
  if (file.size() < sx::envelope::kSize) return -1;
  try {
    use(sx::parse_project(
        sx::envelope::around(file.sliced(sx::envelope::kSize), sx::envelope::version_of(file))));
  } catch (const sx::Error& error) {
    if (error.note().text().isEmpty()) std::abort();
  }
  return 0;
}
