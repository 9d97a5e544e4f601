// Predicted against measured, what has not been validated, and the claim checker.
#pragma once

#include "core/report/evidence.h"
#include "ui/pages/claim_checker.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class EvidencePage : public Page {
    Q_OBJECT

public:
    explicit EvidencePage(OpenStudy& document);

protected:
    void show_findings(const Findings& findings) override;

private:
    SharedKnowledge booked_; ///< From which the book was made.
    EvidenceBook book_;
    EvidenceQuery query_;
    std::optional<EvidenceQuery> shown_;
    bool checking_ = false;
    ClaimChecker* claims_;
    QWidget* measurements_;
    ChartCard* chart_;
    ListCard* corrections_;
    TableCard* errors_;
    ListCard* gaps_;
    TableCard* runs_;
};

} // namespace ridgepoint::ui
