// Measuring and drawing plain text. Users' text is never taken for markup.
#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

#include <climits>
#include <string>
#include <vector>

class QPainter;

namespace ridgepoint::ui {

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

/// A font with a colour.
struct Lettering {
    QFont font;
    QColor colour;

    double width(const std::string& text) const;
    double line_height() const;
    /// Of the text wrapped to `width`, and cut to `most_lines`. Zero for no text.
    double height(const std::string& text, double width, int most_lines = 1000) const;

    std::vector<std::string> lines(const std::string& text, double width, int most_lines = INT_MAX) const;
    /// On one line, centred vertically, with an ellipsis if it does not fit.
    void draw_line(QPainter& painter, const QRectF& box, const std::string& text,
                   Qt::Alignment align = Qt::AlignLeft) const;
    /// Wrapped, from the top unless `align` centres it. Returns the height used.
    double draw(QPainter& painter, const QRectF& box, const std::string& text, Qt::Alignment align = Qt::AlignLeft,
                int most_lines = 1000) const;
};

/// Plain text as a tooltip, with its first line in bold if it has several.
QString tooltip_html(const std::string& text);

} // namespace ridgepoint::ui
