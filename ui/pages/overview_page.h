// The decision in a sentence, three figures and a chart, and then its reasons.
#pragma once

#include "ui/forms/include_buttons.h"
#include "ui/pages/chart_card.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;
    void forget_results() override;

private:
    FigureRow* figures_;
    TileRow* reasons_;
    ChartCard* lead_;
    TableCard* placement_;
    ListCard* caveats_;
    ListCard* crossovers_;
    Card* start_;
    Card* better_;
    QLabel* better_text_;
    Strings better_chips_;
    TableCard* drift_;
    IncludeButtons* include_;
};

} // namespace ridgepoint::ui
