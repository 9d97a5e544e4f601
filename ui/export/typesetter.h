// Cuts a Document into pieces that are never split, and deals them onto pages.
#pragma once

#include "core/report/document/document.h"
#include "ui/charts/canvas.h"

#include <functional>

namespace ridgepoint::ui {

/// A place that links lead to. With a title it is a bookmark too.
struct Anchor {
    std::string id;
    std::string title;
    bool major = false;
};

/// To a web page, or else to an anchor. Its area is measured from its piece's corner.
struct Link {
    QRectF area;
    std::string anchor;
    std::string url;
};

struct Piece {
    double height = 0;
    double space_before = 0;
    std::function<void(Canvas&, const QRectF&)> draw;
    bool keep_with_next = false;

    double give = 0; ///< How much shorter it can be made, to fit on a page.
    /// Repeated above this piece when it comes first on a page: its table's header.
    std::shared_ptr<const Piece> header;
    double stretch = 0;                      ///< How much taller it can be made, to fill a page.
    bool floats = false;                     ///< Later blocks of its section may come before it.
    std::optional<std::size_t> starts_block; ///< That block's place in the document.
    std::optional<Anchor> anchor;
    std::vector<Link> links;
    /// "Figure 3", for a chart that has a number. The numbers are dealt again in the order of the pages.
    std::shared_ptr<std::string> figure;
};

struct PlacedPiece {
    Piece piece;
    double top = 0;
};
using PageOfPieces = std::vector<PlacedPiece>;

/// The pieces refer to `document` and to `page_numbers`, which must outlive them. Those are by anchor, and are not read
/// until the contents are drawn.
std::vector<Piece> pieces_of(const Document& document, const Theme& theme, double width,
                             const std::map<std::string, std::size_t>& page_numbers);
std::vector<PageOfPieces> paginate(const std::vector<Piece>& pieces, double page_height);

} // namespace ridgepoint::ui
