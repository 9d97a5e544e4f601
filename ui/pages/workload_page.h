// The workload, and the fleet that each chip needs for it.
#pragma once

#include "ui/pages/page.h"

namespace ridgepoint::ui {

class WorkloadPage : public Page {
    Q_OBJECT

public:
    explicit WorkloadPage(OpenStudy& document);

protected:
    void show_findings(const Findings& findings) override;

private:
    Card* start_;
    TableCard* fleets_;
    ListCard* caveats_;
    std::array<ChartCard*, 4> charts_{};
    TableCard* alternatives_;
};

} // namespace ridgepoint::ui
