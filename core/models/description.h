// The plain values in which models and trainers describe themselves, so that no view knows an algorithm.
#pragma once
#include <QStringList>

#include <cstdint>
#include <variant>

#include "core/math/matrix.h"

namespace sx {

// Overlays on the main plot. Points are in scaled features, rows are ids.
struct NormalArrow {
  Vector weights;  // (intercept, one for each feature)
  Vector before;   // drawn faintly, if given
};
struct Links {
  Vector from;
  std::vector<int> rows;
  int from_row = -1;  // where the point is a row
};
struct MarkedRows {
  std::vector<int> rows;
  bool current = true;  // part of this step, rather than of the model
};
struct Ellipse {
  Vector mean;
  Vector covariance;  // square, over all features
  int label = 0;
};
// The face of the box [low, high] at which one feature equals the threshold. Open sides are infinite.
struct Cut {
  int feature = 0;
  double threshold = 0;
  Vector low;
  Vector high;
};
// The lines where the leading class's lead equals this.
struct Margin {
  double lead = 0;
};
using Overlay = std::variant<NormalArrow, Links, MarkedRows, Ellipse, Cut, Margin>;
using Overlays = std::vector<Overlay>;

struct Grid {
  QStringList header;
  std::vector<QStringList> rows;
};

struct Explanation {
  QStringList lines;
  std::vector<Grid> grids;
  Overlays overlays;
};

// Nodes sit in a unit square: a network runs left to right, a tree top to bottom.
struct Graph {
  struct Node {
    double x = 0;
    double y = 0;
    QString text;
    int label = -1;  // the class that tints it, if any
    int part = -1;   // for Model::part or Model::reaches
  };
  struct Edge {
    int from = 0;
    int to = 0;
    double weight = kNaN;
  };
  std::vector<Node> nodes;
  std::vector<Edge> edges;
};

// A linear model's (intercept, one weight for each term), for each output in turn.
struct Weights {
  int outputs = 1;
  Vector values;

  [[nodiscard]] int width() const { return length(values) / outputs; }
  [[nodiscard]] const double* of(int output) const {
    return values.data() + static_cast<ptrdiff_t>(output) * width();
  }
};

struct FirstLayer {
  Vector weights;  // (intercept, one for each feature), for each unit in turn
  QStringList names;
  bool scores = false;  // whether the units alone decide the prediction
};

// The most rows that an explanation's grid lists.
inline constexpr int kExplainedRows = 40;

}  // namespace sx
