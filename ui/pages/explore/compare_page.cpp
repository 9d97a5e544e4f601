#include "ui/pages/explore/compare_page.h"

#include "core/report/views/tables.h"
#include "ui/forms/load_inputs.h"
#include "ui/forms/study_inputs.h"
#include "ui/widgets/table_view.h"

namespace ridgepoint::ui {

ComparePage::ComparePage(OpenStudy& document) : Page(document, Body::fills), table_(make_table_card("comparison")) {
    body().addWidget(table_, 1);

    LoadInputs(form(), document).add_picker();
    StudyInputs inputs(form(), document);
    const auto baselines = [&document] { return or_none(tr("None"), chip_choices(document.results().shortlist)); };
    form().add_choice({"baseline", tr("Ratios to")}, baselines,
                      inputs.bind(tr("baseline"), [](auto& study) -> auto& { return study.baseline; }));
    inputs.add_precision();

    inputs.add_check({"differencesOnly", tr("Differences only")},
                     [](auto& study) -> auto& { return study.differences_only; });

    QPushButton* copy = make_button(tr("Copy the table"), "copyTable");
    form().add_widget(copy);
    connect(copy, &QPushButton::clicked, this, [this] {
        table_->view().copy_table();
        this->document().report({}, tr("The table is on the clipboard, ready for a spreadsheet or a document."));
    });
}

void ComparePage::show_results(const StudyResults& results) {
    if (keeps_last_plan(results)) {
        return;
    }
    TableSpec table = comparison_table(results);
    set_headline(comparison_headline(table), basis_line(results));
    table_->set_table(std::move(table), results.shortlist.empty() ? tr("Use Add chip above, or ask the Advisor.")
                                                                  : tr("There are no differences to show."));
    if (table_->view().selected_figure().kind == FigureRef::Kind::none) {
        inspect({});
        table_->view().select_first();
    }
}

} // namespace ridgepoint::ui
