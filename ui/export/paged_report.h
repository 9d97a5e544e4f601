// A Document laid out on pages, for the PDF, the printer and the preview alike.
#pragma once

#include "ui/export/progress.h"
#include "ui/export/typesetter.h"

class QPagedPaintDevice;

namespace ridgepoint::ui {

/// In pixels at 96 an inch, from a page's top left corner.
struct PageAnchor {
    Anchor anchor;
    std::size_t page = 0;
    double top = 0;
};

struct PageLink {
    Link link;
    std::size_t page = 0;
};

class PagedReport {
public:
    explicit PagedReport(Document document);
    PagedReport(const PagedReport&) = delete;
    PagedReport& operator=(const PagedReport&) = delete;

    const Document& document() const { return document_; }
    QSizeF page_size() const { return page_size_; }
    std::size_t page_count() const { return pages_.size(); }
    /// How much of the page's text area is used, from 0 to 1.
    double fill_of(std::size_t page) const;
    void paint(Canvas& canvas, std::size_t page) const;
    /// Scaled to the device's pages. Inside `guarded`.
    void print(QPagedPaintDevice& device, const Progress& progress, std::size_t first = 0,
               std::size_t last = SIZE_MAX) const;

    std::vector<PageAnchor> anchors() const;
    /// Of that section of the outline, or of the next if it was left out. The first starts at the very top.
    std::optional<PageAnchor> start_of(std::size_t section) const;
    std::vector<PageLink> links() const;

private:
    Document document_;
    QSizeF page_size_;
    QRectF area_;
    double scale_ = 1;
    std::map<std::string, std::size_t> page_numbers_;
    std::vector<PageOfPieces> pages_;
};

} // namespace ridgepoint::ui
