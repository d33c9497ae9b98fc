// Lloyd's iteration: each row joins its nearest centre, and each centre moves to the mean of its rows.
// Centres are stored one after another.
#pragma once

#include "core/math/matrix.h"
#include "core/math/statistics.h"

namespace sx {

// Rows stored both ways, since an iteration looks at few of them.
struct RowStore {
  explicit RowStore(Matrix features) : columns(std::move(features)), rows(row_major(columns)) {}
  [[nodiscard]] const double* row(int index) const {
    return rows.data() + static_cast<ptrdiff_t>(index) * columns.cols;
  }

  Matrix columns;
  Vector rows;
};

// A row is measured again only once the centres have moved by as much as its nearest one led the next
// (Hamerly's bound). The result is as if every row were measured every time.
class Lloyd {
 public:
  Lloyd(const RowStore& store, Vector start);

  // A centre that has no row moves onto the row that is furthest from its own.
  void iterate();
  // Takes up an iteration whose outcome is known, exactly as `iterate` left it.
  void resume(Vector moved, double known_inertia);

  Vector centres;
  std::vector<int> sizes;
  double inertia = 0;  // the sum of the rows' squared distances to their nearest centres
  int changed = 0;     // rows that the centres' last move gave to another
  [[nodiscard]] const std::vector<int>& clusters() const { return clusters_; }

 private:
  void move_to(Vector moved);
  void assign(const Vector& losses);
  void revive(Vector& moved) const;

  const RowStore* store_;
  std::vector<int> clusters_;
  Vector leads_;  // of each row's centre over the next, at least
  Vector pulls_;  // Σ (row − centre) for each cluster
};

}  // namespace sx
