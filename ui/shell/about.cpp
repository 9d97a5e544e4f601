#include "ui/shell/about.h"

#include "ui/theme/lettering.h"

#include <QMessageBox>

#include <set>

namespace ridgepoint::ui {

void show_about(QWidget& window, const Catalog& catalog) {
    std::set<std::string> publishers;
    for (const auto& [id, source] : catalog.sources) {
        publishers.insert(source.publisher);
    }
    QMessageBox box(QMessageBox::NoIcon, QMessageBox::tr("About Ridgepoint"), "Ridgepoint " RIDGEPOINT_VERSION,
                    QMessageBox::Close, &window);
    box.setInformativeText(
        QMessageBox::tr(
            "Choose AI accelerators on sourced figures. Free software under the GNU GPL, version 3.\n\n"
            "Data as of %1, from Epoch AI (CC BY 4.0), MLCommons and the other publishers listed in the details.")
            .arg(qt(catalog.as_of)));
    box.setDetailedText(qt(joined({publishers.begin(), publishers.end()}, "\n")));
    box.exec();
}

} // namespace ridgepoint::ui
