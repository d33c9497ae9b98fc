// The theme, the language and the size of the text, which are remembered, and otherwise follow the system.
#pragma once
#include <QSize>
#include <QString>

namespace sx {

// "light" or "dark"; empty applies the remembered one.
void apply_theme(const QString& name = {});
// "en" or "zh_CN"; empty where the system decides.
QString chosen_language();
void choose_language(const QString& code);
QString language_in_use();
// Those in the folder `fonts` beside the program, as the portable and Windows packages have.
void load_shipped_fonts();

void apply_language();

// How much the window is magnified, which is never so much that it would not fit the screen.
double magnification_for(bool presenting, QSize screen);
void step_text_size(bool presenting, QSize screen, int steps);  // 0 for the usual size

}  // namespace sx
