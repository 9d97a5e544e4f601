// Predicted against measured, and what has not been validated.
#pragma once

#include "core/report/evidence.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class EvidencePage : public Page {
    Q_OBJECT

public:
    explicit EvidencePage(OpenStudy& document);

protected:
    void show_findings(const Findings& findings) override;

private:
    EvidenceBook book_;
    EvidenceQuery query_;
    std::optional<EvidenceQuery> shown_;
    ChartCard* chart_;
    TableCard* errors_;
    ListCard* gaps_;
    TableCard* runs_;
};

} // namespace ridgepoint::ui
