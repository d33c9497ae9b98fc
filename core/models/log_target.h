// Any regression fitted to the target's logarithm, with its predictions and scores in the file's units.
#pragma once
#include "core/models/catalog.h"

namespace sx {

std::unique_ptr<Trainer> start_on_logarithm(const Algorithm& algorithm, const DatasetPtr& data,
                                            const Settings& settings);

}  // namespace sx
