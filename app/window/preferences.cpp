#include "app/window/preferences.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

#include "app/plots/theme.h"

namespace sx {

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

void apply_language() {
  qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
  for (const QString& stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                              QString(":/translations/separatrix_")}) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(stem + language_in_use())) QApplication::installTranslator(translator);
  }
}

}  // namespace sx
