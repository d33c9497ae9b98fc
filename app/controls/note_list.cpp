#include "app/controls/note_list.h"

#include "app/widgets/banner.h"
#include "app/widgets/captions.h"
#include "app/widgets/controls.h"
#include "core/notes/ranking.h"
#include "core/notes/short_names.h"

namespace sx {
namespace {

QWidget* group_widget(const NoteGroup& group) {
  auto* widget = new QWidget;
  auto* layout = box_layout<QVBoxLayout>(widget, {}, 2);
  QLabel* text = paragraph(ShortNames({window_text(group.summary)}).at(0, 130));
  QToolButton* more = tool_button(Tr::tr("Show each") + " ▾", Tr::tr("Show each"));
  more->setObjectName("hint");
  QObject::connect(more, &QToolButton::clicked, widget, [=] {
    QStringList lines;
    for (const Note& note : group.members) lines << window_text(note);
    text->setText(lines.mid(0, 500).join('\n'));
    more->hide();
  });
  layout->addWidget(text);
  layout->addWidget(more);
  return widget;
}

}  // namespace

QString notes_summary(const Notes& notes) {
  const std::vector<NoteGroup> groups = grouped_notes(notes);
  const auto warnings = std::ranges::count(groups, Rank::Warning, &NoteGroup::rank);
  const QString count = Tr::tr("Notes on the data: %1").arg(groups.size());
  return warnings > 0 ? Tr::tr("%1, %2 to check").arg(count).arg(warnings) : count;
}

NoteList::NoteList(Document& document) : document_(&document) {
  setWidgetResizable(true);
  setAccessibleName(Tr::tr("Notes"));
}

void NoteList::refresh() {
  const QStringList headings{Tr::tr("Worth checking"), Tr::tr("Guessed"), Tr::tr("Routine")};
  const std::vector<NoteGroup> groups = grouped_notes(document_->notes());
  auto* page = new QWidget;
  auto* layout = box_layout<QVBoxLayout>(page, {12, 10, 12, 10}, 8);
  for (int i = 0; i < std::min(length(groups), 200); ++i) {
    const NoteGroup& group = groups[i];
    if (i == 0 || groups[i - 1].rank != group.rank)
      layout->addWidget(paragraph(headings[static_cast<int>(group.rank)].toUpper(), "heading"));
    if (group.summary.remedy.empty()) {
      layout->addWidget(group.members.empty() ? paragraph(window_text(group.summary)) : group_widget(group));
      continue;
    }
    auto* banner = new Banner(*document_, true, false);
    layout->addWidget(banner);
    banner->show_note(group.summary);
    connect(document_, &Document::setup_changed, banner, [this] { parentWidget()->close(); });
  }
  setWidget(page);
  setFixedSize(px(480), std::min(px(420), layout->heightForWidth(px(480)) + 4));
}

}  // namespace sx
