#include "ui/export/slides/slide_layout.h"

#include "core/base/lookup.h"
#include "ui/widgets/table_painter.h"

namespace ridgepoint::ui {
namespace {

constexpr double margin = 48;
constexpr double full_width = slide_size.width() - 2 * margin;

Lettering lettering_of(const Theme& theme, int size, const QColor& colour, bool strong = false) {
    QFont font = theme.font(Type::body, strong);
    font.setPixelSize(size);
    return {font, colour};
}

/// Set at `at`, and made smaller, down to `least`, until it fits its lines.
SlideText fitted(const std::string& text, Lettering lettering, QPointF at, double width, int lines, int least) {
    while (lettering.font.pixelSize() > least &&
           lettering.height(text, width, lines + 1) > lines * lettering.line_height()) {
        lettering.font.setPixelSize(lettering.font.pixelSize() - 1);
    }
    return {text, lettering, QRectF(at, QSizeF(width, lettering.height(text, width, lines))), lines};
}

/// Titles stand in a column of their own where there is room, and otherwise above their texts.
void lay_out_points(const Theme& theme, const std::vector<Reason>& points, SlideLayout& layout) {
    const QRectF& room = layout.points;
    const bool wide = room.width() > full_width / 2;
    const bool titled = !points.front().title.empty();
    layout.bulleted = !titled;
    const double titled_indent = wide ? 190 : 0;
    const double indent = titled ? titled_indent : 26;
    const int largest = layout.cards.empty() ? 24 : 20;
    for (int size = wide ? largest : 19; size >= 11; --size) {
        layout.point_texts.clear();
        double y = room.top();
        for (const Reason& point : points) {
            const SlideText title = fitted(titled ? point.title : "•", lettering_of(theme, size, theme.accent, true),
                                           {room.left(), y}, indent > 0 ? indent - grid : room.width(), 2, size);
            const SlideText text =
                fitted(point.text, lettering_of(theme, size, theme.text),
                       {room.left() + indent, indent > 0 ? y : title.box.bottom()}, room.width() - indent, 7, size);
            y = std::max(title.box.bottom(), text.box.bottom()) + size * 0.85;
            layout.point_texts.emplace_back(title, text);
        }
        if (y - size <= room.bottom()) {
            return;
        }
    }
}

/// Side by side across the exhibit, with one type size for each part of all. Returns their bottom.
double lay_out_figures(const Theme& theme, const KeyFigures& figures, bool alone, SlideLayout& layout) {
    constexpr double gap = 18;
    constexpr double padding = 20;
    const QRectF& room = layout.exhibit;
    const auto count = static_cast<double>(figures.size());
    const double width = (room.width() - gap * (count - 1)) / count;
    const double inner = width - 2 * padding;
    Lettering large = lettering_of(theme, 54, theme.accent, true);
    for (const KeyFigure& figure : figures) {
        // With room for a wider face in PowerPoint.
        large = fitted(figure.value, large, {}, inner * 0.88, 1, 24).lettering;
    }
    const double top = room.top() + (alone ? 30 : 6);
    double bottom = top;
    double left = room.left();
    for (const KeyFigure& figure : figures) {
        const SlideText value = fitted(figure.value, large, {left + padding, top + padding - 4}, inner, 1, 24);
        const SlideText caption = fitted(figure.caption, lettering_of(theme, alone ? 24 : 20, theme.text, true),
                                         value.box.bottomLeft(), inner, 2, 18);
        const SlideText detail = fitted(figure.detail, lettering_of(theme, alone ? 20 : 17, theme.muted),
                                        caption.box.bottomLeft() + QPointF(0, 6), inner, alone ? 6 : 2, 16);
        append(layout.card_texts, {value, caption, detail});
        layout.cards.emplace_back(left, top, width, 0);
        bottom = std::max(bottom, detail.box.bottom() + padding);
        left += width + gap;
    }
    for (QRectF& card : layout.cards) {
        card.setBottom(bottom);
    }
    return bottom;
}

} // namespace

SlideLayout lay_out_slide(const Theme& theme, const Document& document, std::size_t index) {
    const Slide& slide = document.slides.at(index);
    SlideLayout layout;
    layout.footnote = fitted(slide.footnote, lettering_of(theme, 12, theme.muted), {margin, 0}, full_width - 50, 2, 10);
    layout.footnote.box.moveBottom(slide_size.height() - 18);
    if (slide.is_title()) {
        const Lettering large = lettering_of(theme, 46, theme.text, true);
        // A title that just overruns one line is shared more evenly between two.
        const double length = large.width(slide.headline);
        const double width = length > full_width ? std::min(full_width, 0.68 * length) : full_width;
        layout.headline = fitted(slide.headline, large, {margin, 0}, width, 3, 28);
        layout.headline.box.moveBottom(300);
        layout.line = fitted(slide.line, lettering_of(theme, 22, theme.muted), {margin, 316}, full_width, 2, 16);
        layout.logo = {slide_size.width() - margin - 220, margin, 220, 72};
        return layout;
    }
    layout.logo = {slide_size.width() - margin - 110, 16, 110, 24};
    layout.number = {std::to_string(index + 1),
                     lettering_of(theme, 12, theme.muted),
                     {slide_size.width() - margin - 40, slide_size.height() - 34, 40, 16}};
    layout.kicker = fitted(slide.kicker == slide.headline ? "" : slide.kicker,
                           lettering_of(theme, 14, theme.accent, true), {margin, 22}, full_width - 120, 1, 14);
    layout.headline =
        fitted(slide.headline, lettering_of(theme, 30, theme.text, true), {margin, 42}, full_width, 1, 25);
    if (layout.headline.lettering.width(slide.headline) > full_width) {
        layout.headline =
            fitted(slide.headline, lettering_of(theme, 27, theme.text, true), {margin, 42}, full_width, 2, 20);
    }
    const bool words_only = std::holds_alternative<std::monostate>(slide.exhibit);
    const bool layout_is_tight = !std::holds_alternative<KeyFigures>(slide.exhibit);
    layout.line = fitted(slide.line, lettering_of(theme, words_only ? 21 : 17, theme.muted),
                         layout.headline.box.bottomLeft() + QPointF(0, 2), full_width,
                         words_only || !layout_is_tight ? 3 : 2, 15);
    QRectF room(
        layout.line.box.bottomLeft() + QPointF(0, words_only ? 28 : 14),
        QPointF(slide_size.width() - margin, std::min(layout.footnote.box.top(), layout.number.box.top()) - grid));
    if (!slide.annotation.empty()) {
        layout.annotation =
            fitted(slide.annotation, lettering_of(theme, 17, theme.accent), {margin, 0}, full_width, 2, 15);
        layout.annotation.box.moveBottom(room.bottom());
        room.setBottom(layout.annotation.box.top() - grid);
    }
    layout.exhibit = layout.points = room;
    if (const auto* figures = std::get_if<KeyFigures>(&slide.exhibit)) {
        layout.points.setTop(lay_out_figures(theme, *figures, slide.points.empty(), layout) + 26);
    } else if (!words_only && !slide.points.empty()) {
        layout.exhibit.adjust(0, grid, -270, -grid);
        layout.points.setTopLeft(layout.exhibit.topRight() + QPointF(28, 0));
    }
    const auto* chart = std::get_if<ChartSpec>(&slide.exhibit);
    if (chart && std::holds_alternative<Pipeline>(chart->body)) {
        layout.exhibit = QRectF(room.left(), room.center().y() - 90, room.width(), 130);
    }
    if (!slide.points.empty()) {
        lay_out_points(theme, slide.points, layout);
    }
    return layout;
}

double table_magnification(const Theme& theme, const TableSpec& table, QSizeF room) {
    constexpr int steps = 10;
    for (int step = steps; step > 0; --step) {
        const double scale = 1 + 0.09 * step;
        const TablePainter painter(table, theme, room.width() / scale);
        if (painter.has_room() && painter.height() * scale <= room.height()) {
            return scale;
        }
    }
    return 1;
}

} // namespace ridgepoint::ui
