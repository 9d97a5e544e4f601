// Brings any file of the user's into the study, through the preview for its kind. Each tells them what happened.
#pragma once

#include "core/io/encoding.h"
#include "ui/document/open_study.h"

#include <QCoreApplication>

class QWidget;

namespace ridgepoint::ui {

class PreviewDialog;

class FileImports {
    Q_DECLARE_TR_FUNCTIONS(FileImports)
public:
    FileImports(OpenStudy& document, QWidget& parent) : document_(document), parent_(parent) {}

    /// Returns the page that shows what came in; empty if nothing did. An empty path asks for one.
    std::string take_file(std::string path = {});
    std::string take_clipboard();
    void update_prices();

private:
    /// Shows the preview, with the choice of encoding for a text file.
    bool is_accepted(PreviewDialog& dialog);
    std::string take_once(const std::string& path);
    std::string explain(const Error& error);
    std::string take_contents(const std::string& contents, const std::string& name);
    bool take_sheet(const std::string& contents, const std::string& name);
    bool take_runs(const std::string& contents, const std::string& name);
    bool take_log(const std::string& path);

    OpenStudy& document_;
    QWidget& parent_;
    std::optional<Encoding> encoding_; ///< Nothing for the clipboard and for a workbook.
    bool reads_again_ = false;
};

} // namespace ridgepoint::ui
