// Puts a theme on the application: palette, font and style sheet.
#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyleHints>

namespace ridgepoint::ui {
namespace {

QPalette palette_of(const Theme& theme) {
    // This constructor sets every role, so nothing of the platform's palette is left to clash.
    QPalette palette(theme.text, theme.card, theme.card, theme.outline, theme.control, theme.text, theme.danger,
                     theme.card, theme.window);
    palette.setColor(QPalette::ButtonText, theme.text);
    palette.setColor(QPalette::AlternateBase, theme.wash);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.on_accent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::LinkVisited, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::ToolTipText, theme.text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, theme.outline);
    }
    return palette;
}

QString style_sheet_of(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name comes before any that it starts with.
    const std::vector<std::pair<const char*, QColor>> tokens{
        {"@window", theme.window}, {"@card", theme.card},           {"@wash", theme.wash},
        {"@border", theme.border}, {"@control", theme.control},     {"@outline", theme.outline},
        {"@text", theme.text},     {"@muted", theme.muted},         {"@accent_soft", theme.accent_soft},
        {"@accent", theme.accent}, {"@on_accent", theme.on_accent}, {"@danger_soft", theme.danger_soft},
        {"@danger", theme.danger}};
    for (const auto& [name, colour] : tokens) {
        sheet.replace(name, colour.name());
    }
    return sheet.replace("@mode", theme.dark ? "dark" : "light");
}

} // namespace

const Theme& current_theme() {
    return QApplication::palette().color(QPalette::Window) == dark_theme().window ? dark_theme() : light_theme();
}

void apply_theme(const Theme& theme) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(theme.font(Type::body));
    }
    QApplication::setPalette(palette_of(theme));
    qApp->setStyleSheet(style_sheet_of(theme));
}

const Theme& theme_named(const QString& name) {
    // Before 6.5, Qt tells the system's theme only by the palette that it starts with.
    static const bool started_dark = QApplication::palette().window().color().lightness() < 128;
    bool dark = started_dark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    dark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#endif
    dark = name == "dark" || (name != "light" && dark);
    return dark ? dark_theme() : light_theme();
}

} // namespace ridgepoint::ui
