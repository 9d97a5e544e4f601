#include "ui/pages/overview_page.h"

#include "core/report/charts.h"
#include "core/report/cost_views.h"
#include "core/report/fleet_views.h"
#include "core/report/own_views.h"
#include "ui/pages/chart_card.h"
#include "ui/pages/workload_inputs.h"
#include "ui/widgets/table_view.h"

namespace ridgepoint::ui {

OverviewPage::OverviewPage(OpenStudy& document)
    : Page(document, Body::scrolls), reasons_(new TileRow), lead_(make_chart_card("leadChart")),
      caveats_(new ListCard(tr("Before you decide"))), flips_(new ListCard(tr("What would change the answer"))),
      landscape_(make_chart_card("landscapeChart")), value_(make_chart_card("valueChart")), charts_(new CardRow(1000)),
      start_(new Card(tr("Start here"))), drift_(new TableCard("driftTable", tr("Since this study was saved"))) {
    drift_->view().fit_rows(38 * grid);
    connect(drift_->add_action(tr("Hide"), "hideDrift"), &QPushButton::clicked, &document, &OpenStudy::forget_drift);
    QHBoxLayout* buttons = make_row(nullptr, 0, grid);
    const auto add_start = [&](const QString& text, const QString& page, Look look) {
        QPushButton* button = make_button(text, "start:" + page, look);
        connect(button, &QPushButton::clicked, this, [this, page] { emit page_requested(page); });
        buttons->addWidget(button);
    };
    add_start(tr("Ask the Advisor"), "advisor", Look::primary);
    add_start(tr("Browse the catalog"), "catalog", Look::plain);
    buttons->addStretch();
    start_->column().addWidget(
        make_label(tr("A few questions about the work lead to a class of chip and a shortlist.")));
    start_->column().addLayout(buttons);

    auto* lead_row = new CardRow(700);
    lead_row->add(lead_, 3);
    QVBoxLayout* cautions = make_column(new QWidget, 0, 2 * grid);
    cautions->addWidget(caveats_);
    cautions->addWidget(flips_);
    lead_row->add(cautions->parentWidget(), 2);
    charts_->add(landscape_, 3);
    charts_->add(value_, 2);
    for (QWidget* part : std::initializer_list<QWidget*>{drift_, start_, reasons_, lead_row, charts_}) {
        body().addWidget(part);
    }
    body().addStretch(1);

    StudyInputs inputs(form(), document);
    form().add_heading(tr("Study"));
    form().add_text({"title", tr("Title")}, inputs.bind(tr("title"), [](auto& study) -> auto& { return study.title; }));
    WorkloadInputs(form(), document).add_preset(tr("Workload"));
    inputs.add_weights();
    form().add_heading(tr("Basis"));
    inputs.add_precision();
    inputs.add_prices();
}

void OverviewPage::show_findings(const Findings& findings) {
    const Recommendation& recommendation = findings.verdict();
    const bool empty = findings.shortlist.empty();
    set_headline(recommendation.headline, recommendation.summary);
    drift_->setVisible(document().drift().any());
    if (document().drift().any()) {
        drift_->set_title(qt(drift_sentence(document().drift())));
        drift_->set_table(drift_table(document().drift()));
    }
    start_->setVisible(empty);
    lead_->setVisible(!empty);
    charts_->setVisible(!empty);
    reasons_->set_items(recommendation.reasons);
    caveats_->set_items(recommendation.caveats);
    if (!findings.awaits_survey()) {
        Strings flips = flip_sentences(findings);
        flips.resize(std::min<std::size_t>(flips.size(), 3));
        flips_->set_items(flips);
    }
    flips_->parentWidget()->setVisible(!caveats_->isHidden() || !flips_->isHidden());
    if (!empty) {
        const ChartRequest score{ChartKind::score};
        const ChartRequest value{ChartKind::bars, "compute_per_dollar"};
        lead_->set_chart(chart_of(findings, findings.has_fleets ? ChartRequest{ChartKind::totals} : score));
        landscape_->set_chart(
            chart_of(findings, findings.fleets ? workload_requests(findings).front() : ChartRequest{}));
        value_->set_chart(chart_of(findings, findings.has_fleets ? score : value));
    }
}

} // namespace ridgepoint::ui
