#include "ui/shell/about.h"

#include "core/report/wording/credits.h"
#include "ui/theme/lettering.h"

#include <QMessageBox>

namespace ridgepoint::ui {

void show_about(QWidget& window, const Catalog& catalog) {
    QMessageBox box(QMessageBox::NoIcon, QMessageBox::tr("About Ridgepoint"), qt(credits(catalog)), QMessageBox::Close,
                    &window);
    box.setDetailedText(qt(joined(publishers(catalog), "\n")));
    box.exec();
}

} // namespace ridgepoint::ui
