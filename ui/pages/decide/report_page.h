// The report's outline and title, beside a live preview of its pages or slides.
#pragma once

#include "ui/export/paged_report.h"
#include "ui/pages/page.h"

#include <QTimer>

namespace ridgepoint::ui {

class OutlineEditor;
class SheetStrip;

class ReportPage : public Page {
    Q_OBJECT
public:
    explicit ReportPage(OpenStudy& document);

protected:
    void show_results(const StudyResults& results) override;

private:
    void add_title_inputs();
    void choose_logo();
    void typeset();
    void show_sheets();
    void show_section(std::size_t place);

    OutlineEditor* outline_;
    SheetStrip* preview_;
    Form* view_;
    bool slides_ = false;
    std::shared_ptr<const PagedReport> report_;
    QTimer pause_;
};

} // namespace ridgepoint::ui
