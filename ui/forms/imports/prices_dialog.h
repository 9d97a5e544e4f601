// Shows what new prices would change, and whether the recommendation moves, before any of it is applied.
#pragma once

#include "core/import/file_kind.h"
#include "core/import/prices/revision.h"
#include "ui/forms/imports/preview_dialog.h"

namespace ridgepoint::ui {

class PricesDialog : public PreviewDialog {
    Q_OBJECT
public:
    struct Feed {
        FileKind kind = FileKind::rents_feed;
        std::string text;
        std::string name;
    };

    /// With no file, it downloads the two feeds.
    PricesDialog(OpenStudy& document, QWidget& parent, const std::optional<Feed>& file = {});

    /// Once it has been accepted: keeps the updates, and gives them to the study.
    void apply();

private:
    void add_terms(FileKind kind);
    void download_next();
    void read();
    /// With the user's earlier updates, and then these.
    Study repriced() const;

    OpenStudy& document_;
    std::vector<Feed> feeds_;
    FeedTerms terms_;
    bool downloads_;
    PriceRevision revision_;
};

} // namespace ridgepoint::ui
