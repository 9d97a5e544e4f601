// What each option costs, item by item.
#pragma once

#include "ui/pages/page.h"
#include "ui/pages/tabbed_body.h"

namespace ridgepoint::ui {

class CostPage : public Page {
    Q_OBJECT

public:
    explicit CostPage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;
    void forget_results() override;

private:
    TabbedBody* tabs_;
    TableCard* scenarios_;
    TableCard* ways_;
    TableCard* costs_;
    ListCard* break_even_;
    ListCard* caveats_;
    TableCard* offers_;
    TableCard* cash_;
    ListCard* limits_;
    TableCard* bill_;
};

} // namespace ridgepoint::ui
