#include "core/project/script.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include "core/table/csv_writer.h"

namespace sx {
namespace {

// JSON's strings are Python's too, so users' text cannot become code.
QString literal(const QString& text) {
  return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

QString literal(QStringList items) {
  for (QString& item : items) item = literal(item);
  return '[' + items.join(", ") + ']';
}

QString number_list(const std::vector<int>& numbers) {
  QStringList items;
  for (const int number : numbers) items << QString::number(number);
  return '[' + items.join(", ") + ']';
}

// Where each feature lands in scikit-learn's order: numbers first, then each category's levels, a gap first.
std::vector<int> feature_places(const Encoding& encoding) {
  std::vector<int> order = indices(length(encoding.features));
  std::ranges::stable_sort(order, {}, [&](int f) {
    const Feature& feature = encoding.features[f];
    return std::tuple(feature.level >= 0, feature.input,
                      feature.level < 0 || !encoding.inputs[feature.input].levels[feature.level].isEmpty());
  });
  std::vector<int> places(order.size());
  for (int i = 0; i < length(order); ++i) places[order[i]] = i;
  return places;
}

QStringList term_steps(const Dataset& data) {
  if (data.terms.identity) return {};
  const std::vector<int> places = feature_places(data.encoding);
  QStringList products;
  std::vector<int> higher;
  for (const Term& term : data.terms.list) {
    std::vector<int> factors;
    for (const int f : term.factors) factors.push_back(places[f]);
    if (length(factors) > 1) higher.push_back(length(products));
    products << number_list(factors);
  }
  const bool every_product =
      data.preparation.terms.empty() && std::ranges::none_of(data.encoding.inputs, &Input::categorical);
  QStringList steps{
      every_product ? QString("pre.PolynomialFeatures(%1, include_bias=False)").arg(data.preparation.degree)
                    : "pre.FunctionTransformer(lambda x: np.column_stack([x[:, t].prod(axis=1) for t in [" +
                          products.join(", ") + "]]))"};
  if (data.preparation.scale_terms && data.preparation.scaling != Scaling::None && !higher.empty()) {
    steps << QString(
                 R"(ColumnTransformer([("products", pre.StandardScaler(), %1)], remainder="passthrough"))")
                 .arg(every_product ? QString("slice(%1, None)").arg(higher[0]) : number_list(higher));
  }
  return steps;
}

QString script_text(const Plan& plan, const QString& table_name, const QStringList& columns) {
  const Dataset& data = *plan.data;
  QStringList numbers;
  QStringList categories;
  QStringList dropped;
  for (const Input& input : data.encoding.inputs) {
    (input.categorical ? categories : numbers) << input.name;
    if (input.categorical) dropped << input.levels.value(static_cast<int>(input.typical));
  }
  QStringList encoders;
  if (!numbers.empty())
    encoders << R"(("numbers", SimpleImputer(strategy="median", keep_empty_features=True), numbers))";
  if (!categories.empty()) {
    encoders << R"(("categories", pre.OneHotEncoder(drop=)" +
                    (plan.algorithm.linear ? literal(dropped) : "None") +
                    R"(, handle_unknown="ignore", sparse_output=False), categories))";
  }
  QStringList steps{"ColumnTransformer([\n        " + encoders.join(",\n        ") + ",\n    ])"};
  if (data.preparation.scaling != Scaling::None)
    steps << (data.preparation.scaling == Scaling::Standard ? "pre.StandardScaler()" : "pre.MinMaxScaler()");
  const QStringList estimator = plan.algorithm.estimator(data, plan.settings);
  steps << term_steps(data) << estimator[1];

  QStringList lines{R"("""A model from Separatrix, rebuilt with scikit-learn.""")",
                    "from pathlib import Path",
                    "",
                    "import numpy as np",
                    "import pandas as pd",
                    "from sklearn import preprocessing as pre",
                    "from sklearn.compose import ColumnTransformer",
                    "from sklearn.impute import SimpleImputer",
                    estimator[0],
                    "from sklearn.pipeline import make_pipeline",
                    ""};
  lines << "numbers = " + literal(numbers) << "categories = " + literal(categories)
        << "target, part = " + literal(data.target_name()) + ", " + literal(columns.back()) << "";
  lines << "table = pd.read_csv(Path(__file__).with_name(" + literal(table_name) +
               "), dtype=str, keep_default_na=False)";
  lines << "table.columns = " + literal(columns);
  lines << "# The file guards text that a spreadsheet would run with an apostrophe."
        << R"py(table = table.replace(r"^'(?=\s*[-=+@])", "", regex=True))py";
  lines << QString("for name in numbers%1:").arg(data.classifies() ? "" : " + [target]")
        << R"(    table[name] = [float(cell) if cell else np.nan for cell in table[name]])";
  lines << R"(train, test = table[table[part] == "train"], table[table[part] == "test"])" << "";
  for (const QString& caveat : estimator.mid(2)) lines << "# " + caveat;
  if (data.validation.size() > 0)
    lines << "# Separatrix stopped early on the validation rows; this fit does not.";
  lines << "model = make_pipeline(\n    " + steps.join(",\n    ") + ",\n)"
        << "model.fit(train, train[target])" << "";
  lines << R"(for name, rows in (("train", train), ("test", test)):)" << "    if len(rows):"
        << QString(R"(        print(name, "%1", model.score(rows, rows[target])))")
               .arg(data.classifies() ? "accuracy" : "r2")
        << "";
  return lines.join('\n');
}

}  // namespace

void export_script(const Plan& plan, const QString& path) {
  if (plan.blocker) throw Error(plan.blocker);
  const Dataset& data = *plan.data;
  Table table;
  for (const int column : data.roles.features) table.columns.push_back(data.table->columns[column]);
  table.columns.push_back(data.table->columns[data.roles.target]);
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
  const QFileInfo file(path);
  const QString table_name = file.completeBaseName() + ".table.csv";
  save_file(file.dir().filePath(table_name), [&](QIODevice& out) { write_table(table, out); });
  save_file(path, [&](QIODevice& out) { out.write(script_text(plan, table_name, table.names()).toUtf8()); });
}

}  // namespace sx
