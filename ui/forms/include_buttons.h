// One click to let a shortlisted chip compete where it is not made to run, and one to take that back.
#pragma once

#include "ui/document/open_study.h"

#include <QWidget>

class QPushButton;

namespace ridgepoint::ui {

class IncludeButtons : public QWidget {
    Q_OBJECT

public:
    explicit IncludeButtons(OpenStudy& document);

    /// Hides itself where there is no such chip.
    void refresh();

private:
    OpenStudy& document_;
    std::array<QPushButton*, largest_shortlist> buttons_{};
};

} // namespace ridgepoint::ui
