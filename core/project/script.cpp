#include "core/project/script.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>

#include "core/models/decision.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/unsupervised/unsupervised.h"
#include "core/project/python.h"
#include "core/table/csv_writer.h"
#include "core/table/number.h"

namespace sx {
namespace {

using python::literal;

QStringList input_names(const Encoding& encoding, bool categorical) {
  QStringList names;
  for (const Input& input : encoding.inputs) {
    if (input.categorical == categorical) names << input.name;
  }
  return names;
}

// For each category, the levels that have an indicator.
QString indicated_levels(const Encoding& encoding) {
  QStringList lists;
  for (const Input& input : encoding.inputs) {
    if (!input.categorical) continue;
    QStringList levels;
    for (const Feature& feature :
         std::span(encoding.features).subspan(input.first_feature, input.feature_count))
      levels << input.levels[feature.level];
    lists << literal(levels);
  }
  return python::list(lists);
}

// Where each feature lands in the script.
std::vector<int> feature_places(const Encoding& encoding) {
  const std::vector<int> order = script_order(encoding);
  std::vector<int> places(order.size());
  for (int i = 0; i < length(order); ++i) places[order[i]] = i;
  return places;
}

// The parts of the script that depend on the preparation.
struct Pipeline {
  QStringList constants;
  QStringList steps;
  QStringList functions;
};

// So that the pipeline takes the rows of a file as it came.
void add_missing(const Table& table, const ReadOptions& reading, Pipeline& pipeline) {
  QStringList entries;
  for (const Column& column : std::span(table.columns).first(table.columns.size() - 1)) {
    if (column.kind == Kind::Date) continue;
    QStringList gaps;
    for (const QString& word : reading.missing_for(column.name)) {
      const Number number = parse_number(word.toStdString());
      const bool numeric = column.numeric() && number && std::isfinite(number.value);
      gaps << (numeric ? exact(number.value) : literal(word)) + (column.numeric() ? ": np.nan" : R"(: "")");
    }
    if (!gaps.empty()) entries << literal(column.name) + ": {" + gaps.join(", ") + '}';
  }
  if (entries.empty()) return;
  pipeline.constants << "# To score another table, first drop its rows that have a missing target."
                     << "missing = {" + entries.join(", ") + '}';
  pipeline.steps << "pre.FunctionTransformer(lambda rows: rows.replace(missing))";
}

// The source of one input that is not its column as it stands.
QString derivation_of(const Input& input, const QString& column) {
  const QString time = "times(rows[" + literal(column) + "])";
  if (input.pooled >= 0) {
    return QString("rows[%1].where(rows[%1].isin(%2), %3)")
        .arg(literal(column), literal(input.levels.first(input.pooled) << QString()),
             literal(input.levels[input.pooled]));
  }
  if (!is_cycle(input.part)) return '(' + time + " - pd.Timestamp(0)) / pd.Timedelta(days=1)";
  const QString index =
      input.part == DatePart::Hour ? "hour" : (input.part == DatePart::Weekday ? "dayofweek" : "month");
  return QString(R"(%1.dt.%2.map(dict(enumerate(%3, %4))).fillna(""))")
      .arg(time, index, literal(cycle_levels(input.part)), input.part == DatePart::Month ? "1" : "0");
}

void add_derived(const Dataset& data, Pipeline& pipeline) {
  QStringList lines;
  for (const Input& input : data.encoding.inputs) {
    if (input.part != DatePart::None || input.pooled >= 0)
      lines << python::wrapped(
          literal(input.name) + ": " + derivation_of(input, data.table->columns[input.column].name) + ',', 8);
  }
  if (lines.empty()) return;
  if (std::ranges::any_of(data.encoding.inputs,
                          [](const Input& input) { return input.part != DatePart::None; })) {
    pipeline.functions << R"py(def times(cells):
    """From ISO 8601. A time of day alone falls on 1 January 1970."""
    cells = cells.fillna("").astype(str).str.replace(r"^(?=\d\d:)", "1970-01-01 ", regex=True)
    return pd.Series(np.array(cells.tolist(), dtype="datetime64[ms]"), index=cells.index))py";
  }
  pipeline.functions << "def derive(rows):\n    \"\"\"The parts of dates, and rare categories "
                        "pooled.\"\"\"\n    return rows.assign(**{\n" +
                            lines.join('\n') + "\n    })";
  pipeline.steps << "pre.FunctionTransformer(derive)";
}

void add_encoding(const Dataset& data, Pipeline& pipeline) {
  const QStringList numbers = input_names(data.encoding, false);
  const QStringList categories = input_names(data.encoding, true);
  const QString scaler =
      data.preparation.scaling == Scaling::Standard ? "pre.StandardScaler()" : "pre.MinMaxScaler()";
  const bool scales = data.preparation.scaling != Scaling::None;
  const bool scales_all =
      categories.empty() || std::ranges::any_of(data.encoding.features, [](const Feature& feature) {
        return feature.level >= 0 && feature.scale.offset != 0;
      });
  QStringList encoders;
  if (!numbers.empty()) {
    pipeline.constants << "numbers = " + literal(numbers);
    QString filler = R"(SimpleImputer(strategy="median", keep_empty_features=True))";
    if (scales && !scales_all) filler = "make_pipeline(" + filler + ", " + scaler + ')';
    encoders << R"(("numbers", )" + filler + ", numbers),";
  }
  if (!categories.empty()) {
    pipeline.constants << "categories = " + literal(categories)
                       << "levels = " + indicated_levels(data.encoding);
    encoders
        << R"(("categories", pre.OneHotEncoder(categories=levels, handle_unknown="ignore"), categories),)";
  }
  pipeline.steps << "ColumnTransformer([\n        " + encoders.join("\n        ") +
                        "\n    ], sparse_threshold=0)";
  if (scales && scales_all) pipeline.steps << scaler;
}

void add_terms(const Dataset& data, Pipeline& pipeline) {
  if (data.terms.identity) return;
  const std::vector<int> places = feature_places(data.encoding);
  QStringList products;
  std::vector<int> higher;
  for (const Term& term : data.terms.list) {
    std::vector<int> factors;
    for (const int f : term.factors) factors.push_back(places[f]);
    if (length(factors) > 1) higher.push_back(length(products));
    products << literal(factors);
  }
  if (data.preparation.terms.empty() && input_names(data.encoding, true).empty()) {
    pipeline.steps << QString("pre.PolynomialFeatures(%1, include_bias=False)").arg(data.preparation.degree);
  } else {
    pipeline.constants << "terms = " + python::list(products) + "  # the features that each multiplies";
    pipeline.steps
        << "pre.FunctionTransformer(lambda x: np.column_stack([x[:, t].prod(axis=1) for t in terms]))";
  }
  if (!data.preparation.scale_terms || data.preparation.scaling == Scaling::None || higher.empty()) return;
  const bool trailing = higher[0] + length(higher) == length(products);
  pipeline.steps
      << QString(R"(ColumnTransformer([("products", pre.StandardScaler(), %1)], remainder="passthrough"))")
             .arg(trailing ? QString("slice(%1, None)").arg(higher[0]) : literal(higher));
}

QStringList reading_lines(const Dataset& data, const Table& table, const QString& file_name) {
  const auto any_guarded = [](const QStringList& texts) {
    return std::ranges::any_of(texts, looks_like_formula);
  };
  QStringList lines{python::wrapped("table = pd.read_csv(Path(__file__).with_name(" + literal(file_name) +
                                    "), dtype=str, keep_default_na=False)")};
  const bool guarded_names = any_guarded(table.names());
  const bool guarded_cells =
      std::ranges::any_of(table.columns, [&](const Column& column) { return any_guarded(column.levels); });
  if (guarded_names || guarded_cells)
    lines << "# In the file, an apostrophe guards text that a spreadsheet would run as a formula.";
  if (guarded_names) lines << python::wrapped("table.columns = " + literal(table.names()));
  if (guarded_cells) lines << R"py(table = table.replace(r"^'(?=\s*[-=+@＝＋－＠])", "", regex=True))py";
  QStringList numeric;
  QStringList plain;
  for (const int j : data.roles.features)
    if (data.table->columns[j].kind == Kind::Number) plain << data.table->columns[j].name;
  if (!plain.empty()) numeric << (plain == input_names(data.encoding, false) ? "numbers" : literal(plain));
  if (data.regresses()) numeric << "[target]";
  if (!numeric.empty()) {
    lines << python::wrapped("for name in " + numeric.join(" + ") + ':')
          << "    table[name] = [float(cell) if cell else np.nan for cell in table[name]]";
  }
  return lines << QString(R"(train, test = (table[table[%1] == part] for part in ("train", "test")))")
                      .arg(literal(table.columns.back().name));
}

// The fitted pipeline's own `predict` knows no threshold.
QStringList threshold_lines(const Model& model) {
  const ModelPtr inner = model.undecided();
  if (!inner) return {};
  const double threshold = threshold_of(model);
  const QString& positive = model.data().labels[1].name;
  QString test = "model.predict_proba(rows)[:, list(model.classes_).index(" + literal(positive) +
                 ")] >= " + exact(threshold);
  if (!inner->probabilistic()) {
    const Calibration& calibration = calibration_of(*inner);
    const double gap = (std::log(threshold / (1 - threshold)) - calibration.offset) / calibration.slope;
    test = QString("model.decision_function(rows) * (1 if model.classes_[1] == %1 else -1) >= %2")
               .arg(literal(positive), exact(inner->weights() != nullptr ? gap : gap / 2));
  }
  return {python::comment("Separatrix predicts " + literal(positive) + " from a probability of " +
                          exact(threshold) + '.'),
          "model.predict = lambda rows: np.where(", "    " + test + ',',
          python::wrapped(literal(positive) + ", " + literal(model.data().labels[0].name) + ')', 4),
          "model.score = lambda rows, truth: np.mean(model.predict(rows) == truth)"};
}

QStringList fitting_lines(const Model& model) {
  if (const UnsupervisedModel* found = as_unsupervised(model)) {
    if (found->components() != nullptr)
      return {"scores = model.fit_transform(train)", "",
              R"(print("explained", model[-1].explained_variance_ratio_.sum()))"};
    return {"clusters = model.fit_predict(train) + 1  # 0 is noise", "",
            R"(print("sizes", *np.bincount(clusters)[1:]))"};
  }
  return QStringList{"model.fit(train, train[target])"}
         << threshold_lines(model) << "" << R"(for name, rows in (("train", train), ("test", test)):)"
         << "    if len(rows):"
         << QString(R"(        print(name, "%1", model.score(rows, rows[target])))")
                .arg(model.data().classifies() ? "accuracy" : "r2");
}

QString script_text(const Plan& plan, const Model& model, const ReadOptions& reading, const Table& table,
                    const QString& file_name) {
  const Dataset& data = *plan.data;
  Pipeline pipeline;
  if (data.has_target()) pipeline.constants << "target = " + literal(data.target_name());
  add_missing(table, reading, pipeline);
  add_derived(data, pipeline);
  add_encoding(data, pipeline);
  add_terms(data, pipeline);
  auto [own_imports, expression, caveats, definition] =
      plan.algorithm.estimator(data.as_fitted(), plan.settings);
  if (data.preparation.log_target) {
    own_imports += "; from sklearn.compose import TransformedTargetRegressor";
    expression = "TransformedTargetRegressor(" + expression + ", func=np.log, inverse_func=np.exp)";
  }
  if (data.validation.size() > 0)
    caveats << "The validation rows are left out; this fit does not look at them.";

  QStringList imports = own_imports.split("; ");
  imports << "from sklearn import preprocessing as pre" << "from sklearn.compose import ColumnTransformer"
          << "from sklearn.pipeline import make_pipeline";
  if (!input_names(data.encoding, false).empty()) imports << "from sklearn.impute import SimpleImputer";
  imports.sort();
  imports.removeAll(QString());
  imports.removeDuplicates();

  QStringList lines{R"("""A model from Separatrix, rebuilt with scikit-learn 1.2 or later.""")",
                    "from pathlib import Path", "", "import numpy as np", "import pandas as pd"};
  lines << imports << "";
  for (const QString& constant : pipeline.constants) lines << python::wrapped(constant);
  lines << "" << reading_lines(data, table, file_name) << "";
  if (!definition.isEmpty()) pipeline.functions << definition;
  if (!pipeline.functions.empty()) lines << "" << pipeline.functions.join("\n\n\n") << "" << "";
  for (const QString& caveat : caveats) lines << python::comment(caveat);
  lines << "model = make_pipeline(";
  for (const QString& step : pipeline.steps << expression)
    lines << (step.contains('\n') ? "    " + step + ',' : python::wrapped(step + ',', 4));
  lines << ")" << fitting_lines(model);
  return lines.join('\n') + '\n';
}

// The features and the target of the rows in use, and last the part that each row belongs to.
Table table_with_parts(const Dataset& data) {
  Table table;
  for (const int column : data.roles.features) table.columns.push_back(data.table->columns[column]);
  if (data.has_target()) table.columns.push_back(data.table->columns[data.roles.target]);
  if (data.regresses()) table.columns.back().kind = Kind::Number;
  Column part{"part", Kind::Category, Vector(table.rows()), {"train", "test", "validation"}};
  while (table.names().contains(part.name)) part.name += '_';
  table.erased.assign(table.rows(), true);
  for (int level = 0; const Rows* rows : {&data.train, &data.test, &data.validation}) {
    for (const int row : rows->ids) {
      part.values[row] = level;
      table.erased[row] = false;
    }
    ++level;
  }
  table.columns.push_back(part);
  return table;
}

// A name that is free, or that holds these very rows.
QString place_for(const QByteArray& rows, const QString& script_path) {
  const QFileInfo script(is_stream(script_path) ? "model.py" : script_path);
  for (int copy = 1;; ++copy) {
    const QString ending = copy == 1 ? ".table.csv" : QString(".table-%1.csv").arg(copy);
    QFile file(QDir::cleanPath(script.dir().filePath(script.completeBaseName() + ending)));
    if (!file.exists() ||
        (file.size() == rows.size() && file.open(QIODevice::ReadOnly) && file.readAll() == rows))
      return file.fileName();
  }
}

// A run that was stopped on the way is limited to what it did.
Plan plan_so_far(const Snapshot& run) {
  Options given = run.plan.settings.given();
  const bool whole = run.finished() && run.timeline.outcome != Outcome::StoppedEarly;
  for (const Parameter& parameter : run.plan.settings.table) {
    if (!whole && parameter.is_limit()) given[parameter.name] = exact(std::ceil(run.epoch()));
  }
  return replan(run.plan, run.plan.data, given);
}

}  // namespace

QString export_script(const Snapshot& run, const ReadOptions& reading, const QString& path) {
  const Table table = table_with_parts(*run.plan.data);
  QBuffer rows;
  rows.open(QIODevice::WriteOnly);
  write_table(table, rows);
  const QString table_path = place_for(rows.data(), path);
  const QByteArray text =
      script_text(plan_so_far(run), *run.model, reading, table, QFileInfo(table_path).fileName()).toUtf8();
  // One inside the other, so that a failure leaves neither file without its partner.
  save_file(path, [&](QIODevice& script) {
    script.write(text);
    if (!QFileInfo::exists(table_path))
      save_file(table_path, [&](QIODevice& out) { out.write(rows.data()); });
  });
  return table_path;
}

}  // namespace sx
