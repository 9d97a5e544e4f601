// Deals pieces onto pages.
#include "core/base/lookup.h"
#include "ui/export/typesetter.h"

#include <list>

namespace ridgepoint::ui {
namespace {

class Dealer {
public:
    Dealer(const std::vector<Piece>& pieces, double page_height)
        : waiting_(pieces.begin(), pieces.end()), page_height_(page_height) {}

    std::vector<PageOfPieces> deal() {
        while (!waiting_.empty()) {
            if (fits(waiting_.begin())) {
                take(waiting_.begin());
            } else {
                fill_past_charts();
                turn_page();
            }
        }
        return std::move(pages_);
    }

private:
    using Place = std::list<Piece>::iterator;

    static double least_height(const Piece& piece) { return piece.space_before + piece.height - piece.give; }

    /// Whether the piece, and all that must share its page, can still go on this one.
    bool fits(Place first) const {
        double run = 0;
        for (auto piece = first; piece != waiting_.end() && run <= page_height_; ++piece) {
            run += least_height(*piece);
            if (!piece->keep_with_next) {
                break;
            }
        }
        // A run taller than any page has to break somewhere.
        return fresh_ || y_ + (run > page_height_ ? least_height(*first) : run) <= page_height_;
    }

    Place take(Place place) {
        Piece& piece = *place;
        y_ += fresh_ ? 0 : piece.space_before;
        piece.height = std::min(piece.height, page_height_ - y_);
        pages_.back().push_back({piece, y_});
        y_ += piece.height;
        fresh_ = false;
        return waiting_.erase(place);
    }

    /// A chart that does not fit waits for the next page, and what follows it in its section takes its room.
    void fill_past_charts() {
        auto next = waiting_.begin();
        bool in_run = false;
        while (next != waiting_.end() && !next->anchor.value_or(Anchor{}).major) {
            if (in_run || (next != waiting_.begin() && next->floats && fits(next)) ||
                (next != waiting_.begin() && whole_block_fits(next))) {
                in_run = std::next(next) != waiting_.end() && !std::next(next)->starts_block;
                in_run = in_run || next->keep_with_next;
                next = take(next);
            } else if (next->floats) {
                ++next;
            } else {
                return;
            }
        }
    }

    bool whole_block_fits(Place first) const {
        double height = 0;
        for (auto piece = first; piece != waiting_.end(); ++piece) {
            height += piece->space_before + piece->height;
            if (!piece->keep_with_next && (std::next(piece) == waiting_.end() || std::next(piece)->starts_block)) {
                break;
            }
        }
        return y_ + height <= page_height_;
    }

    /// Charts grow into the room that is left, so that pages end together.
    void turn_page() {
        double stretch = 0;
        for (const PlacedPiece& placed : pages_.back()) {
            stretch += placed.piece.stretch;
        }
        const double share = stretch > 0 ? std::min((page_height_ - y_) / stretch, 1.0) : 0;
        double shift = 0;
        for (PlacedPiece& placed : pages_.back()) {
            placed.top += shift;
            placed.piece.height += share * placed.piece.stretch;
            shift += share * placed.piece.stretch;
        }
        pages_.emplace_back();
        y_ = 0;
        fresh_ = true;
        if (const auto& header = waiting_.front().header) {
            pages_.back().push_back({*header, 0});
            y_ = header->height;
        }
    }

    std::list<Piece> waiting_;
    double page_height_;
    std::vector<PageOfPieces> pages_{1};
    double y_ = 0;
    bool fresh_ = true;
};

/// A chart may have been put before an earlier one that did not fit.
void number_figures(const std::vector<PageOfPieces>& pages) {
    std::vector<std::string*> figures;
    for (const PageOfPieces& page : pages) {
        for (const PlacedPiece& placed : page) {
            if (placed.piece.figure) {
                figures.push_back(placed.piece.figure.get());
            }
        }
    }
    Strings numbers = mapped(figures, [](const std::string* figure) { return *figure; });
    std::ranges::sort(numbers, {}, [](const std::string& number) { return std::pair(number.size(), number); });
    for (std::size_t index = 0; index < figures.size(); ++index) {
        *figures[index] = numbers[index];
    }
}

} // namespace

std::vector<PageOfPieces> paginate(const std::vector<Piece>& pieces, double page_height) {
    std::vector<PageOfPieces> pages = Dealer(pieces, page_height).deal();
    number_figures(pages);
    return pages;
}

} // namespace ridgepoint::ui
