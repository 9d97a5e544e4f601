// All that the study allows and rules out, and the options that are left.
#pragma once

#include "ui/forms/include_buttons.h"
#include "ui/forms/offers_card.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class ConstraintsPage : public Page {
    Q_OBJECT

public:
    explicit ConstraintsPage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;

private:
    /// In a card of its own.
    Form& add_form(CardRow& row, const QString& title, int share = 3);

    TableCard* ways_;
    OffersCard* offers_;
    ListCard* excluded_;
    IncludeButtons* include_;
};

} // namespace ridgepoint::ui
