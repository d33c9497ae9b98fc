// The parts of a project as CBOR values. Reading throws Error where a value is not sound.
#pragma once
#include <QCborArray>
#include <QCborMap>

#include "core/project/layout.h"
#include "core/project/project.h"

namespace sx::cbor {

int64_t whole_in(const QCborValue& value, int64_t low, int64_t high);
QStringList to_strings(const QCborValue& value);
QCborValue of(std::span<const double> values);
Vector to_numbers(const QCborValue& value);
QCborMap of(const Options& options);
Options to_options(const QCborValue& value);
QCborMap of(const Table& table);
TablePtr to_table(const QCborValue& value);
QCborArray of(const Edits& edits);
Edits to_edits(const QCborValue& value, const Table& table);
Experiment to_experiment(const QCborValue& root);  // of a whole project
QCborMap of(const Viewpoint& view);
Viewpoint to_view(const QCborValue& value, const Dataset& data);
QCborMap of(const ViewLayout& layout);
ViewLayout to_layout(const QCborValue& value);
QCborMap of(const Timeline& timeline);
Timeline to_timeline(const QCborValue& value, const Plan& plan);

// Every parameter's value, so that a later change of the defaults cannot change a saved run.
QCborMap resolved_values(const Settings& settings);
// `given`, plus each saved value that today's default would not give.
Options with_resolved(const Plan& plan, Options given, const QCborValue& settled);

}  // namespace sx::cbor
