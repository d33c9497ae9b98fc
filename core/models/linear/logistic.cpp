// Logistic regression by maximum likelihood; softmax above two classes.
#include "core/models/descent/descent.h"
#include "core/models/descent/objective.h"
#include "core/models/descent/optimizer.h"
#include "core/models/sklearn/estimator.h"

namespace sx {
namespace {

void declare_logistic(Settings& settings, const Dataset& data) {
  // Many weights take momentum a thousand epochs. L-BFGS cannot follow an L1 penalty's corners.
  const bool large = !is_small(data) && length(data.encoding.features) * outputs_for(data) > 50;
  const bool sparse = settings.given().contains("penalty") && settings.given().at("penalty") == "l1";
  add_optimizer(settings, method_names(), large && !sparse ? "lbfgs" : "momentum");
  settings.add(lambda_parameter(0.5, {1e-4, std::max(1e3, 1.0 * data.train.size())}));
  add_penalty(settings);
  add_linear_descent(settings, data);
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
          .estimator = logistic_estimator,
          .objective = linear_objective};
}

}  // namespace sx
