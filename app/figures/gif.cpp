#include "app/figures/gif.h"

#include <cgif.h>

#include <array>
#include <cmath>
#include <unordered_map>

#include "core/math/matrix.h"

namespace sx {
namespace {

// The 256 colours that stand best for an image's, by median cut, and each pixel's nearest.
struct Indexed {
  std::vector<uint8_t> palette, pixels;
};

Indexed indexed(const QImage& image) {
  struct Shade {
    std::array<int, 3> rgb;
    double weight;
    QRgb key;
  };
  const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                         static_cast<size_t>(image.width()) * image.height());
  std::unordered_map<QRgb, int> counts;
  for (size_t i = 0, run = 0; i < pixels.size(); i = run) {
    while (run < pixels.size() && pixels[run] == pixels[i]) ++run;
    counts[pixels[i]] += static_cast<int>(run - i);
  }
  std::vector<Shade> shades;
  shades.reserve(counts.size());
  for (const auto& [c, count] : counts)
    shades.push_back({{qRed(c), qGreen(c), qBlue(c)}, static_cast<double>(count), c});

  struct Box {
    std::span<Shade> shades;
    std::array<double, 3> mean{};
    int channel = 0;  // along which it spreads most
    double error = 0;
  };
  const auto measured = [](std::span<Shade> part) {
    Box box{part};
    for (int c = 0; c < 3; ++c) {
      double weight = 0, sum = 0, squares = 0;
      for (const Shade& s : part) {
        weight += s.weight;
        sum += s.weight * s.rgb[c];
        squares += s.weight * s.rgb[c] * s.rgb[c];
      }
      box.mean[c] = sum / weight;
      if (const double error = squares - sum * sum / weight; part.size() > 1 && error > box.error)
        std::tie(box.error, box.channel) = std::pair(error, c);
    }
    return box;
  };
  std::vector boxes{measured(shades)};
  while (length(boxes) < 256) {
    Box& worst = *std::ranges::max_element(boxes, {}, &Box::error);
    if (worst.error < 0.25) break;
    const size_t upper = std::ranges::partition(worst.shades, [&](const Shade& s) {
                           return s.rgb[worst.channel] <= worst.mean[worst.channel];
                         }).size();
    const Box second = measured(worst.shades.last(upper));
    worst = measured(worst.shades.first(worst.shades.size() - upper));
    boxes.push_back(second);
  }
  Indexed result;
  for (int b = 0; b < length(boxes); ++b) {
    for (const double channel : boxes[b].mean)
      result.palette.push_back(static_cast<uint8_t>(std::lround(channel)));
    for (const Shade& s : boxes[b].shades) counts[s.key] = b;
  }
  result.pixels.resize(pixels.size());
  for (size_t i = 0; i < pixels.size(); ++i)
    result.pixels[i] =
        i > 0 && pixels[i] == pixels[i - 1] ? result.pixels[i - 1] : static_cast<uint8_t>(counts[pixels[i]]);
  return result;
}

}  // namespace

Gif::Gif(QSize size) {
  CGIF_Config config{};
  config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
  config.width = static_cast<uint16_t>(size.width());
  config.height = static_cast<uint16_t>(size.height());
  config.pContext = &bytes_;
  config.pWriteFn = [](void* bytes, const uint8_t* data, size_t count) {
    static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data),
                                            static_cast<qsizetype>(count));
    return 0;
  };
  gif_ = cgif_newgif(&config);
  if (gif_ == nullptr) throw std::bad_alloc();
}

Gif::~Gif() {
  if (gif_ != nullptr) cgif_close(gif_);
}

void Gif::add(const QImage& image, int centiseconds) {
  Indexed colours = indexed(image);
  CGIF_FrameConfig frame{};
  frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
  frame.pLocalPalette = colours.palette.data();
  frame.numLocalPaletteEntries = static_cast<uint16_t>(colours.palette.size() / 3);
  frame.pImageData = colours.pixels.data();
  frame.delay = static_cast<uint16_t>(centiseconds);
  if (cgif_addframe(gif_, &frame) != CGIF_OK) throw std::bad_alloc();
}

QByteArray Gif::finish() {
  cgif_close(std::exchange(gif_, nullptr));
  return bytes_;
}

}  // namespace sx
