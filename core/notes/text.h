// Translation, and the two ways a number is written: short for people, exact for files.
#pragma once
#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace sx {

struct Tr {
  Q_DECLARE_TR_FUNCTIONS(sx::Tr)
};

// `digits` significant digits with a true minus sign; a dash where the value is not finite.
QString brief(double value, int digits = 4);
// The shortest ASCII text that reads back as the same double.
QString exact(double value);
void append_exact(QByteArray& text, double value);
QString percent(double share);
QString grouped(qint64 count);
// "a, b, c and 4 more".
QString listed(const QStringList& items, int most = 6);

// Lists are separated by commas; a comma or backslash in an item follows a backslash.
QStringList split_list(const QString& text);
QString join_list(QStringList items);

}  // namespace sx
