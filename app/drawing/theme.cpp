#include "app/drawing/theme.h"

#include <QApplication>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QToolTip>

namespace sx {
namespace {

class Style final : public QProxyStyle {
 public:
  Style() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* data) const override {
    switch (hint) {
      case SH_Button_FocusPolicy: return Qt::TabFocus;  // so that Space still plays after a click
      case SH_ComboBox_Popup:
      case SH_DialogButtonBox_ButtonsHaveIcons:
      case SH_EtchDisabledText: return 0;
      default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
  }
};

Palette ramp_through(const std::vector<QColor>& stops, const QColor& paper) {
  Palette palette{{}, paper.rgb()};
  for (int step = 0; step < 256; ++step) {
    const double at = step / 256.0 * (length(stops) - 1);
    const int stop = static_cast<int>(at);
    palette.colours.push_back(mix(stops[stop].rgb(), stops[stop + 1].rgb(), at - stop));
  }
  return palette;
}

// Colours are %1 chrome, %2 paper, %3 rule, %4 muted, %5 accent, %6 ink, %7 accent's tint, %8 a warning's
// tint, %9 an outline.
constexpr const char* kStyleSheet = R"(
QToolBar { border: none; border-bottom: 1px solid %3; background: %1; spacing: 3px; padding: 3px 8px; }
QToolBar::separator { width: 1px; background: %3; margin: 5px 8px; }
QMenuBar { background: %1; border: none; }
QMenuBar::item:selected { background: %7; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px 7px; }
QToolButton[glyph="true"] { padding: 0; }
QToolButton:hover { background: %3; }
QToolButton:checked { background: %7; }
QToolButton:focus { border-color: %5; }
QToolButton::menu-indicator { image: none; }
QLineEdit { border: 1px solid %9; border-radius: 4px; padding: 2px; background: %2; }
QLineEdit:focus { border-color: %5; }
QPushButton { border: 1px solid %9; border-radius: 4px; padding: 4px 10px; background: %2; }
QPushButton:hover, QPushButton:focus, QPushButton:default { border-color: %5; }
QPushButton:pressed { background: %7; }
QCheckBox::indicator:unchecked { border: 1px solid %9; border-radius: 2px; background: %2; width: 12px; height: 12px; }
QCheckBox::indicator:unchecked:focus { border-color: %5; }
QMenu { background: %2; border: 1px solid %9; padding: 3px; }
QMenu::item:selected { background: %7; color: %6; }
QMenu::item:disabled { color: %9; }
QMenu::separator { height: 1px; background: %3; margin: 3px 6px; }
#popup { border: none; }
QSplitter::handle, #rule { background: %3; }
QStatusBar::item { border: none; }
QTabWidget::pane { border: none; }
QTabBar::tab { padding: 6px 5px; font-size: 12px; color: %4; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: %6; border-bottom-color: %5; }
QTabBar::tab:selected:focus { background: %7; }
QScrollBar { background: transparent; width: 10px; height: 10px; }
QScrollBar::handle { background: %9; border-radius: 3px; margin: 2px; min-width: 24px; min-height: 24px; }
QScrollBar::handle:vertical { min-width: 0; }
QScrollBar::handle:horizontal { min-height: 0; }
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { background: none; width: 0; height: 0; }
#heading { color: %4; font-size: 11px; font-weight: 600; }
#hint { color: %4; font-size: 12px; }
sx--Checklist { border: 1px solid %9; border-radius: 4px; background: %2; padding: 2px; }
#banner { background: %8; border-radius: 6px; }
#card { background: %7; border-radius: 6px; }
)";

double current_magnification = 1;

QString magnified(const QString& sheet) {
  static const QRegularExpression length(R"((\d+)px)");
  QString result;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : length.globalMatch(sheet)) {
    result += sheet.mid(done, match.capturedStart() - done) + QString::number(px(match.captured(1).toInt()));
    done = match.capturedEnd(1);
  }
  return result + sheet.mid(done);
}

}  // namespace

double magnification() { return current_magnification; }

void set_magnification(double factor) { current_magnification = factor; }

int px(int usual) { return static_cast<int>(usual * current_magnification + 0.25); }

