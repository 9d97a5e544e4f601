// The user's own chips, offers and measurements: those in the study, and the personal library.
#pragma once

#include "ui/document/profile.h"
#include "ui/forms/offers_card.h"
#include "ui/forms/own_library.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class OwnPage : public Page {
    Q_OBJECT
public:
    OwnPage(OpenStudy& document, const Profile& profile);

protected:
    void show_results(const StudyResults& results) override;

private:
    QWidget* build_actions();
    void add_editor();
    void add_row_actions();
    void show_library();

    OwnLibrary library_;
    std::string edited_;
    std::size_t chips_seen_ = 0;
    TableCard* own_;
    ListCard* doubts_;
    OffersCard* offers_;
    TableCard* kept_;
    std::vector<QPushButton*> need_own_;
    std::vector<QPushButton*> need_kept_;
};

} // namespace ridgepoint::ui
