// Training by gradient methods: any Objective with any Optimizer.
#pragma once
#include "core/models/catalog.h"
#include "core/models/descent/optimizer.h"

namespace sx {

std::unique_ptr<Trainer> start_descent(std::shared_ptr<Objective> objective, const Settings& settings,
                                       Vector start);
std::unique_ptr<Trainer> start_linear_descent(const DatasetPtr& data, const Settings& settings);

QString add_optimizer(Settings& settings, const QStringList& choices, const QString& preferred = {});
void add_batch_size(Settings& settings, const Dataset& data, int default_value);
void add_beta(Settings& settings);
// The rate, limits and switches of a linear model's descent, after its optimizer and λ.
void add_linear_descent(Settings& settings, const Dataset& data);

// For the first weights: before, the `working`, after, the gradient, and a numeric check of the gradient.
Grid step_grid(const Objective& objective, const Vector& before, const Vector& gradient, const Vector& after,
               const std::vector<StepColumn>& working, std::span<const int> rows = {}, bool numeric = false);

}  // namespace sx
