#include "ui/pages/scores_page.h"

#include "core/report/charts.h"
#include "core/report/tables.h"
#include "ui/pages/chart_card.h"
#include "ui/pages/study_inputs.h"

namespace ridgepoint::ui {

ScoresPage::ScoresPage(OpenStudy& document)
    : Page(document, Body::scrolls), chart_(make_chart_card("contributionsChart")),
      excluded_(new ListCard(tr("Listed, but may not lead"))), table_(make_table_card("scoreTable")) {
    body().addWidget(chart_);
    body().addWidget(excluded_);
    body().addWidget(table_);
    body().addStretch(1);

    StudyInputs inputs(form(), document);
    inputs.add_weights();
    inputs.add_constraints();
    inputs.add_who_may_lead();
}

void ScoresPage::show_findings(const Findings& findings) {
    set_headline(findings.recommendation.headline, basis_line(findings));
    chart_->set_chart(chart_of(findings, {ChartKind::contributions}));
    Strings reasons = mapped(findings.ranking, standing_sentence);
    std::erase(reasons, "");
    excluded_->set_items(reasons);
    table_->setVisible(!findings.ranking.empty());
    table_->set_table(score_table(findings));
}

} // namespace ridgepoint::ui
