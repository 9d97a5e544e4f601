// Says which prices the study uses, and updates or removes them.
#pragma once

#include "ui/document/open_study.h"
#include "ui/widgets/cards.h"

namespace ridgepoint::ui {

class PricesCard : public Card {
    Q_OBJECT
public:
    explicit PricesCard(OpenStudy& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void remove_updates();

    OpenStudy& document_;
    QLabel* state_;
    QPushButton* use_kept_;
    QPushButton* remove_;
};

} // namespace ridgepoint::ui