Theme Theme::of(bool dark) {
  if (dark) return {true, 0x16191E, 0x20242B, 0xE6E9EE, 0x9AA3B0, 0x343A44, 0x5AAEF0, 0xF2B134, 0xFF6B6B};
  return {false, 0xFFFFFF, 0xF4F5F7, 0x1C2230, 0x626B7A, 0xDDE0E6, 0x0072B2, 0xD98A00, 0xD7263D};
}

Theme Theme::current() { return of(QApplication::palette().color(QPalette::Base).lightness() < 128); }

void Theme::apply() const {
  if (QApplication::font().family() != plot_font().family() || qApp->styleSheet().isEmpty()) {
    QApplication::setStyle(new Style);
  }
  if (QApplication::font() != plot_font(px(13))) QApplication::setFont(plot_font(px(13)));
  QPalette colours(dark ? QColor(0x2C313A) : paper, chrome);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    colours.setColor(role, ink);
    colours.setColor(QPalette::Disabled, role, tint(muted, 0.6));
  }
  colours.setColor(QPalette::Base, paper);
  colours.setColor(QPalette::ToolTipBase, paper);
  colours.setColor(QPalette::AlternateBase, chrome);
  colours.setColor(QPalette::PlaceholderText, muted);
  colours.setColor(QPalette::Highlight, accent);
  colours.setColor(QPalette::HighlightedText, paper);
  QApplication::setPalette(colours);
  QToolTip::setPalette(colours);
  qApp->setStyleSheet(magnified(kStyleSheet)
                          .arg(chrome.name(), paper.name(), rule.name(), muted.name(), accent.name(),
                               ink.name(), tint(accent, dark ? 0.24 : 0.14).name(),
                               tint(second, dark ? 0.24 : 0.18).name(), tint(muted, 0.45).name()));
}

QColor Theme::class_colour(int style) const {
  // The first five are Okabe and Ito's, which colour-blind readers can tell apart.
  constexpr std::array<QRgb, 12> kColours{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0xD54500, 0x6F42D8,
                                          0x00C2E0, 0x7A4A28, 0x8CCB14, 0x5B6270, 0xE6108C, 0xD9D000};
  if (style >= length(kColours))
    return QColor::fromHsv(style * 137 % 360, 150 + style % 3 * 50, 240 - style % 4 * 30);
  const QColor colour(kColours[style]);
  return dark && colour.valueF() < 0.85F
             ? QColor::fromHsvF(colour.hueF(), colour.saturationF() * 0.75F, 0.87F)
             : colour;
}

QColor Theme::sign_colour(double value) const {
  if (dark) return value < 0 ? 0x4FC3B4 : 0xD8A657;
  return value < 0 ? 0x01665E : 0x8C510A;
}

QPen Theme::spare_pen(int index, const Dataset& data, double width) const {
  std::vector<QColor> free;
  for (const int style : {5, 6, 10, 7, 8, 4, 2, 3, 1, 0}) {
    if (std::ranges::count(data.labels, style, &Label::style) == 0) free.push_back(class_colour(style));
  }
  if (free.size() < 2) free = {ink, train()};
  constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
  return {free[index % length(free)], width, kDashes[index / length(free) % length(kDashes)]};
}

QColor Theme::tint(const QColor& colour, double strength) const {
  return mix(paper.rgb(), colour.rgb(), strength);
}

Palette Theme::palette(const Dataset& data) const {
  if (!data.classifies())
    return ramp_through(
        {dark ? 0x7A55C8U : 0x46237AU, dark ? 0x4585C8U : 0x31639EU, 0x1F9E9A, 0x62C25A, 0xEBC51C}, paper);
  return palette(data.labels);
}

Palette Theme::palette(const std::vector<Label>& labels) const {
  Palette result{{}, paper.rgb()};
  for (const Label& label : labels)
    result.colours.push_back((label.style < 0 ? paper : class_colour(label.style)).rgb());
  return result;
}

Palette Theme::signed_palette() const {
  return ramp_through({sign_colour(-1), paper, sign_colour(1)}, paper);
}

QFont plot_font(int pixels, bool strong) {
  QFont font(QStringList{"Inter", "Noto Sans CJK SC", "Microsoft YaHei UI", "sans-serif"});
  font.setPixelSize(pixels);
  font.setWeight(strong ? QFont::DemiBold : QFont::Normal);
  return font;
}

}  // namespace sx
