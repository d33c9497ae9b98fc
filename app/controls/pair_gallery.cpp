#include "app/controls/pair_gallery.h"

#include "app/drawing/markers.h"
#include "app/drawing/names.h"
#include "core/analysis/pairs.h"

namespace sx {
namespace {

constexpr int kMostPairs = 24;
constexpr QSize kPicture(150, 100);

QImage thumbnail_of(const DatasetPtr& dataset, const AxisPair& pair, const Theme& theme, double ratio) {
  const auto cloud = std::make_shared<Cloud>(*project(dataset, {.x = pair.x, .y = pair.y, .held = true}));
  std::ranges::fill(cloud->presence, 255);
  const QSize pixels = kPicture * ratio;
  const Points points(cloud, {cloud->fitted[0], cloud->fitted[1], pixels.width(), pixels.height()}, theme,
                      theme.palette(*dataset), {}, ratio);
  QImage image = points.image;
  QPainter painter(&image);
  painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
  painter.fillRect(image.rect(), theme.chrome);
  painter.end();
  return image;
}

}  // namespace

PairGallery::PairGallery(Document& document) : document_(&document) {
  setAccessibleName(Tr::tr("Best pairs"));
  setViewMode(IconMode);
  setMovement(Static);

  setIconSize(kPicture);
  setGridSize(kPicture + QSize(18, 48));
  setFont(plot_font(11));
  const auto choose = [this](const QListWidgetItem* item) {
    const AxisPair& pair = ranked_pairs(*shown_)[row(item)];
    parentWidget()->close();
    document_->set_view({{.x = pair.x, .y = pair.y, .scaled = document_->view().axes.scaled},
                         {},
                         document_->view().equal_aspect});
  };
  connect(this, &QListWidget::itemClicked, this, choose);
  connect(this, &QListWidget::itemActivated, this, choose);
}

void PairGallery::refresh() {
  const DatasetPtr& dataset = document_->setup()->plan().data;
  if (shown_ == dataset) return;
  shown_ = dataset;
  std::vector<AxisPair> pairs = ranked_pairs(*dataset);
  pairs.resize(std::min(length(pairs), kMostPairs));
  clear();
  for (const AxisPair& pair : pairs) {
    const auto name = [&](int input) {
      return fitted_name(input_names(*dataset), input, font(), kPicture.width() - 16);
    };
    auto* item = new QListWidgetItem("→ " + name(pair.x) + "\n↑ " + name(pair.y), this);
    item->setSizeHint(gridSize() - QSize(6, 4));
  }
  setFixedSize(gridSize().width() * std::min(count(), 3) + 24,
               gridSize().height() * std::min(blocks_of(count(), 3), 3) + 6);
  worker_.run(
      [this, dataset, pairs, theme = Theme::current(), ratio = devicePixelRatio()](const Worker::Post& post) {
        std::vector<QImage> images;
        for (const AxisPair& pair : pairs) {
          images.push_back(thumbnail_of(dataset, pair, theme, ratio));
          post([this, images] {
            for (int i = 0; i < length(images); ++i) {
              if (item(i)->icon().isNull()) item(i)->setIcon(QPixmap::fromImage(images[i]));
            }
          });
        }
      });
}

}  // namespace sx
