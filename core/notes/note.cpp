#include "core/notes/note.h"

namespace sx {

Note Note::with(Remedy changes) const {
  Note copy = *this;
  copy.remedy = std::move(changes);
  copy.alternatives.clear();
  return copy;
}

QString Note::text() const {
  if (code == nullptr) return {};
  // One pass, so that a "%2" inside a user's column name stays as it is.
  const QString pattern = Tr::tr(code->pattern);
  QString result;
  for (qsizetype i = 0; i < pattern.size(); ++i) {
    const int slot = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
    if (slot >= 1 && slot <= arguments.size()) {
      result += arguments[slot - 1];
      ++i;
    } else {
      result += pattern[i];
    }
  }
  return result;
}

}  // namespace sx
