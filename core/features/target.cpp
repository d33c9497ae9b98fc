#include "core/features/target.h"

#include <QHash>

#include "core/math/statistics.h"
#include "core/notes/preparing.h"

namespace sx {
namespace {

constexpr double kClearLead = 2;
constexpr double kLast = 3;  // the merit of standing last, beside which the others are set

// For a whole name, and for one word of a name.
struct NameMerit {
  double whole = 0, word = 0;
  bool event = false;  // which either happens or does not
};

const QHash<QString, NameMerit>& name_merits() {
  static const QHash<QString, NameMerit> merits = [] {
    QHash<QString, NameMerit> all;
    const auto add = [&](NameMerit merit, const QString& names, bool event = false) {
      merit.event = event;
      for (const QString& name : names.split(' ')) all[name] = merit;
    };
    add({12, 5},
        "target label labels outcome species variety cultivar diagnosis survived churn 好瓜 标签 目标");
    add({12, 2}, "response");
    add({9, 0}, "y 类别 分类");
    add({9, 2.5}, "class classes");
    add({7, 3},
        "attrition exited churned fraud spam purchased approved bankrupt death died dead disease stroke "
        "admit potability",
        true);
    add({6, 3}, "price saleprice");
    add({6, 2}, "sales mpg medv quality result progression");
    add({4, 1.5},
        "default deposit profit revenue salary charges cnt strength  rings tip  rent yield 价格 房价 销量");
    add({2, 1},
        "digit letter value average type status category count score selling sale sold final total diabetes "
        "wage");
    add({-2, -1.5},
        "sex gender age year month day weekday hour time date owner name region country state city lat "
        "latitude long lon longitude zipcode zip comment comments note notes remark remarks source fold "
        "split");
    return all;
  }();
  return merits;
}

double name_merit(const Column& column) {
  if (!column.named) return 0;
  const QStringList words = words_of(column.name);
  const auto merit_of = [&](const QString& name) {
    const NameMerit merit = name_merits().value(name);
    return merit.event && distinct_values(column.values, 2).size() > 2 ? NameMerit{} : merit;
  };
  if (name_merits().contains(words.join(QString()))) return merit_of(words.join(QString())).whole;
  double merit = 0;
  for (const QString& word : words) merit += merit_of(word).word;
  return std::min(merit, 6.0);
}

int distinct_in(const Column& column) { return length(distinct_values(column.values, 300)); }

// One more of the same measurement: named in a series, or with the same few values.
bool is_like(const Column& a, const Column& b) {
  if (a.kind != b.kind) return false;
  if (!a.numeric()) return a.levels == b.levels;
  const Vector own = distinct_values(a.values, 300);
  const Vector other = distinct_values(b.values, 300);
  return length(own) > 2 && length(own) <= 300 && !other.empty() &&
         4 * std::abs(length(own) - length(other)) <= length(own) &&
         std::abs(own.front() - other.front()) + std::abs(own.back() - other.back()) <=
             0.15 * (own.back() - own.front()) &&
         holds_whole_numbers(a);
}

class TargetRanking {
 public:
  TargetRanking(const Table& table, std::vector<int> usable) : table_(table), usable_(std::move(usable)) {}

  // For standing at either end.
  [[nodiscard]] double place_merit(int j) const {
    // Before a last column of names, as after them, the table may as well have begun with its target.
    if (j == usable_.back() && j + 1 < length(table_.columns) && table_.columns[j + 1].kind == Kind::Text)
      return kLast - 0.5;
    if (j == usable_.back())
      return length(usable_) > 4 && is_like(at(-1), at(-2)) && is_like(at(-1), at(-3)) ? kLast - 1.5 : kLast;
    if (j != usable_.front() || length(usable_) < 3) return 0;
    return 1 + (looks_like_classes(at(0)) ? first_label_merit() : 0);
  }

 private:
  [[nodiscard]] const Column& at(int place) const {
    return table_.columns[usable_[place < 0 ? length(usable_) + place : place]];
  }
  [[nodiscard]] bool all_later(const auto& holds) const {
    return std::all_of(usable_.begin() + 1, usable_.end(), [&](int j) { return holds(table_.columns[j]); });
  }

  // Labels often come first, ahead of columns that are all of another sort.
  [[nodiscard]] double first_label_merit() const {
    const Column& first = at(0);
    const bool last_has_classes = looks_like_classes(at(-1));
    if (all_later([](const Column& column) { return column.numeric(); })) {
      if (!first.numeric()) return last_has_classes ? 1.5 : 3;
      if (last_has_classes)
        return distinct_in(first) > 10 || looks_like_classes(at(1)) || looks_like_classes(at(-2)) ? 0 : 1;
      const bool alone = length(usable_) > 4 && all_later(std::not_fn(looks_like_classes));
      return !table_.has_header ||
                     (alone && (holds_whole_numbers(at(-1)) || std::ranges::is_sorted(first.values)))
                 ? 3
                 : (alone ? 1 : 0);
    }
    if (first.numeric() || length(usable_) <= 4 ||
        !all_later([](const Column& column) { return !column.numeric(); }))
      return 0;
    if (distinct_in(first) != 2 || is_like(first, at(1))) return 0;
    return distinct_in(at(-1)) > 4 ? 2.5 : 1;
  }

