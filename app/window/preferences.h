// The theme and the language, which are remembered, and otherwise follow the system.
#pragma once
#include <QString>

namespace sx {

// "light" or "dark"; empty applies the remembered one.
void apply_theme(const QString& name = {});
// "en" or "zh_CN"; empty where the system decides.
QString chosen_language();
void choose_language(const QString& code);
QString language_in_use();
void apply_language();

}  // namespace sx
