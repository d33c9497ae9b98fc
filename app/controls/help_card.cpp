#include "app/controls/help_card.h"

#include <QBoxLayout>

#include "app/drawing/theme.h"
#include "app/widgets/controls.h"

namespace sx {

HelpCard::HelpCard(const HelpPage& page) {
  setObjectName("card");
  setAccessibleName(page.title);
  auto* layout = box_layout<QVBoxLayout>(this, {10, 6, 6, 10}, 6);
  auto* heading = new QHBoxLayout;
  QLabel* title = paragraph(page.title);
  title->setFont(plot_font(px(13), true));
  heading->addWidget(title, 1);
  heading->addWidget(tool_button("×", Tr::tr("Dismiss"), [this] { deleteLater(); }), 0, Qt::AlignTop);
  layout->addLayout(heading);
  for (const QString& text : page.paragraphs) {
    QLabel* label = paragraph(text);
    label->setFont(plot_font(px(12)));
    layout->addWidget(label);
  }
}

HelpPage help_page(const Plan& plan) {
  HelpPage page{plan.algorithm.title, {plan.algorithm.help}};
  for (const Parameter& parameter : plan.settings.table) {
    if (parameter.shown && !parameter.rare)
      page.paragraphs << Tr::tr("%1: %2").arg(parameter.label, parameter.help);
  }
  return page;
}

}  // namespace sx
