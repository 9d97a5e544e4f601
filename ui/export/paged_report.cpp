#include "ui/export/paged_report.h"

#include <QPageSize>
#include <QPagedPaintDevice>

namespace ridgepoint::ui {
namespace {

constexpr QMarginsF margins(56, 56, 56, 68);
constexpr double least_scale = 0.74;
constexpr std::size_t short_report = 8;

} // namespace

PagedReport::PagedReport(Document document)
    : document_(std::move(document)),
      page_size_(QPageSize(document_.paper == Paper::a4 ? QPageSize::A4 : QPageSize::Letter).sizePixels(96)),
      area_(QRectF(QPointF(), page_size_).marginsRemoved(margins)) {
    const auto lay_out = [this](double scale) {
        scale_ = scale;
        pages_ =
            paginate(pieces_of(document_, print_theme(), area_.width() / scale, page_numbers_), area_.height() / scale);
    };
    lay_out(1);
    while (document_.one_page && pages_.size() == 2 && scale_ > least_scale) {
        lay_out(scale_ - 0.04);
    }
    if (pages_.size() > 1 && scale_ < 1) {
        lay_out(1);
    }
    // A few lines are not worth a page, if slightly smaller type saves it.
    if (const std::size_t count = pages_.size(); count > 1 && count <= short_report && fill_of(count - 1) < 0.3) {
        lay_out(0.94);
        if (pages_.size() == count) {
            lay_out(1);
        }
    }
    for (const PageAnchor& each : anchors()) {
        page_numbers_[each.anchor.id] = each.page + 1;
    }
}

double PagedReport::fill_of(std::size_t page) const {
    const PlacedPiece& last = pages_.at(page).back();
    return (last.top + last.piece.height) * scale_ / area_.height();
}

void PagedReport::paint(Canvas& canvas, std::size_t page) const {
    QPainter& painter = canvas.painter();
    painter.save();
    painter.translate(area_.topLeft());
    painter.scale(scale_, scale_);
    for (const auto& [piece, top] : pages_.at(page)) {
        piece.draw(canvas, QRectF(0, top, area_.width() / scale_, piece.height));
    }
    painter.restore();
    const QRectF line(area_.left(), area_.bottom() + 22, area_.width(), 18);
    const Lettering lettering = canvas.muted(Type::tiny);
    canvas.line(line.topLeft(), line.topRight(), QPen(canvas.theme().border, 0.7));
    lettering.draw_line(painter, line.adjusted(0, 2, -90, 2), "Ridgepoint  ·  " + document_.title);
    lettering.draw_line(painter, line.translated(0, 2), say("Page {} of {}", page + 1, pages_.size()), Qt::AlignRight);
}

void PagedReport::print(QPagedPaintDevice& device, const Progress& progress, std::size_t first,
                        std::size_t last) const {
    Canvas canvas(device, print_theme());
    if (!canvas.painter().isActive()) {
        reject("Printing could not be started");
    }
    const double scale = std::min(device.width() / page_size_.width(), device.height() / page_size_.height());
    canvas.painter().scale(scale, scale);
    for (std::size_t page = first; page <= std::min(last, pages_.size() - 1); ++page) {
        advance(progress, page, pages_.size());
        if (page > first) {
            device.newPage();
        }
        paint(canvas, page);
    }
}

std::vector<PageAnchor> PagedReport::anchors() const {
    std::vector<PageAnchor> found;
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        for (const auto& [piece, top] : pages_[page]) {
            if (piece.anchor) {
                found.push_back({*piece.anchor, page, area_.top() + top * scale_});
            }
        }
    }
    return found;
}

std::optional<PageAnchor> PagedReport::start_of(std::size_t section) const {
    const std::vector<std::size_t>& starts = document().section_starts;
    for (std::size_t page = 0; page < pages_.size() && section < starts.size(); ++page) {
        for (const auto& [piece, top] : pages_[page]) {
            if (piece.starts_block >= starts[section]) {
                return PageAnchor{.page = page, .top = section == 0 ? 0 : area_.top() + top * scale_};
            }
        }
    }
    return std::nullopt;
}

std::vector<PageLink> PagedReport::links() const {
    std::vector<PageLink> found;
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        for (const auto& [piece, top] : pages_[page]) {
            for (Link link : piece.links) {
                link.area = QRectF(area_.topLeft() + (link.area.topLeft() + QPointF(0, top)) * scale_,
                                   link.area.size() * scale_);
                found.push_back({link, page});
            }
        }
    }
    return found;
}

} // namespace ridgepoint::ui
