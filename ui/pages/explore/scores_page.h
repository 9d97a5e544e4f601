// The weights, and the chips' scores that follow from them.
#pragma once

#include "ui/pages/chart_card.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class ScoresPage : public Page {
    Q_OBJECT

public:
    explicit ScoresPage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;

private:
    ChartCard* chart_;
    ListCard* excluded_;
};

} // namespace ridgepoint::ui
