// What surrounds a project's CBOR body: a signature, the format's version and a checksum.
#pragma once
#include <QByteArray>

namespace sx::envelope {

inline constexpr QByteArrayView kSignature("\x89SEPARATRIX\n");
inline constexpr qsizetype kSize = kSignature.size() + 4 + 16;

QByteArray around(QByteArrayView body);
// Throws Error where the file is damaged or of a newer version.
QByteArrayView body_of(QByteArrayView file);

}  // namespace sx::envelope
