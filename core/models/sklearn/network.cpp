#include "core/models/descent/optimizer.h"
#include "core/models/sklearn/estimator.h"

namespace sx {

Estimator network_estimator(const Dataset& data, const Settings& settings) {
  const QString type = python_type("MLP", data);
  const QString method = settings.choice("optimizer");
  const bool adaptive = is_adaptive(method_of(settings));
  const double beta = settings.number("beta") < 1 ? settings.number("beta") : 0.9;
  const int rows = data.train.size();
  const int batch =
      method == "sgd"
          ? 1
          : (settings.find("batch-size")->shown ? std::min(rows, settings.whole("batch-size")) : rows);
  // scikit-learn divides its penalty by the batch, and halves both that and the squared error.
  const double halved = data.classifies() ? 1 : 2;
  Estimator result{
      "from sklearn.neural_network import " + type,
      QString(
          R"(%1(hidden_layer_sizes=(%2,) * %3, activation="%4", solver=%5, learning_rate_init=%6, alpha=%7, %8, random_state=0))")
          .arg(type, settings.choice("neurons"), settings.choice("layers"),
               settings.choice("activation").replace("sigmoid", "logistic"),
               adaptive ? R"("adam")" : QString(R"("sgd", momentum=%1)").arg(method == "momentum" ? beta : 0),
               exact(settings.number("learning-rate") * (adaptive ? 1 : halved)),
               exact(2 * settings.number("lambda") * batch / rows / halved),
               QString("batch_size=%1, max_iter=%2, tol=%3, n_iter_no_change=%4")
                   .arg(batch)
                   .arg(std::max(1, settings.whole("epochs")))
                   .arg(settings.choice("tolerance"), python_whole(settings, "patience"))),
      {"scikit-learn starts from other random weights, so its network agrees only within noise."}};
  if (!data.classifies()) {
    result.imports +=
        "; from sklearn.compose import TransformedTargetRegressor; from sklearn.preprocessing import "
        "StandardScaler";
    result.expression =
        QString("TransformedTargetRegressor(%1, transformer=StandardScaler())").arg(result.expression);
  }
  if (adaptive && method != "adam")
    result.caveats << "scikit-learn has neither AdaGrad nor RMSProp, so Adam stands in.";
  if (settings.choice("penalty") == "l1") result.caveats << "scikit-learn's network has only the L2 penalty.";
  if (data.preparation.balanced) result.caveats << "scikit-learn's network has no class weights.";
  return result;
}

}  // namespace sx
