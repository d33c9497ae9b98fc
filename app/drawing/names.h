// Users' names, shortened to a width so that they still differ.
#pragma once

#include <QFont>

#include "core/features/dataset.h"
#include "core/notes/short_names.h"

namespace sx {

QString fitted_name(const ShortNames& names, int index, const QFont& font, double width);
QStringList fitted_names(const ShortNames& names, const QFont& font, double width);
// Of the name with the most characters.
double widest_of(const QStringList& names, const QFont& font);

const ShortNames& class_names(const Dataset& data);
const ShortNames& input_names(const Dataset& data);
const ShortNames& feature_names(const Dataset& data);

}  // namespace sx
