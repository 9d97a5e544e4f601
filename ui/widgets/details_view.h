// Shows where a figure came from, with links to its sources.
#pragma once

#include "core/report/views/figure_details.h"

#include <QTextBrowser>

namespace ridgepoint::ui {

class DetailsView : public QTextBrowser {
public:
    DetailsView();

    void show_details(const FigureDetails& details, const Catalog& catalog);

private:
    std::string shown_;
};

} // namespace ridgepoint::ui
