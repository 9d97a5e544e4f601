// Predicted against measured, what has not been validated, and the claim checker.
#pragma once

#include "core/report/views/evidence.h"
#include "ui/forms/claim_checker.h"
#include "ui/pages/chart_card.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class EvidencePage : public Page {
    Q_OBJECT

public:
    explicit EvidencePage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;

private:
    SharedReference booked_; ///< From which the book was made.
    EvidenceBook book_;
    EvidenceQuery query_;
    std::optional<EvidenceQuery> shown_;
    bool checking_ = false;
    ClaimChecker* claims_;
    QWidget* measurements_;
    ChartCard* chart_;
    ListCard* corrections_;
    TableCard* errors_;
    TableCard* readings_;
    ListCard* gaps_;
    TableCard* runs_;
};

} // namespace ridgepoint::ui
