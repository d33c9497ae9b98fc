// The pieces of a command's output: JSON in a fixed order, and aligned columns.
#pragma once
#include <QJsonValue>

#include "core/notes/note.h"

namespace sx {

// QJsonObject sorts its keys, and terms must stay in the model's order; so objects are joined from JSON text.
using Members = std::vector<std::pair<QString, QString>>;

QString json(const QJsonValue& value);
QString json(const QStringList& items);
QString array(const QStringList& values);
QString object(const Members& members, const QString& gap = " ");
QString document(const Members& members);
QString notes_json(const Notes& notes);
QString columns_text(const std::vector<QStringList>& rows);

}  // namespace sx
