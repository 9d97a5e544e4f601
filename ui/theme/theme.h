// Colour, type and spacing tokens, shared by widgets, charts and print.
#pragma once

#include "core/report/spec/ink.h"

#include <QColor>
#include <QFont>

#include <vector>

namespace ridgepoint::ui {

/// Everything is spaced in multiples of this, or of its half.
inline constexpr int grid = 8;

enum class Type { tiny, small, body, heading, title };

struct Theme {
    bool dark = false;
    bool print = false;

    QColor window;
    QColor card;
    QColor wash; ///< A tint for headings in tables and for things under the pointer.
    QColor border;
    QColor control;
    QColor outline;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accent_soft;
    QColor on_accent;
    QColor good;
    QColor danger;
    QColor danger_soft;
    std::vector<QColor> chips;
    std::vector<QColor> series;

    QColor colour(Ink ink) const;
    QFont font(Type type, bool strong = false) const;
    /// `colour` laid thinly over a card, as an opaque colour that prints alike everywhere.
    QColor tint(const QColor& colour, float strength) const;
};

const Theme& light_theme();
const Theme& dark_theme();
const Theme& print_theme();
/// With the type of print.
const Theme& slide_theme(bool dark);

/// The one that `apply_theme` last set, as the application's palette shows.
const Theme& current_theme();
void apply_theme(const Theme& theme);
/// "light" or "dark"; for any other name, the one that suits the system. Call it first before any theme is applied.
const Theme& theme_named(const QString& name);

/// As WCAG defines it, from 1 to 21.
double contrast_ratio(const QColor& a, const QColor& b);
/// Black or white, whichever reads better on `background`.
QColor readable_on(const QColor& background);

} // namespace ridgepoint::ui
