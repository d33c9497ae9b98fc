// The sidebar's controls for the model, made from its own parameter table.
#pragma once
#include "app/controls/section.h"

namespace sx {

class ModelPanel : public Section {
  Q_OBJECT
 public:
  explicit ModelPanel(Document& document);
  // Moves the model's main slider.
  void nudge(int steps);

 private:
  void refresh() override;
  void change(const QString& name, const QString& value, int gesture) override;
  [[nodiscard]] std::vector<Checklist::Item> term_items() const;

  Checklist* terms_;
  std::shared_ptr<const Settings> in_force_;  // while the run is rewound to before its last change
};

// Holds out a fifth of the training rows, and stops at the epoch where they do best.
void stop_early(Document& document, bool on);

}  // namespace sx
