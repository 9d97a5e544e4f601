#include "ui/pages/decide/report_page.h"

#include "ui/export/logo.h"
#include "ui/export/slides/slide_painter.h"
#include "ui/forms/outline_editor.h"
#include "ui/forms/study_inputs.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/sheet_strip.h"

#include <QFileDialog>

namespace ridgepoint::ui {

ReportPage::ReportPage(OpenStudy& document)
    : Page(document, Body::fills), outline_(new OutlineEditor(document)), preview_(new SheetStrip), view_(new Form(1)) {
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    view_->add_choice({"previewKind", tr("Preview")},
                      Choices{{"pages", tr("Pages").toStdString()}, {"slides", tr("Slides").toStdString()}},
                      {[this] { return slides_ ? "slides" : "pages"; },
                       [this](const std::string& id) {
                           slides_ = id == "slides";
                           outline_->show_deck(slides_);
                           show_sheets();
                       }});
    view_->setFixedWidth(12 * grid);
    view_->refresh();
    QHBoxLayout* row = make_row(nullptr, 0, grid);
    row->addWidget(view_);
    row->addStretch();
    for (const auto& [text, id] :
         {std::pair(tr("Print…"), "print"), {tr("Save a PDF…"), "exportPdf"}, {tr("Save PowerPoint…"), "exportPptx"}}) {
        QPushButton* button = make_button(text, QString("report:") + id);
        connect(button, &QPushButton::clicked, this,
                [this, action = id] { window()->findChild<QAction*>(action)->trigger(); });
        row->addWidget(button);
    }
    body().setSpacing(grid);
    body().addLayout(row);
    body().addWidget(preview_, 1);

    form().add_heading(tr("Outline"));
    form().add_widget(outline_);
    add_title_inputs();
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ReportPage::typeset);
    connect(outline_, &OutlineEditor::section_chosen, this, &ReportPage::show_section);
    set_headline(tr("The report").toStdString(),
                 tr("The pages and the slides each have an outline. Right-click a chart on any page to pin it to both.")
                     .toStdString());
}

void ReportPage::add_title_inputs() {
    StudyInputs inputs(form(), document());
    form().add_heading(tr("Title and paper"));
    form().add_text({"reportTitle", tr("Title")},
                    inputs.bind(tr("title"), [](auto& study) -> auto& { return study.title; }));
    form().add_text({"author", tr("Author")},
                    inputs.bind(tr("author"), [](auto& study) -> auto& { return study.report.author; }));
    form().add_text({"date", tr("Date, if not today")},
                    inputs.bind(tr("date"), [](auto& study) -> auto& { return study.report.date; }));
    inputs.add_enum({"paper", tr("Paper")}, [](auto& study) -> auto& { return study.paper; });
    inputs.add_check({"onePage", tr("Shrink to one page"), tr("By up to a quarter.")},
                     [](auto& study) -> auto& { return study.report.outline.one_page; });
    QPushButton* choose = make_button(tr("Choose a logo…"), "chooseLogo");
    QPushButton* remove = make_button(tr("Remove the logo"), "removeLogo", Look::quiet);
    connect(choose, &QPushButton::clicked, this, &ReportPage::choose_logo);
    connect(remove, &QPushButton::clicked, this,
            [this] { document().edit(tr("Remove the logo"), [](Study& study) { study.report.logo = {}; }); });
    form().add_widget(choose);
    form().show_when([this] { return !document().study().report.logo->empty(); });
    form().add_widget(remove);
}

void ReportPage::choose_logo() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a logo"), {},
                                                      tr("Pictures (*.png *.jpg *.jpeg *.svg);;All files (*)"));
    if (!path.isEmpty()) {
        document().report(load_logo(path.toStdString()).map([this](const std::string& logo) {
            document().edit(tr("Choose a logo"), [&](Study& study) { study.report.logo = logo; });
        }));
    }
}

void ReportPage::show_results(const StudyResults& results) {
    outline_->refresh();
    // Typesetting waits for a pause in the typing, and for the results that arrive later.
    if (!results.awaits_background()) {
        pause_.start(std::chrono::milliseconds(report_ ? 150 : 20));
    }
}

void ReportPage::typeset() {
    // The page was left during the pause, so it waits for the next visit.
    if (!isVisible()) {
        refresh();
        return;
    }
    report_ = std::make_shared<PagedReport>(report_of(document().results()));
    show_sheets();
}

void ReportPage::show_sheets() {
    if (!report_) {
        return;
    }
    const std::size_t slides = report_->document().slides.size();
    preview_->set_sheets(slides_ ? slides : report_->page_count(), slides_ ? slide_size : report_->page_size(),
                         slides_ ? 2 : 1, print_theme(),
                         [report = report_, as_slides = slides_](Canvas& canvas, std::size_t index) {
                             if (as_slides) {
                                 paint_slide(canvas, QRectF(QPointF(), slide_size), report->document(), index);
                             } else {
                                 report->paint(canvas, index);
                             }
                         });
    show_headline(tr("%1, or %2")
                      .arg(qt(counted(static_cast<double>(report_->page_count()), "page")),
                           qt(counted(static_cast<double>(slides), "slide"))));
}

void ReportPage::show_section(std::size_t place) {
    if (!report_) {
        return;
    }
    if (slides_) {
        const std::vector<Slide>& slides = report_->document().slides;
        if (const auto slide = std::ranges::find(slides, place, &Slide::section); slide != slides.end()) {
            preview_->scroll_to(static_cast<std::size_t>(slide - slides.begin()));
        }
        return;
    }
    if (const std::optional<PageAnchor> start = report_->start_of(place)) {
        preview_->scroll_to(start->page, start->top);
    }
}

} // namespace ridgepoint::ui
