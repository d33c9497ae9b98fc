// The one slider that stays while presenting.
#pragma once

#include "app/document/document.h"
#include "app/widgets/form.h"

namespace sx {

class MainSlider : public Form {
  Q_OBJECT
 public:
  explicit MainSlider(Document& document);
};

}  // namespace sx
