// All that the study allows and rules out, and the options that are left.
#pragma once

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
    ListCard* excluded_;
};

} // namespace ridgepoint::ui
