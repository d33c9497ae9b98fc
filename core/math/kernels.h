// Vector kernels, dispatched at run time to the best instruction set. Every pointer is a column of a Matrix.
#pragma once
#include <array>
#include <cstdint>
#include <functional>

#include "core/math/matrix.h"

namespace sx {

// Sums over rows. `weighted` is the loss with each row counted by its class's weight.
struct Tally {
  double loss = 0;
  double weighted = 0;
  double correct = 0;

  Tally& operator+=(const Tally& other) {
    loss += other.loss;
    weighted += other.weighted;
    correct += other.correct;
    return *this;
  }
};

enum class Link : uint8_t { Squared, Logistic, Softmax };
enum class Activation : uint8_t { Relu, Tanh, Sigmoid };

namespace kernel {

// z = b + x·w, with (b, w…) stored one after another for each column of z.
void affine(Block x, const double* weights, OutBlock z);
// out[j·stride + i] += Σ a(·, i) · b(·, j). With `upper`, entries with i > j may be left out.
void cross(Block a, Block b, double* out, ptrdiff_t stride, bool upper = false);
double sum(const double* values, int count);
double dot(const double* a, const double* b, int count);  // needs no padding

// Tallies the loss of scores z against y and replaces z by the weighted derivative of the loss.
Tally link(Link kind, OutBlock z, const double* y, const double* class_weights);
// Turns scores into class probabilities in place; a logistic score in column 0 fills two columns.
void probabilities(Link kind, OutBlock z);
// The first class with the highest support, and its lead over the runner-up.
void leader(Block support, double* label, double* lead);
// From one score: class 1 where z ≥ 0, and the lead |2σ(z) − 1|.
void sign_and_lead(const double* z, int count, double* label, double* lead);

void activate(Activation kind, OutBlock z);
// a ← error · f′, given the activations a = f(z).
void backpropagate(Activation kind, OutBlock a, Block error);
// out[i] = Σ c[p] · (start + i)^p.
void polynomial(std::span<const double> coefficients, double start, int count, double* out);
// out[i] = exp(−gamma · |x(i, ·) − centre|²).
void gaussian(Block x, const double* centre, double gamma, double* out);
// out[i] += factor · values[i]. This one needs no padding.
void add_scaled(double factor, const double* values, int count, double* out);

// out[i] += factor · (values[i] − centre)². Nor does this.
void add_squares(const double* values, double centre, double factor, int count, double* out);
// values[i] ← exp(values[i]), of values that are at most 0.
void exponential(double* values, int count);
// values[i] ← values[i]^power.
void raise(double* values, int count, int power);

// out(i, c) = |x(i, ·) − point c|², where the points are stored one after another.
void squared_gaps(Block x, const double* points, OutBlock out);
// For each row, the first column with the least gap, and the roots of that gap and of the next least.
void nearest_two(Block gaps, double* column, double* least, double* next);
// values[i] ← min(values[i], ceilings[i]). Returns their sum.
double lower_to(double* values, const double* ceilings, int count);
// The first position of the least value.
int position_of_least(const double* values, int count);
// gaps[i] ← gaps[i] · 2·size·sizes[i] / (size + sizes[i]): from the gap between two means to Ward's.
void weigh_gaps(double* gaps, const double* sizes, double size, int count);
// values[i] ← √values[i]. Returns their sum, and needs no padding.
double roots(double* values, int count);

// One step of Adam. `first_bias` and `second_bias` undo the moments' start from zero.
struct Adam {
  int count;
  const double *gradient, *rates, *l1;
  double *first, *second, *weights;
  double first_bias, second_bias;
};
void adam(const Adam& step);

// The columns of an SVM's dual problem: g, β, the bounds on β, and K(i, i).
enum Dual : uint8_t { Slope, Beta, Low, High, Diagonal, DualColumns };
inline constexpr double kLeastBend = 1e-12;
// The first row with the highest g among those whose β can rise, and the lowest g where it can fall.
struct Violation {
  int index = 0;
  double highest = -kInfinity;
  double lowest = kInfinity;
};
Violation violation(Block dual);
// Given K's column i, the first row j that can fall with the highest
// (gᵢ − gⱼ)·|gᵢ − gⱼ| / (Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ).
int partner(Block dual, const double* column, int i);

// The least and the greatest of some values, which need no padding. False unless all are finite.
bool bounds(std::span<const double> values, double& low, double& high);

// A node of a tree that sends a row on to `left`, or to the next node where its feature exceeds the
// threshold.
struct Fork {
  double threshold;
  int feature;
  int left;
};
// The leaf of each row, by trying every fork on all of them. Children follow their parents, and a leaf leads
// to itself. False, with nothing done, where the forks are too many for that to pay.
bool find_leaves(std::span<const Fork> forks, Block features, double* leaves);

// The k-th smallest, from 1, of values that it may reorder.
double kth_smallest(double* values, int count, int k);

// Writes the positions of the values that are at most `bound`, and returns how many there are.
int at_most(const double* values, int count, double bound, int* positions);
// out[i] += factor · the least of x(i, j) − offsets[j] over the listed columns j.
void add_least(Block x, std::span<const int> columns, const double* offsets, double factor, double* out);

// A row at (u, v) on a plane, with its squared height above it, that adds `amount` to one column of votes.
struct Voter {
  double u, v, height, amount;
  int slot;
};
struct Poll {
  std::span<const Voter> voters;
  int needed = 0;
  double bound = kInfinity;  // the squared distance within which no voter is missing
  double rounding = 0;       // squared distances closer together than this may be in either order
};
// The votes of each pixel's `needed` nearest. The columns of `pixels` are u, v and, written here, whether
// those votes are certain: they are not where there is a tie, or too few voters are within the bound.
void poll_nearest(const Poll& poll, OutBlock pixels, OutBlock votes);

// A panel holds a starting sum for each of its rows, then each feature of all of them in turn.
inline constexpr int kPanelRows = 64;
struct SparseCell {
  int place;  // of its feature in a panel
  float value;
};
struct PanelScan {
  const float* panel;
  int width;
  bool euclidean;  // each feature adds a product, or else an absolute difference
  int count;       // of the queries
  // Either every feature of each query in turn, or those that are not 0, with the place where each query
  // begins.
  const float* dense;
  const SparseCell* entries;
  const int* starts;
  const float* bounds;  // for each query, if any
};
// Writes kPanelRows sums for each query. Given bounds, it sets a bit for each sum that does not exceed its
// query's, and leaves out the sums of a query that has none.
void scan(const PanelScan& job, float* sums, uint64_t* near);

// Some places that act on others as one.
struct Charge {
  float x, y, count;
};
inline constexpr int kBucket = 16;
struct Bucket {
  std::array<float, kBucket> x{}, y{}, push_x{}, push_y{}, likeness{};
};
// With q = 1 / (1 + distance²) to each charge: likeness = Σ count·q, and push = Σ count·q²·displacement.
void repel(std::span<const Charge> charges, Bucket& bucket);

}  // namespace kernel
}  // namespace sx
