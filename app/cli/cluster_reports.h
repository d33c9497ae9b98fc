// What the commands print of a model without a target.
#pragma once

#include "app/cli/report_text.h"
#include "app/cli/reports.h"
#include "core/models/unsupervised/unsupervised.h"

namespace sx {

void add_findings(const UnsupervisedModel& model, Members& members, QString& text);

Report cluster_sweep_report(const Plan& plan, const QString& parameter, const Vector& values);

}  // namespace sx
