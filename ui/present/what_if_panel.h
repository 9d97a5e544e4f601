// The few inputs that a presenter is asked to change on stage.
#pragma once

#include "ui/document/open_study.h"
#include "ui/widgets/form.h"

#include <QFrame>

namespace ridgepoint::ui {

class WhatIfPanel : public QFrame {
    Q_OBJECT
public:
    explicit WhatIfPanel(OpenStudy& document);

    void refresh();

private:
    OpenStudy& document_;
    Study before_; ///< When the show began.
    Form* form_;
    QLabel* after_;
    QPushButton* reset_;
};

} // namespace ridgepoint::ui
