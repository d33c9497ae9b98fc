#include "app/panels/captions.h"

#include <QRegularExpression>

#include "core/analysis/sweep.h"

namespace sx {

QString caption_of(const QString& word) {
  const std::map<QString, QString> captions{{"standard", Tr::tr("Standardise")},
                                            {"minmax", Tr::tr("Min-max")},
                                            {"none", Tr::tr("None")},
                                            {"random", Tr::tr("Random")},
                                            {"tail", Tr::tr("Last rows")},
                                            {"classify", Tr::tr("Classify")},
                                            {"regress", Tr::tr("Regress")},
                                            {"momentum", Tr::tr("Momentum")},
                                            {"batch", Tr::tr("Batch")},
                                            {"sgd", Tr::tr("Stochastic")},
                                            {"minibatch", Tr::tr("Mini-batch")},
                                            {"adam", "Adam"},
                                            {"newton", Tr::tr("Newton")},
                                            {"exact", Tr::tr("Exact")},
                                            {"coordinate", Tr::tr("Coordinate")},
                                            {"zeros", Tr::tr("Zeros")},
                                            {"ones", Tr::tr("Ones")},
                                            {"analytic", Tr::tr("Analytic")},
                                            {"numeric", Tr::tr("Numeric")},
                                            {"l1", "L1"},
                                            {"l2", "L2"},
                                            {"uniform", Tr::tr("Equal")},
                                            {"distance", Tr::tr("By distance")},
                                            {"euclidean", Tr::tr("Euclidean")},
                                            {"manhattan", Tr::tr("Manhattan")},
                                            {"relu", "ReLU"},
                                            {"tanh", "tanh"},
                                            {"sigmoid", Tr::tr("Sigmoid")},
                                            {"linear", Tr::tr("Linear")},
                                            {"polynomial", Tr::tr("Polynomial")},
                                            {"rbf", "RBF"},

                                            {"naive", Tr::tr("Naive")},
                                            {"full", Tr::tr("Full")},
                                            {"yes", Tr::tr("Yes")},
                                            {"no", Tr::tr("No")}};
  const auto found = captions.find(word);
  return found == captions.end() ? word : found->second;
}

QString window_text(const Note& note) {
  static const QRegularExpression option(" ?[(（]--[a-z]([a-z-]* '.*'|[^)）]*)[)）]");
  return note ? note.text().remove(option).left(600) : QString();
}

QString remedy_label(const Remedy& remedy, const Setup* setup) {
  const auto& [name, value] = remedy.back();
  if (name == "missing-in") return Tr::tr("Treat %1 as missing").arg(value.section('=', -1));
  if (name == "keep") return Tr::tr("Keep “%1” as a label").arg(value);
  if (name == "model") return Tr::tr("Switch to %1").arg(algorithm_named(value).title);
  if (name == "scale") return Tr::tr("Standardise the features");
  if (name == "features") return Tr::tr("Use every feature");
  if (name == "header") return Tr::tr("Read that line as data");
  QString label = name;
  for (const Parameter& parameter : setup != nullptr ? sweepable(setup->plan()) : std::vector<Parameter>{}) {
    if (parameter.name == name) label = parameter.label;
  }
  bool numeric = false;
  const double number = value.toDouble(&numeric);
  return value.isEmpty() ? Tr::tr("%1: use the default").arg(label)
                         : Tr::tr("%1: use %2").arg(label, numeric ? brief(number, 3) : caption_of(value));
}

}  // namespace sx
