// Cuts a Document into pieces that are never split, and deals them onto pages.
#pragma once

#include "core/report/document.h"
#include "ui/charts/canvas.h"

#include <functional>

namespace ridgepoint::ui {

struct Piece {
    double height = 0;
    double space_before = 0;
    std::function<void(Canvas&, const QRectF&)> draw;
    bool keep_with_next = false;

    double give = 0; ///< How much shorter it can be made, to fit on a page.
    /// Repeated above this piece when it comes first on a page: its table's header.
    std::shared_ptr<const Piece> header;
};

struct PlacedPiece {
    Piece piece;
    double top = 0;
};
using PageOfPieces = std::vector<PlacedPiece>;

/// The pieces refer to `document`, which must outlive them.
std::vector<Piece> pieces_of(const Document& document, const Theme& theme, double width);
std::vector<PageOfPieces> paginate(const std::vector<Piece>& pieces, double page_height);

} // namespace ridgepoint::ui
