// Runs the real program in a folder of its own, with no display. The variable SEPARATRIX_PROGRAM names
// another.
#pragma once
#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include "tests/reference.h"

struct Ending {
  int status = -1;  // −1 after a crash
  QString out;
  QString err;
};

class Program : public testing::Test {
 protected:
  // `before` is shell code for the same process, such as a limit or a redirection.
  [[nodiscard]] Ending run(const QString& arguments, const QString& before = {}) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    const QString script = "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM LANGUAGE; export LC_ALL=C.UTF-8\n" +
                           before + "\nexec \"$0\" " + arguments;
    process.start("/bin/sh", {"-c", script, qEnvironmentVariable("SEPARATRIX_PROGRAM", SEPARATRIX_PROGRAM)});
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
  }

  // Standard output of a call that must succeed.
  QString output(const QString& arguments) const {
    const Ending ending = run(arguments);
    EXPECT_EQ(ending.status, 0) << (arguments + '\n' + ending.err).toStdString();
    return ending.out;
  }

  [[nodiscard]] QJsonValue json(const QString& arguments) const {
    const QJsonDocument document = QJsonDocument::fromJson(output(arguments + " --json").toUtf8());
    EXPECT_TRUE(document.isObject()) << arguments.toStdString();
    return document.object();
  }

  void expect_failure(int status, const QString& arguments, const QString& cause,
                      const QString& before = {}) const {
    const Ending ending = run(arguments, before);
    EXPECT_EQ(ending.status, status) << arguments.toStdString();
    EXPECT_THAT(ending.err.toStdString(), testing::HasSubstr(cause.toStdString())) << arguments.toStdString();
  }

  [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

  void write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
  }

  [[nodiscard]] QByteArray read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  }

 private:
  QTemporaryDir folder_;
};

inline QStringList texts_of(const QJsonValue& array) { return array.toVariant().toStringList(); }
