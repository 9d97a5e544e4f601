// What each fleet costs to own or rent, how sure the ranking is, and what would change it.
#pragma once

#include "ui/pages/page.h"

namespace ridgepoint::ui {

class CostPage : public Page {
    Q_OBJECT

public:
    explicit CostPage(OpenStudy& document);

protected:
    void show_findings(const Findings& findings) override;

private:
    std::array<ChartCard*, 6> charts_{};
    TableCard* scenarios_;
    TableCard* pipeline_;
    TableCard* costs_;
    ListCard* flips_;
    ListCard* break_even_;
    ListCard* caveats_;
    TableCard* offers_;
};

} // namespace ridgepoint::ui
