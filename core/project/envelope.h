// What surrounds a project's CBOR body: a signature, the format's version and a checksum.
#pragma once
#include <QByteArray>

namespace sx::envelope {

inline constexpr QByteArrayView kSignature("\x89SEPARATRIX\n");
inline constexpr qsizetype kSize = kSignature.size() + 4 + 16;

inline constexpr quint32 kVersion = 2;

QByteArray around(QByteArrayView body, quint32 version = kVersion);
quint32 version_of(QByteArrayView file);  // of at least kSize bytes
// Throws Error where the file is damaged or of a newer version.
QByteArrayView body_of(QByteArrayView file);

}  // namespace sx::envelope
