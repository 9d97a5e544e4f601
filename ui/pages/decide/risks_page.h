// How sure the answer is, what would change it, and what it leaves out.
#pragma once

#include "ui/pages/decide/benchmark_card.h"
#include "ui/pages/page.h"
#include "ui/pages/tabbed_body.h"

namespace ridgepoint::ui {

class RisksPage : public Page {
    Q_OBJECT

public:
    explicit RisksPage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;
    void forget_results() override;

private:
    TabbedBody* tabs_;
    ListCard* caveats_;
    ListCard* omissions_;
    ListCard* steps_;
    ListCard* crossovers_;
    TableCard* stress_;
    BenchmarkCard* benchmark_;
};

} // namespace ridgepoint::ui
