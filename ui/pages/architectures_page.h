// How each class of chip works, shown from the same sections that the primer prints.
#pragma once

#include "core/report/document/document.h"
#include "ui/pages/chart_card.h"
#include "ui/pages/page.h"

#include <QTimer>

namespace ridgepoint::ui {

class ArchitecturesPage : public Page {
    Q_OBJECT
public:
    explicit ArchitecturesPage(OpenStudy& document);

    void reveal(const std::string& id) override;

protected:
    void show_results(const StudyResults& results) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* widget_for(const Block& block);
    QWidget* build_stepper();
    void show_step(std::size_t step);

    std::string topic_ = "classes";
    QVBoxLayout* blocks_;
    QWidget* stepper_ = nullptr;
    ChartCard* animation_ = nullptr;
    QPushButton* play_ = nullptr;
    std::size_t step_ = 0;
    QTimer beat_;
};

} // namespace ridgepoint::ui
