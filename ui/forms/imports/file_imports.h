// Brings any file of the user's into the study, through the preview for its kind. Each tells them what happened.
#pragma once

#include "ui/document/open_study.h"

#include <QCoreApplication>

class QWidget;

namespace ridgepoint::ui {

class FileImports {
    Q_DECLARE_TR_FUNCTIONS(FileImports)
public:
    FileImports(OpenStudy& document, QWidget& parent) : document_(document), parent_(parent) {}

    /// Returns the page that shows what came in; empty if nothing did. An empty path asks for one.
    std::string take_file(std::string path = {});
    std::string take_clipboard();
    void update_prices();

private:
    std::string take_bytes(const std::string& bytes, const std::string& name);
    bool take_sheet(const std::string& bytes, const std::string& name);
    bool take_runs(const std::string& bytes, const std::string& name);
    bool take_log(const std::string& path);

    OpenStudy& document_;
    QWidget& parent_;
};

} // namespace ridgepoint::ui
