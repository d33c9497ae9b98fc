// A page of help, as a card that can be dismissed.
#pragma once

#include <QFrame>

#include "core/training/setup.h"

namespace sx {

struct HelpPage {
  QString title;
  QStringList paragraphs;  // plain text
};

class HelpCard : public QFrame {
  Q_OBJECT
 public:
  explicit HelpCard(const HelpPage& page);
};

// What the plan's algorithm does, and what each of its parameters means.
HelpPage help_page(const Plan& plan);

}  // namespace sx
