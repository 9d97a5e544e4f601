// The few inputs that a presenter is asked to change on stage.
#pragma once

#include "ui/document/open_study.h"
#include "ui/widgets/form.h"

#include <QFrame>

namespace ridgepoint::ui {

class WhatIfPanel : public QFrame {
    Q_OBJECT
public:
    /// `before` is the study as it was when the show began, and must outlive the panel.
    WhatIfPanel(OpenStudy& document, const Study& before);

    void refresh();

private:
    OpenStudy& document_;
    const Study& before_;
    Form* form_;
    QLabel* after_;
    QPushButton* reset_;
};

} // namespace ridgepoint::ui
