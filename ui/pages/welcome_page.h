// The first thing that a new user sees: a way to start, and the examples.
#pragma once

#include "ui/pages/page.h"

namespace ridgepoint::ui {

class WelcomePage : public Page {
    Q_OBJECT

public:
    explicit WelcomePage(OpenStudy& document);

protected:
    void show_results(const StudyResults& /*results*/) override {}
};

} // namespace ridgepoint::ui
