#include "ui/theme/lettering.h"

#include "core/base/lookup.h"
#include "core/io/markup.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <cmath>
#include <map>

namespace ridgepoint::ui {
namespace {

/// A layout asks about the same few texts again and again. Only the UI thread measures text.
template <class Measure>
auto remembered(const QFont& font, const std::string& text, double width, int lines, const Measure& measure) {
    constexpr std::size_t most = 4000;
    static std::map<std::tuple<int, int, int, double, int, std::string>, decltype(measure())> known;
    if (text.size() > 1000) {
        return measure();
    }
    if (known.size() >= most) {
        known.clear();
    }
    const auto [entry, is_new] =
        known.try_emplace({font.pixelSize(), font.weight(), font.styleStrategy(), width, lines, text});
    if (is_new) {
        entry->second = measure();
    }
    return entry->second;
}

/// With no-break spaces inside "8 × B200" and "50 ms", and so of the same length.
QString with_quantities_whole(QString text) {
    static const QRegularExpression inside(R"((?<=\d) (?=×|(ms|kW|W|GB|chips?|days?|hours?|years?)\b)|(?<=\d ×) )");
    return text.replace(inside, QChar(QChar::Nbsp));
}

QStringList wrap(const QString& text, const QFont& font, double width, int most_lines) {
    const QFontMetricsF metrics(font);
    // A narrow column may have no room for a whole quantity.
    const bool roomy = width > 10 * font.pixelSize();
    QTextLayout layout((roomy ? with_quantities_whole(text) : QString(text)).replace('\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        if (lines.size() + 1 == most_lines) {
            lines << metrics.elidedText(text.mid(line.textStart()).simplified(), Qt::ElideRight, width + 1);
            break;
        }
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QStringList wrapped(const Lettering& lettering, const std::string& text, double width, int most_lines) {
    if (text.empty()) {
        return {};
    }
    if (text.find('\n') == std::string::npos && lettering.width(text) <= width) {
        return {qt(text)};
    }
    return remembered(lettering.font, text, width, most_lines,
                      [&] { return wrap(qt(text), lettering.font, width, most_lines); });
}

void put(QPainter& painter, const Lettering& lettering, const QRectF& box, const QString& line, Qt::Alignment align) {
    const QFontMetricsF metrics(lettering.font);
    double x = box.left();
    if (align.testAnyFlags(Qt::AlignRight | Qt::AlignHCenter)) {
        x += (box.width() - lettering.width(line.toStdString())) / (align.testFlag(Qt::AlignRight) ? 1 : 2);
    }
    painter.setFont(lettering.font);
    painter.setPen(lettering.colour);
    painter.drawText(QPointF(x, std::round(box.center().y() + metrics.capHeight() / 2)),
                     qt(printable(line.toStdString())));
}

} // namespace

double Lettering::width(const std::string& text) const {
    return text.empty() ? 0
                        : remembered(font, text, 0, 0, [&] { return QFontMetricsF(font).horizontalAdvance(qt(text)); });
}

double Lettering::line_height() const {
    return std::round(font.pixelSize() * 1.34);
}

double Lettering::height(const std::string& text, double width, int most_lines) const {
    return static_cast<double>(wrapped(*this, text, width, most_lines).size()) * line_height();
}

std::vector<std::string> Lettering::lines(const std::string& text, double width, int most_lines) const {
    return mapped(wrapped(*this, text, width, most_lines), &QString::toStdString);
}

void Lettering::draw_line(QPainter& painter, const QRectF& box, const std::string& text, Qt::Alignment align) const {
    if (!text.empty()) {
        const QString line = qt(text).replace('\n', ' ');
        put(painter, *this, box,
            width(text) <= box.width() + 1 ? line
                                           : QFontMetricsF(font).elidedText(line, Qt::ElideRight, box.width() + 1),
            align);
    }
}

double Lettering::draw(QPainter& painter, const QRectF& box, const std::string& text, Qt::Alignment align,
                       int most_lines) const {
    const QStringList lines = wrapped(*this, text, box.width(), most_lines);
    const double total = static_cast<double>(lines.size()) * line_height();
    QRectF row(box.left(), align.testFlag(Qt::AlignVCenter) ? box.center().y() - total / 2 : box.top(), box.width(),
               line_height());
    for (const QString& line : lines) {
        put(painter, *this, row, line, align);
        row.translate(0, line_height());
    }
    return total;
}

QString tooltip_html(const std::string& text) {
    QStringList lines = qt(text).toHtmlEscaped().split('\n');
    if (lines.size() == 1) {
        return text.empty() ? QString() : "<p>" + lines.front() + "</p>";
    }
    lines.front() = "<b>" + lines.front() + "</b>";
    const bool short_lines = std::ranges::all_of(lines, [](const QString& line) { return line.size() < 70; });
    return (short_lines ? "<p style='white-space:pre'>" : "<p>") + lines.join("<br>") + "</p>";
}

} // namespace ridgepoint::ui
