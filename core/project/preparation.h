// A dataset's split and fitted preparation as a CBOR value.
#pragma once
#include <QCborMap>

#include "core/features/dataset.h"

namespace sx::cbor {

QCborMap of(const Fitted& fitted);
FittedPtr to_fitted(const QCborValue& value);  // throws Error where it is not sound

}  // namespace sx::cbor
