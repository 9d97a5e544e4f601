// One large chart: a ready-made view, or any metric against any other.
#pragma once

#include "ui/pages/chart_card.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class ChartsPage : public Page {
    Q_OBJECT

public:
    explicit ChartsPage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;

private:
    ChartCard* chart_;
    QLabel* hint_;
};

} // namespace ridgepoint::ui
