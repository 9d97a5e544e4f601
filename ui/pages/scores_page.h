// Weights and hard constraints, and the ranking that follows them.
#pragma once

#include "ui/pages/page.h"

namespace ridgepoint::ui {

class ScoresPage : public Page {
    Q_OBJECT

public:
    explicit ScoresPage(OpenStudy& document);

protected:
    void show_findings(const Findings& findings) override;

private:
    ChartCard* chart_;
    ListCard* excluded_;
    TableCard* table_;
};

} // namespace ridgepoint::ui
