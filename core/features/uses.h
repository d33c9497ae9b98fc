// Which columns can serve a model at all, and which hold classes.
#pragma once
#include "core/table/table.h"

namespace sx {

enum class Use : uint8_t { Identifier, FreeText, Constant, Usable };
std::vector<Use> uses_of(const Table& table);

// "SalePrice_2" is sale, price, 2.
QStringList words_of(const QString& name);
bool looks_like_classes(const Column& column);
bool holds_whole_numbers(const Column& column);

}  // namespace sx
