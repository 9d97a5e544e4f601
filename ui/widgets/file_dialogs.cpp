#include "ui/widgets/file_dialogs.h"

#include "core/base/text.h"

#include <QFileDialog>

namespace ridgepoint::ui {

std::optional<std::string> ask_save_path(QWidget* parent, const QString& kind, const QString& extension,
                                         const std::string& title) {
    QFileDialog dialog(parent, QFileDialog::tr("Save %1").arg(kind), {}, QString("%1 (*.%2)").arg(kind, extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    const QString stem = QString::fromStdString(joined(words_of(title), "-")).left(60);
    dialog.selectFile((stem.isEmpty() ? "study" : stem) + "." + extension);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return dialog.selectedFiles().front().toStdString();
}

} // namespace ridgepoint::ui
