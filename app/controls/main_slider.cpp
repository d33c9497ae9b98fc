#include "app/controls/main_slider.h"

#include "core/analysis/sweep.h"

namespace sx {

MainSlider::MainSlider(Document& document) {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  setMinimumWidth(px(220));
  setContentsMargins(px(10), 0, px(10), 0);
  connect(this, &Form::changed, this, [&document](const QString& name, const QString& value, int gesture) {
    document.set({{name, value}}, gesture);
  });
  connect(&document, &Document::setup_changed, this, [this, &document] {
    const std::optional<Parameter> main = main_parameter(document.setup()->plan());
    show_entries(main ? std::vector<Entry>{*main} : std::vector<Entry>{});
  });
}

}  // namespace sx
