// Values spelled as Python source, so that no text from a user's file can become code.
#pragma once
#include <QStringList>

#include <vector>

namespace sx::python {

QString literal(const QString& text);
QString literal(const QStringList& texts);
QString literal(const std::vector<int>& numbers);
// `items` are source already.
QString list(const QStringList& items);

// A line of code, broken where it is long after commas that stand inside brackets. Inner lists of numbers
// stay whole.
QString wrapped(const QString& code, int indent = 0);
QString comment(const QString& text);

}  // namespace sx::python
