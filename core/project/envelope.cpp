#include "core/project/envelope.h"

#include <QCryptographicHash>
#include <QtEndian>

#include "core/notes/project.h"

namespace sx::envelope {
namespace {

constexpr quint32 kVersion = 1;
constexpr qsizetype kDigestAt = kSignature.size() + sizeof kVersion;

QByteArray digest_of(QByteArrayView body) { return QCryptographicHash::hash(body, QCryptographicHash::Md5); }

}  // namespace

QByteArray around(QByteArrayView body) {
  QByteArray file = kSignature.toByteArray();
  file.resize(kDigestAt);
  qToLittleEndian(kVersion, file.data() + kSignature.size());
  return file.append(digest_of(body)).append(body);
}

QByteArrayView body_of(QByteArrayView file) {
  if (file.size() <= kSize || !file.startsWith(kSignature)) throw Error(say::kDamagedProject);
  const auto version = qFromLittleEndian<quint32>(file.data() + kSignature.size());
  if (version > kVersion) throw Error(say::kNewerProject, version, kVersion);
  const QByteArrayView body = file.sliced(kSize);
  if (version == 0 || digest_of(body) != file.sliced(kDigestAt, kSize - kDigestAt))
    throw Error(say::kDamagedProject);
  return body;
}

}  // namespace sx::envelope
