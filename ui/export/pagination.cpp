// Deals pieces onto pages.
#include "ui/export/typesetter.h"

namespace ridgepoint::ui {
namespace {

/// The least height of the piece at `first` and all that must share its page.
double least_run(const std::vector<Piece>& pieces, std::size_t first) {
    double height = 0;
    for (std::size_t index = first; index < pieces.size(); ++index) {
        height += pieces[index].space_before + pieces[index].height - pieces[index].give;
        if (!pieces[index].keep_with_next) {
            break;
        }
    }
    return height;
}

} // namespace

std::vector<PageOfPieces> paginate(const std::vector<Piece>& pieces, double page_height) {
    std::vector<PageOfPieces> pages(1);
    double y = 0;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        Piece piece = pieces[index];
        // A run taller than any page has to break somewhere.
        const double run = least_run(pieces, index);
        const double needed = run > page_height ? piece.space_before + piece.height - piece.give : run;
        if (y > 0 && y + needed > page_height) {
            pages.emplace_back();
            y = 0;
            if (piece.header) {
                pages.back().push_back({*piece.header, 0});
                y = piece.header->height;
            }
        } else if (y > 0) {
            y += piece.space_before;
        }
        piece.height = std::min(piece.height, page_height - y);
        pages.back().push_back({piece, y});
        y += piece.height;
    }
    return pages;
}

} // namespace ridgepoint::ui
