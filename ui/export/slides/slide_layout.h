// Where a slide's parts go, and in what type. The show, the PDF and the PPTX all follow it.
#pragma once

#include "core/report/document/document.h"
#include "ui/theme/lettering.h"
#include "ui/theme/theme.h"

#include <QRectF>

namespace ridgepoint::ui {

/// In points, so that a font's pixel size here is its size on the slide.
inline constexpr QSizeF slide_size(960, 540);

struct SlideText {
    std::string text;
    Lettering lettering;
    QRectF box;
    int most_lines = 1;
};

struct SlideLayout {
    SlideText kicker;
    SlideText headline;
    SlideText line;
    SlideText annotation;
    SlideText footnote;
    SlideText number;
    QRectF exhibit;
    QRectF points;
    /// Each point's title, then its text. Either may be empty.
    std::vector<std::pair<SlideText, SlideText>> point_texts;
    bool bulleted = false; ///< The points have bullets in place of titles.
    /// The cards of a slide of key figures, and the texts on them.
    std::vector<QRectF> cards;
    std::vector<SlideText> card_texts;
    QRectF logo;
};

/// `theme` is one for print.
SlideLayout lay_out_slide(const Theme& theme, const Document& document, std::size_t index);

/// How much larger than on paper the table can be drawn.
double table_magnification(const Theme& theme, const TableSpec& table, QSizeF room);

} // namespace ridgepoint::ui
