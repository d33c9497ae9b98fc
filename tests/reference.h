// The reference files, which are not part of the project.
#pragma once
#include <gtest/gtest.h>

#include <QFileInfo>
#include <QString>

inline QString reference(const QString& name) { return QString(REFERENCE_DATA) + '/' + name; }

// Those that are part of it.
inline QString own_data(const QString& name) { return SOURCE_DIR "/tests/data/" + name; }

#define NEEDS_REFERENCE_DATA() \
  if (!QFileInfo::exists(REFERENCE_DATA)) GTEST_SKIP() << "no reference data at " REFERENCE_DATA

inline void PrintTo(const QString& text, std::ostream* out) { *out << '"' << text.toStdString() << '"'; }
