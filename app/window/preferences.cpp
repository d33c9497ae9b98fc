#include "app/window/preferences.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

#include "app/drawing/theme.h"

namespace sx {
namespace {

const char* size_key(bool presenting) { return presenting ? "presenting-text-size" : "text-size"; }

}  // namespace

void apply_theme(const QString& name) {
  const QString wanted = name.isEmpty() ? QSettings().value("theme").toString() : name;
  (wanted.isEmpty() ? Theme::current() : Theme::of(wanted == "dark")).apply();
}

QString chosen_language() { return QSettings().value("language").toString(); }

void choose_language(const QString& code) {
  QSettings().setValue("language", code);
  apply_language();
}

QString language_in_use() {
  if (!chosen_language().isEmpty()) return chosen_language();
  return QLocale(QLocale::system().uiLanguages().value(0)).language() == QLocale::Chinese ? "zh_CN" : "en";
}

void load_shipped_fonts() {
  for (const QFileInfo& file : QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
    QFontDatabase::addApplicationFont(file.filePath());
}

void apply_language() {
  qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
  for (const QString& stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                              QString(":/translations/separatrix_")}) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(stem + language_in_use())) QApplication::installTranslator(translator);
  }
}

double magnification_for(bool presenting, QSize screen) {
  const auto fitting = [&](QSizeF least) {
    return std::max(1.0, std::min(screen.width() / least.width(), screen.height() / least.height()));
  };
  const double usual = presenting ? fitting({850, 480}) : 1;
  const double wanted = usual * std::pow(1.15, QSettings().value(size_key(presenting)).toInt());
  return std::floor(8 * std::clamp(wanted, 0.875, presenting ? fitting({780, 400}) : fitting({1020, 540})) +
                    0.1) /
         8;
}

void step_text_size(bool presenting, QSize screen, int steps) {
  QSettings settings;
  const int before = settings.value(size_key(presenting)).toInt();
  const double shown = magnification_for(presenting, screen);
  settings.setValue(size_key(presenting), steps == 0 ? 0 : before + steps);
  if (steps != 0 && magnification_for(presenting, screen) == shown)
    settings.setValue(size_key(presenting), before);
}

}  // namespace sx
