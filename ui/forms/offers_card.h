// The table of the user's offers, with the means to add, change and remove them.
#pragma once

#include "ui/document/open_study.h"
#include "ui/widgets/cards.h"

namespace ridgepoint::ui {

class OffersCard : public TableCard {
    Q_OBJECT

public:
    explicit OffersCard(OpenStudy& document);

    void refresh();

private:
    /// Among the study's offers. Nothing where no row is selected.
    std::optional<std::size_t> selected();

    OpenStudy& document_;
    QPushButton* change_;
    QPushButton* remove_;
};

} // namespace ridgepoint::ui
