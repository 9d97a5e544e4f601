// The recommendation in a sentence, its reasons, and the key charts.
#pragma once

#include "ui/pages/page.h"

namespace ridgepoint::ui {

class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(OpenStudy& document);

protected:
    void show_findings(const Findings& findings) override;

private:
    TileRow* reasons_;
    ChartCard* lead_;
    ListCard* caveats_;
    ListCard* flips_;
    ChartCard* landscape_;
    ChartCard* value_;
    CardRow* charts_;
    Card* start_;
    TableCard* drift_;
};

} // namespace ridgepoint::ui
