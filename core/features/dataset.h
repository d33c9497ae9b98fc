// The prepared matrices with the preparation that was fitted to make them. Immutable and shared.
#pragma once
#include <array>
#include <map>
#include <mutex>

#include "core/features/cache.h"
#include "core/features/split.h"
#include "core/features/terms.h"

namespace sx {

struct Preparation {
  Scaling scaling = Scaling::Standard;
  int degree = 1;
  QStringList terms;  // if any, instead of the degree
  bool scale_terms = true;
  bool balanced = false;
  double validation = 0;
  double rounding = kRounding;
  // Only linear models scale them, since in a distance a rare level would then outweigh everything.
  bool always_scale_indicators = false;
  bool log_target = false;
  bool operator==(const Preparation&) const = default;
};

struct Rows {
  std::vector<int> ids;
  Matrix features;
  Matrix terms;
  Matrix target;  // class indices or values; zeros without a target
  double target_variance = 0;

  [[nodiscard]] int size() const { return length(ids); }
  [[nodiscard]] const double* y() const { return target.data; }
  [[nodiscard]] std::span<const double> targets() const { return {y(), ids.size()}; }
  // At most `most` of them, evenly spaced.
  [[nodiscard]] Rows sample(int most) const;
};

struct Label {
  QString name;
  double value = 0;  // as the column holds it
  int style = 0;     // picks its colour and marker, whatever other classes come and go
};

// All that a Dataset decided or learned from its rows, which a project stores so that it is never derived
// again.
struct Fitted {
  QByteArray split;  // for each row: 0 left out, 1 train, 2 validation, 3 test
  Encoding encoding;
  Terms terms;
  QStringList classes;
  Vector class_weights;
};
using FittedPtr = std::shared_ptr<const Fitted>;

class Dataset {
 public:
  // `linear` models take terms and leave one level of each category to the intercept.
  // What is `saved` stands instead of the partition and the fitting; Error is thrown if it does not suit the
  // table.
  Dataset(TablePtr source, Roles assigned, Partition partition, const Preparation& chosen, bool linear,
          const FittedPtr& saved = {});

  // The same preparation and classes on other training rows, with nothing held out.
  Dataset(const Dataset& base, Rows resample);

  TablePtr table;
  Roles roles;
  Preparation preparation;
  Encoding encoding;
  Terms terms;
  Rows train, test, validation;
  std::vector<Label> labels;  // the model's classes, then those without a training row
  int classes = 0;            // with training rows; 0 for other tasks
  Vector class_weights;
  Notes notes;
  SplitRule rule;  // as the Partition's

  [[nodiscard]] bool classifies() const { return roles.task == Task::Classify; }
  [[nodiscard]] bool regresses() const { return roles.task == Task::Regress; }
  [[nodiscard]] bool has_target() const { return roles.target >= 0; }
  [[nodiscard]] QString target_name() const {  // empty without one
    if (!has_target()) return {};
    return logarithms_ ? "log(" + table->columns[roles.target].name + ')' : table->columns[roles.target].name;
  }
  // What a trainer is given: this, or the same rows with the logarithm of the target.
  [[nodiscard]] const Dataset& as_fitted() const;
  // A class's name, or a value.
  [[nodiscard]] QString target_label(double y) const {
    return classifies() ? labels[static_cast<int>(y)].name : brief(y);
  }
  [[nodiscard]] QString term_label(int term) const {
    return monomial_label(encoding, terms.list[term].factors);
  }
  // The test rows, or where there are none the training rows.
  [[nodiscard]] const Rows& held_out() const { return test.size() > 0 ? test : train; }
  [[nodiscard]] std::array<const Rows*, 3> parts() const { return {&train, &validation, &test}; }
  // The part that holds a row, and its place there; null if it is left out.
  [[nodiscard]] std::pair<const Rows*, int> locate(int row) const;
  [[nodiscard]] QStringList input_names() const;
  [[nodiscard]] QStringList feature_columns() const;  // of which a date gives several inputs
  [[nodiscard]] QStringList label_names() const;
  [[nodiscard]] Partition partition() const { return {train.ids, test.ids, validation.ids, {}, rule}; }
  [[nodiscard]] const FittedPtr& fitted() const;
  [[nodiscard]] Matrix features_of(const std::vector<int>& ids) const {
    return encoding.encode(*table, encoding.columns(), ids);
  }
  [[nodiscard]] CoordinateReader reader(int input) const;
  [[nodiscard]] Vector coordinates(int row) const;
  [[nodiscard]] Rows rows_of(const Table& from, std::vector<int> ids) const;
  // Of the terms and the target over the training rows.
  [[nodiscard]] const Scatter& scatter() const;

  // Something costly that follows from the dataset, built on first use and shared by every run on it.
  const auto& cached(const auto& build, int variant = 0) const { return cache_.get(build, variant); }

 private:
  void find_classes(const Partition& partition);
  void take_up(const FittedPtr& saved, bool linear);
  void read_target(const Table& from, Rows& rows) const;

  FittedPtr saved_;
  bool logarithms_ = false;
  Cache cache_;
};
using DatasetPtr = std::shared_ptr<const Dataset>;

// Of each scaled feature over the training rows.
const std::vector<Summary>& feature_summaries(const Dataset& data);
// The classes of Roles::known, and each training row's, which is −1 for a gap. Empty where there is no such
// column.
struct KnownLabels {
  QString name;
  std::vector<Label> labels;
  std::vector<int> of_row;
};
const KnownLabels& known_labels(const Dataset& data);

// As the first column that names every row has it, or else its number.
QString row_name(const Dataset& data, int row);

// A note where test rows repeat training rows, features and target alike.
Note repeated_rows(const Dataset& data);
// A note where the target is positive and so skewed that its logarithm would suit a fit better.
Note skewed_target(const Dataset& data);

}  // namespace sx
