// The shortlisted chips, each in its colour, above every page.
#pragma once

#include "ui/document/open_study.h"

#include <QWidget>

class QPushButton;

namespace ridgepoint::ui {

class Finder;

class ShortlistBar : public QWidget {
    Q_OBJECT

public:
    explicit ShortlistBar(OpenStudy& document);

    void pick_chip();

private:
    void refresh();

    OpenStudy& document_;
    QPushButton* add_;
    Finder* picker_ = nullptr;
    std::optional<std::pair<std::vector<Shortlisted>, Strings>> shown_;
};

} // namespace ridgepoint::ui
