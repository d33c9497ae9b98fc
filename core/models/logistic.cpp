// Logistic regression by maximum likelihood; softmax above two classes.
#include "core/models/descent.h"
#include "core/models/optimizer.h"

namespace sx {
namespace {

void declare_logistic(Settings& settings, const Dataset& data) {
  add_optimizer(settings, method_names());
  settings.add(lambda_parameter(0.5, {1e-4, std::max(1e3, 1.0 * data.train.size())}));
  add_penalty(settings);
  add_linear_descent(settings, data);
}

QStringList logistic_estimator(const Dataset& data, const Settings& settings) {
  const double lambda = settings.number("lambda");
  const bool l1 = settings.choice("penalty") == "l1" && lambda > 0;
  const QString strength = lambda == 0 ? "np.inf" : exact(l1 ? 1 / lambda : 0.5 / lambda);
  // scikit-learn 1.8 changed how the penalty is chosen.
  const char* lasso =
      R"(solver="saga", **({"penalty": "l1"} if LogisticRegression().l1_ratio is None else {"l1_ratio": 1}), )";
  return {"from sklearn.linear_model import LogisticRegression",
          QString("LogisticRegression(C=%1, %2fit_intercept=%3, class_weight=%4, tol=1e-8, max_iter=100000)")
              .arg(strength, l1 ? lasso : "", python_bool(settings.is_on("intercept")),
                   python_class_weight(data)),
          "scikit-learn solves to the optimum; a run that stopped before converging differs from it."};
}

}  // namespace

Algorithm logistic_algorithm() {
  return {.name = "logistic",
          .title = Tr::tr("Logistic regression"),
          .help = Tr::tr("Adds up weighted terms into a score and turns the score into a probability. "
                         "Training moves the weights to make the training labels as likely as possible. With "
                         "polynomial terms the boundary can bend; λ keeps it from bending too much."),
          .only = Task::Classify,
          .linear = true,
          .main_parameter = "learning-rate",
          .epoch_name = Tr::tr("epoch"),
          .declare = declare_logistic,
          .start = start_linear_descent,
          .estimator = logistic_estimator};
}

}  // namespace sx
