#include "core/notes/short_names.h"

#include <algorithm>
#include <numeric>

namespace sx {
namespace {

constexpr QChar kEllipsis = u'…';

int shared_start(const QString& a, const QString& b) {
  return static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
}

// Where a word may begin. Scripts without spaces may break anywhere.
bool starts_word(const QString& name, int at) {
  if (at == 0 || at == name.size()) return true;
  const QChar before = name[at - 1], here = name[at];
  if (here.isLowSurrogate()) return false;
  return !before.isLetterOrNumber() || !here.isLetterOrNumber() || here.script() == QChar::Script_Han ||
         (before.isLower() && !here.isLower()) || before.isDigit() != here.isDigit();
}

// The characters of a name that are kept, as long as they fit with an ellipsis for each gap.
class Excerpt {
 public:
  Excerpt(const QString& name, int most) : name_(name), kept_(name.size()), most_(most) {}

  bool keep(int from, int to) {
    const std::vector<bool> before = kept_;
    std::fill(kept_.begin() + from, kept_.begin() + to, true);
    if (text().size() <= most_) return true;
    kept_ = before;
    return false;
  }

  [[nodiscard]] QString text() const {
    QString result;
    for (int i = 0; i < name_.size(); ++i) {
      if (kept_[i]) result += name_[i];
      if (!kept_[i] && (i == 0 || kept_[i - 1])) result += kEllipsis;
    }
    return result.replace(QString(" ") + kEllipsis, kEllipsis);
  }

 private:
  const QString& name_;
  std::vector<bool> kept_;
  int most_;
};

}  // namespace

// In sorted order, a name shares ever less of its start with the names further from it.
ShortNames::ShortNames(QStringList names) : names_(std::move(names)), partings_(names_.size()) {
  constexpr int kNearest = 128;
  const int count = static_cast<int>(names_.size());
  std::vector<int> order(count), shared(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [this](int i) -> const QString& { return names_.at(i); });
  for (int i = 1; i < count; ++i) shared[i] = shared_start(names_.at(order[i - 1]), names_.at(order[i]));
  for (int i = 0; i < count; ++i) {
    std::vector<int>& own = partings_[order[i]];
    for (const int way : {-1, 1}) {
      for (int j = i + way, least = static_cast<int>(names_.at(order[i]).size()) + 1;
           j >= 0 && j < count && least > 0 && std::abs(j - i) <= kNearest; j += way) {
        const int next = shared[way > 0 ? j : j + 1];
        if (next < least) own.push_back(least = next);
      }
    }
    std::ranges::sort(own, std::greater{});
  }
}

QString ShortNames::at(int index, int most) const {
  const QString& name = names_[index];
  const int size = static_cast<int>(name.size());
  if (size <= most) return name;
  const auto next = [&](int at) { return at + (name[at].isHighSurrogate() && at + 1 < size ? 2 : 1); };
  Excerpt excerpt(name, most);
  std::vector<int> partings;
  for (int at : partings_[index]) {
    at = std::min(at, size - 1);  // it may be the whole start of another
    at -= at > 0 && name[at].isLowSurrogate() ? 1 : 0;
    if (excerpt.keep(at, next(at))) partings.push_back(at);
  }
  // Then the rest of those words, and of the name from its start.
  for (const int at : partings) {
    int first = at;
    while (!starts_word(name, first)) --first;
    excerpt.keep(first, at);
    for (int end = next(at); !starts_word(name, end) && excerpt.keep(at, next(end));) end = next(end);
  }
  // A short start beside a later word says nothing unless it is a whole word.
  const bool alone = partings.empty() || partings[0] < most;
  for (int end = 0; end < size;) {
    do {
      end = next(end);
    } while (!alone && !starts_word(name, end));
    if (!excerpt.keep(0, end)) break;
  }
  return excerpt.text();
}

QStringList ShortNames::all(int most) const {
  QStringList result;
  for (int i = 0; i < names_.size(); ++i) result << at(i, most);
  return result;
}

}  // namespace sx
