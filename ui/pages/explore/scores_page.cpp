#include "ui/pages/explore/scores_page.h"

#include "core/report/views/charts.h"
#include "core/report/views/tables.h"
#include "core/report/wording/recommendation.h"
#include "ui/forms/study_inputs.h"
#include "ui/pages/chart_card.h"

namespace ridgepoint::ui {

ScoresPage::ScoresPage(OpenStudy& document)
    : Page(document, Body::scrolls), chart_(make_chart_card("contributionsChart")),
      excluded_(new ListCard(tr("Listed, but not eligible"))) {
    body().addWidget(chart_);
    body().addWidget(excluded_);
    body().addStretch(1);

    StudyInputs inputs(form(), document);
    inputs.add_weights();
}

void ScoresPage::show_results(const StudyResults& results) {
    set_headline(score_recommendation(results).headline, basis_line(results));
    chart_->set_chart(chart_of(results, {ChartKind::contributions}));
    Strings reasons = mapped(results.scores, standing_sentence);
    std::erase(reasons, "");
    excluded_->set_items(reasons);
}

} // namespace ridgepoint::ui
