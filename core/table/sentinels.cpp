#include "core/table/sentinels.h"

#include <cmath>
#include <map>

#include "core/math/job.h"
#include "core/math/kernels.h"
#include "core/math/statistics.h"
#include "core/notes/reading.h"

namespace sx {
namespace {

// The two lowest distinct values seen, and how often.
struct Lowest {
  double value = kInfinity;
  double next = kInfinity;
  qint64 count = 0;
  qint64 next_count = 0;

  void add(double v) {
    // Repeats are counted without a branch, since in a sparse column they come at random.
    count += v == value ? 1 : 0;
    next_count += v == next ? 1 : 0;
    if (static_cast<int>(v < next) + static_cast<int>(v != value) < 2 || std::isinf(v)) return;
    *this = v < value ? Lowest{v, value, 1, count} : Lowest{value, v, count, 1};
  }
};

// 99, 9999, 9.99, 0.99
bool is_nines(double value) {
  QString digits = QString::number(std::abs(value), 'f', 6);
  while (digits.endsWith('0')) digits.chop(1);
  if (digits.startsWith('0')) digits.remove(0, 1);
  return digits.count('9') >= 2 && digits.count('9') == digits.size() - 1;
}

// Beyond the whole spread of the other values, and a number that a person would choose.
bool is_far_out(const Lowest& end, double spread) {
  if (end.count < 2 || end.value == 0 || !(spread > 0)) return false;
  const double gap = end.next - end.value;
  return is_nines(end.value) ? gap > spread : std::fmod(end.value, 100) == 0 && gap > 5 * spread;
}

// The only negative value, and far commoner than its neighbour or far from it.
bool is_impossible_negative(const Lowest& low, double spread) {
  if (low.count < 2 || low.value >= 0 || low.next < 0) return false;
  if (is_nines(low.value)) return true;
  return low.value == std::round(low.value) &&
         (low.count > 5 * low.next_count || low.next - low.value > spread);
}

Vector sentinels_of(const Column& column) {
  if (column.kind != Kind::Number) return {};
  // Most columns show by their ends alone that they have none.
  const auto chosen = [](double end) {
    return is_nines(end) || (end != 0 && std::fmod(end, end < 0 ? 1 : 100) == 0);
  };
  if (Range ends;
      kernel::bounds(column.values, ends.low, ends.high) && !chosen(ends.low) && !chosen(ends.high))
    return {};
  Lowest low;
  Lowest high;  // of the negated values
  for (const double value : column.values) {
    low.add(value);
    high.add(-value);
  }
  const double spread = -high.next - low.next;
  Vector found;
  if (is_far_out(low, spread) || is_impossible_negative(low, spread)) found.push_back(low.value);
  if (is_far_out(high, spread)) found.push_back(-high.value);
  // Among a handful of codes, none is out of place.
  if (!found.empty() && distinct_values(column.values, 5).size() <= 5) return {};
  return found;
}

}  // namespace

Notes note_sentinels(const std::vector<Column>& columns) {
  std::vector<Vector> found(columns.size());
  parallel_for(length(columns), [&](int j) { found[j] = sentinels_of(columns[j]); });
  std::map<double, QStringList> names;
  for (int j = 0; j < length(columns); ++j)
    for (const double value : found[j]) names[value] << columns[j].name;
  Notes notes;
  for (const auto& [value, where] : names) {
    QStringList items;
    for (const QString& name : where) items << name + '=' + exact(value);
    notes.push_back(Note(say::kSentinel, value, listed(where), join_list(items))
                        .with({{"missing-in", join_list(items)}}));
  }
  return notes;
}

}  // namespace sx
