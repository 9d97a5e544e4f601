// New, open, save and export, with the dialogs that they need.
#pragma once

#include "ui/document/open_study.h"

class QWidget;

namespace ridgepoint::ui {

class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(OpenStudy& document, QWidget& window);

    /// Asks about unsaved changes. False if the user wants to stay.
    bool may_discard();
    void start_new();
    void open();
    void open_location(const std::string& location);
    bool save();
    bool save_as();
    void export_pdf(Paper paper);

private:
    bool save_to(const std::string& path);

    OpenStudy& document_;
    QWidget& window_;
};

} // namespace ridgepoint::ui
