// A part of the sidebar: a heading, the usual controls, and the rare ones folded under "More".
#pragma once
#include "app/document/document.h"
#include "app/widgets/form.h"

namespace sx {

class Section : public QWidget {
  Q_OBJECT
 protected:
  Section(const QString& heading, Document& document, bool wide);

  virtual void refresh() = 0;
  virtual void change(const QString& name, const QString& value, int gesture) {
    document_->set({{name, value}}, gesture);
  }
  // The `leading` entries stand above the checklist.
  void show_entries(const std::vector<Entry>& entries, int leading = 1);
  void add_to_heading(QWidget* widget) { heading_->addWidget(widget); }
  void add_checklist(const QString& label, Checklist* checklist);

  Document* document_;

 private:
  QVBoxLayout* layout_;
  QHBoxLayout* heading_;
  std::array<Form*, 3> forms_;  // first, usual, rare
  QToolButton* more_;
};

// A Parameter with these choices, at `value`.
Parameter choice(const QString& name, const QString& label, const QString& help, const QStringList& choices,
                 int value, bool rare = false);

}  // namespace sx
