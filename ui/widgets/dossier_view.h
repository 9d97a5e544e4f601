// Shows where a figure came from, with links to its sources.
#pragma once

#include "core/report/dossier.h"

#include <QTextBrowser>

namespace ridgepoint::ui {

class DossierView : public QTextBrowser {
public:
    DossierView();

    void show_dossier(const Dossier& dossier, const Catalog& catalog);

private:
    std::string shown_;
};

} // namespace ridgepoint::ui
