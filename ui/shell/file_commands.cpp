#include "ui/shell/file_commands.h"

#include "ui/export/export_study.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

namespace ridgepoint::ui {

FileCommands::FileCommands(OpenStudy& document, QWidget& window) : document_(document), window_(window) {}

bool FileCommands::may_discard() {
    if (!document_.modified()) {
        return true;
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"), tr("Save the changes to this study?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    const int choice = box.exec();
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

void FileCommands::start_new() {
    if (may_discard()) {
        document_.replace(empty_study(document_.knowledge()));
    }
}

void FileCommands::open() {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open a study"), {},
                                                      tr("Ridgepoint study (*.ridgepoint);;All files (*)"));
    if (!path.isEmpty()) {
        open_location(path.toStdString());
    }
}

void FileCommands::open_location(const std::string& location) {
    if (may_discard()) {
        document_.report(document_.open(location));
    }
}

bool FileCommands::save() {
    return document_.path().empty() ? save_as() : save_to(document_.path());
}

bool FileCommands::save_as() {
    const auto path = ask_save_path(&window_, tr("Ridgepoint study"), "ridgepoint", document_.study().title);
    return path && save_to(*path);
}

bool FileCommands::save_to(const std::string& path) {
    return document_.report(document_.save(path), tr("Saved %1").arg(qt(path)));
}

void FileCommands::export_pdf(Paper paper) {
    if (const auto path = ask_save_path(&window_, tr("PDF report"), "pdf", document_.study().title)) {
        document_.edit(tr("Change the paper size"), [paper](Study& study) { study.paper = paper; });
        document_.finish_evaluating();
        document_.report(export_study(document_.findings(), *path), tr("Exported %1").arg(qt(*path)));
    }
}

} // namespace ridgepoint::ui
