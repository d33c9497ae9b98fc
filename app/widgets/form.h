// Controls made from a parameter table: a tick box, a list, or a slider with a box to type in.
#pragma once
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include "app/widgets/controls.h"
#include "core/features/dataset.h"
#include "core/models/parameters.h"

namespace sx {

struct Entry {
  // Without captions, the choices are the program's own words.
  Entry(Parameter from, QStringList shown = {});  // NOLINT(google-explicit-constructor)
  Parameter parameter;
  QStringList captions;
  DatePart part = DatePart::None;  // where its number is a date
  bool labelled = true;            // false under a heading that says the same
};
// For the value of one input. Its name is the input's index.
Entry coordinate_entry(const Dataset& data, int input, double value, bool with_slider);

class Control : public QWidget {
  Q_OBJECT
 public:
  // A `wide` slider has a line to itself.
  Control(const Entry& entry, bool wide);
  [[nodiscard]] bool suits(const Entry& entry) const;
  void show_entry(const Entry& entry, const QString& label, int label_width);
  void nudge(int steps);
  [[nodiscard]] double share_of(double value) const;

 Q_SIGNALS:
  // As the command line spells it; empty for the default.
  void changed(const QString& value, int gesture);

 private:
  enum class Shape : uint8_t { Tick, List, Box, Dial };
  static Shape shape_of(const Parameter& parameter);
  [[nodiscard]] double value_at(double share) const;
  void choose(double value, int gesture);
  void show_number();

  Entry entry_;
  bool wide_;
  Caption* label_ = nullptr;
  QCheckBox* tick_ = nullptr;
  QComboBox* list_ = nullptr;
  QLineEdit* box_ = nullptr;
  Slider* slider_ = nullptr;
};

class Form : public QWidget {
  Q_OBJECT
 public:
  explicit Form(int columns = 1, bool wide = false);
  // For the next entries. No label gets wider than `most_label_width`.
  void set_columns(int columns, int most_label_width);
  // Controls that stay are kept, so a drag goes on.
  void show_entries(const std::vector<Entry>& entries);

 Q_SIGNALS:
  void changed(const QString& name, const QString& value, int gesture);

 private:
  int columns_;
  int placed_columns_ = 0;
  int most_label_width_;
  bool wide_;
  QGridLayout* grid_;
  std::vector<Control*> controls_;
};

// A list that leaves the wheel to the sidebar, and never widens it.
QComboBox* new_list();
// Keeps an open list open where the items are the same.
void fill_list(QComboBox& list, const QStringList& items, int current);

}  // namespace sx
