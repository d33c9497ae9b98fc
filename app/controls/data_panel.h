// The sidebar's controls for the table: its roles, the split and the scaling.
#pragma once
#include "app/controls/section.h"

namespace sx {

class DataPanel : public Section {
  Q_OBJECT
 public:
  explicit DataPanel(Document& document);

 private:
  void refresh() override;
  void change(const QString& name, const QString& value, int gesture) override;

  Caption* title_;
  Checklist* features_;
};

}  // namespace sx
