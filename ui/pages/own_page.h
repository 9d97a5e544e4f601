// The user's own chips, quotes and measurements: those in the study, and the personal library.
#pragma once

#include "ui/document/profile.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class OwnPage : public Page {
    Q_OBJECT
public:
    OwnPage(OpenStudy& document, const Profile& profile);

protected:
    void show_findings(const Findings& findings) override;

private:
    QWidget* build_actions();
    void add_editor();
    void add_row_actions();
    /// Reads the file afresh first, because another window may have changed it.
    void change_library(const std::function<Result<OwnData>(const OwnData&)>& change, const QString& success);
    void show_library();

    std::string library_path_;
    OwnData library_;
    std::string edited_;
    std::size_t chips_seen_ = 0;
    TableCard* own_;
    ListCard* doubts_;
    TableCard* kept_;
    std::vector<QPushButton*> need_own_;
    std::vector<QPushButton*> need_kept_;
};

} // namespace ridgepoint::ui
