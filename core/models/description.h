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
  QString name;         // for the legend, if they are the model's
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
  bool newest = true;
};
// The lines where the leading class's lead equals this.
struct Margin {
  double lead = 0;
};
// The least change that gets a point another class.
struct Flip {
  Vector from, to;
  int from_row = -1;  // where the point is a row
};
// How much each of some rows counts in the next step, against a mean of 1.
struct RowWeights {
  std::vector<int> rows;
  Vector weights;
};

// The band about a fitted curve within which an error costs nothing.
struct Tube {
  double radius = 0;
};

// A cluster's centre, which can be dragged, and where it has been.
struct Centre {
  Vector at;
  int label = 0;
  std::vector<Vector> trail;
};
// All that is within a distance of a row.
struct Ball {
  int row = 0;
  double radius = 0;
};
// A line through the rows' mean, and their deviation along it.
struct PrincipalAxis {
  Vector centre, direction;
  double deviation = 0;
  int number = 1;
  bool dropped = false;  // whether the rows are shown falling onto it
};
using Overlay = std::variant<NormalArrow, Links, MarkedRows, Ellipse, Cut, Margin, Flip, RowWeights, Tube,
                             Centre, Ball, PrincipalAxis>;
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

// A tree, whose children follow their parents, or a network in layers. A view lays it out for its room.
struct Graph {
  struct Node {
    int level = 0;     // its depth, or its layer
    int feature = -1;  // that it stands for or asks about
    QString test;      // such as "≤ 2.45"; empty for a leaf and a neuron
    int label = -1;    // the class that it predicts
    QString value;     // or the amount, or a unit's name
    double amount = kNaN;
    int rows = 0;
    int part = -1;  // for Model::part or Model::reaches
    Vector shares;  // of each class among its rows
    double impurity = kNaN;
  };
  struct Edge {
    int from = 0;
    int to = 0;
    double weight = kNaN;
  };
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  std::vector<int> widths;  // of a network's whole layers
  int leaves = 0;           // of a whole tree
  QString impurity;         // its short name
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

// The last step of a gradient method, taken apart.
struct WeightUpdate {
  Vector before;
  Vector downhill;  // −η·g; for an adaptive rule, as long as its step
  Vector carried;   // by momentum; empty without it
};

// The cuts that one feature offers in a node of a tree.
struct CutCurve {
  int feature = 0;
  Vector left;  // the share of the node's rows that each sends left
  Vector gain;  // the fall in the node's impurity
  int best = 0;
  QString question;  // of the best
};

struct CandidateCuts {
  std::vector<CutCurve> curves;  // the best first
  int rows = 0;                  // in the node
  int measured = 0;              // of those
  QString measure;               // of the gains
};

// The most rows that an explanation's grid lists.
inline constexpr int kExplainedRows = 40;

}  // namespace sx