  const Table& table_;
  std::vector<int> usable_;
};

bool suits(const Column& column, std::optional<Task> task) {
  if (column.kind == Kind::Date) return false;
  if (task == Task::Regress) return column.numeric();
  return column.numeric() ? !task || looks_like_classes(column)
                          : column.kind == Kind::Category && length(column.levels) <= kMostClasses;
}

// In the order of x, neighbouring values of y differ about as much as any two do.
bool are_unrelated(const Column& x, const Column& y) {
  std::vector<int> rows = even_sample(length(x.values), 5000);
  std::erase_if(rows, [&](int row) { return !std::isfinite(x.values[row] + y.values[row]); });
  std::ranges::stable_sort(rows, {}, [&](int row) { return x.values[row]; });
  const double deviation = summarize(y.values).deviation;
  double steps = 0;
  for (int i = 1; i < length(rows); ++i)
    steps += std::pow((y.values[rows[i]] - y.values[rows[i - 1]]) / deviation, 2);
  return length(rows) >= 50 && steps > 0.8 * 2 * length(rows);
}

// Measurements under row names, as R writes them, or two bare coordinates.
bool lacks_target(const Table& table, const std::vector<int>& usable, const Vector& named) {
  if (std::ranges::any_of(usable,
                          [&](int j) { return named[j] > 0 || looks_like_classes(table.columns[j]); }))
    return false;
  const Column& first = table.columns[0];
  if (length(table.columns) == 2)
    return !table.has_header && length(usable) == 2 && are_unrelated(first, table.columns[1]);
  const bool row_names = !first.named || QStringList{"rownames", "unnamed0", "state"}.contains(
                                             words_of(first.name).join(QString()));
  return length(usable) >= 3 && table.rows() >= 20 && first.kind == Kind::Text && table.has_header &&
         row_names;
}

}  // namespace

TargetGuess guess_target(const Table& table, const std::vector<Use>& uses, std::optional<Task> task,
                         const std::vector<int>& taken) {
  const int last = length(table.columns) - 1;
  std::vector<int> usable;
  Vector named(table.columns.size());
  for (int j = 0; j <= last; ++j) {
    const Column& column = table.columns[j];
    if (std::ranges::count(taken, j) > 0 || uses[j] == Use::Identifier) continue;
    // In "x, y, group" the y is a coordinate.
    const bool coordinate = column.name.toLower() == "y" && j < last && j > 0 &&
                            table.columns[j - 1].name.toLower() == "x" &&
                            (last - j > 2 || !looks_like_classes(column));
    named[j] = coordinate ? 0 : name_merit(column);
    const bool by_name =
        named[j] >= 6 && column.kind != Kind::Date && (task != Task::Regress || column.numeric());
    // A constant last column is a label with one class, which is better reported than passed over.
    const bool varies =
        uses[j] != Use::Constant || (j == last && named[j] >= 0 && column.missing() < table.rows() &&
                                     !usable.empty() && !looks_like_classes(table.columns[usable.back()]));
    if (by_name || (varies && suits(column, task))) usable.push_back(j);
  }
  // Too few rows for anything to look like classes.
  if (usable.empty() && task == Task::Classify) return guess_target(table, uses, {}, taken);
  if (usable.empty()) throw Error(say::kNoTarget);

  const TargetRanking ranking(table, usable);
  std::vector<std::pair<double, int>> merits;
  for (const int j : usable) {
    double merit = named[j] + (task && j != usable.back() ? 0 : ranking.place_merit(j));
    if (table.has_header && !table.columns[j].named) merit -= 2;
    if (merit > 0 && 2 * table.columns[j].missing() > table.rows()) merit -= 2;
    merits.emplace_back(merit, j);
  }
  std::ranges::sort(merits, std::greater{});
  TargetGuess guess{merits[0].second, merits[0].second == last && named[last] >= 6};
  guess.baseless = lacks_target(table, usable, named);
  // A class or a price amid the columns may be just one more feature.
  const bool amid = guess.column != usable.front() && guess.column != usable.back() &&
                    named[guess.column] < 12 && length(usable) > 4;
  if (length(merits) == 1 || (merits[0].first - merits[1].first >= kClearLead && !amid)) return guess;
  for (const auto& [merit, column] : std::span(merits).subspan(1, std::min(3, length(merits) - 1)))
    if (merit > 0 || guess.runners_up.empty()) guess.runners_up.push_back(column);
  return guess;
}

int evident_label(const Table& table, const std::vector<Use>& uses) {
  for (int j = length(uses) - 1; j >= 0; --j) {
    const Column& column = table.columns[j];
    if (uses[j] == Use::Usable && name_merit(column) >= 7 && suits(column, Task::Classify)) return j;
  }
  return -1;
}

}  // namespace sx
