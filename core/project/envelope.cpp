#include "core/project/envelope.h"

#include <QCryptographicHash>
#include <QtEndian>

#include "core/notes/project.h"

namespace sx::envelope {
namespace {

constexpr qsizetype kDigestAt = kSignature.size() + sizeof kVersion;

QByteArray digest_of(QByteArrayView body) { return QCryptographicHash::hash(body, QCryptographicHash::Md5); }

}  // namespace

QByteArray around(QByteArrayView body, quint32 version) {
  QByteArray file = kSignature.toByteArray();
  file.resize(kDigestAt);
  qToLittleEndian(version, file.data() + kSignature.size());
  return file.append(digest_of(body)).append(body);
}

quint32 version_of(QByteArrayView file) {
  return qFromLittleEndian<quint32>(file.data() + kSignature.size());
}

QByteArrayView body_of(QByteArrayView file) {
  if (file.size() <= kSize || !file.startsWith(kSignature)) throw Error(say::kDamagedProject);
  const quint32 version = version_of(file);
  if (version > kVersion) throw Error(say::kNewerProject, version, kVersion);
  const QByteArrayView body = file.sliced(kSize);
  if (version == 0 || digest_of(body) != file.sliced(kDigestAt, kSize - kDigestAt))
    throw Error(say::kDamagedProject);
  return body;
}

}  // namespace sx::envelope
