// The shortlist side by side.
#pragma once

#include "ui/pages/page.h"

namespace ridgepoint::ui {

class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;

private:
    TableCard* table_;
};

} // namespace ridgepoint::ui
