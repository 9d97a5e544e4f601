#include "ui/pages/workload_page.h"

#include "core/report/fleet_views.h"
#include "ui/pages/chart_card.h"
#include "ui/pages/workload_inputs.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/table_view.h"

namespace ridgepoint::ui {

WorkloadPage::WorkloadPage(OpenStudy& document)
    : Page(document, Body::scrolls), start_(new Card(tr("Start from a typical workload"))),
      fleets_(make_table_card("fleetTable")), caveats_(new ListCard(tr("Bear in mind"))),
      alternatives_(make_table_card("alternatives", tr("The cheapest chips that are not shortlisted"))) {
    auto* presets = new FlowLayout(new QWidget, grid);
    for (const WorkloadPreset& preset : document.knowledge().workloads) {
        QPushButton* button = make_button(qt(preset.label), "workload:" + qt(preset.id));
        presets->addWidget(button);
        connect(button, &QPushButton::clicked, this, [&] {
            document.edit(tr("Choose a workload"),
                          [&](Study& study) { study.take_on(preset.workload, document.knowledge().scoring); });
        });
    }
    start_->column().addWidget(presets->parentWidget());
    start_->column().addWidget(
        make_label(tr("Or drop a Hugging Face config.json on the window."), Type::body, Tone::muted));
    body().addWidget(start_);
    body().addWidget(fleets_);
    body().addWidget(caveats_);
    CardRow* row = nullptr;
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        if (index % 2 == 0) {
            body().addWidget(row = new CardRow(1000));
        }
        row->add(charts_.at(index) = make_chart_card(QString("workloadChart%1").arg(index)), 1);
    }

    body().addWidget(alternatives_);
    body().addStretch(1);
    alternatives_->view().setSelectionBehavior(QAbstractItemView::SelectRows);
    connect(&alternatives_->view(), &TableView::figure_activated, this,
            [&](const FigureRef& ref) { document.toggle_chip(ref.chip); });

    connect(alternatives_->add_action(tr("Shortlist these"), "shortlistBest"), &QPushButton::clicked, this, [this] {
        this->document().edit(tr("Shortlist the cheapest"), [this](Study& study) {
            for (const Row& listed_row : alternatives_->view().table().rows) {
                this->document().report(listed_row.is_heading() ? Result<>() : study.add_chip(listed_row.ref.chip));
            }
        });
    });

    WorkloadInputs inputs(form(), document);
    inputs.add_preset(tr("Workload"));
    inputs.add_model();
    inputs.add_numbers();
    form().show_when([&document] { return document.study().workload.kind == WorkKind::vision; });
    StudyInputs(form(), document).add_limit("tdp_w", true, tr("Power ≤ W"));
    inputs.add_software();
    inputs.add_shape();
}

void WorkloadPage::show_findings(const Findings& findings) {
    const bool described = findings.fleets != nullptr;
    const bool sized = described && !findings.shortlist.empty();
    start_->setVisible(!described);
    fleets_->setVisible(sized);
    caveats_->set_items(findings.choice.caveats);
    if (described) {
        set_headline(findings.choice.headline, findings.choice.summary);
        fleets_->set_table(fleet_table(findings, findings.fleet_ranking),
                           tr("No shortlisted chip can do this work. The reasons are below."));
    } else {
        set_headline(tr("What must the chips do?").toStdString(),
                     tr("Peak rates overstate real work. Describe yours, and each chip is sized and priced for it.")
                         .toStdString());
    }
    // What waits for the survey keeps its place, so that the page does not jump for the moment that it takes.
    const bool waiting = findings.awaits_survey();
    const std::vector<ChartSpec> charts = sized ? workload_charts(findings) : std::vector<ChartSpec>();
    const bool map_to_come = sized && waiting && findings.study.workload.kind == WorkKind::serving;
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        if (index < charts.size()) {
            charts_.at(index)->set_chart(charts[index]);
        }
        charts_.at(index)->setVisible(index < charts.size() || map_to_come);
        charts_.at(index)->parentWidget()->setVisible(index / 2 * 2 < charts.size());
    }
    if (!waiting) {
        alternatives_->setVisible(described);
        alternatives_->set_table(described ? alternatives_table(findings) : TableSpec{},
                                 tr("No other chip that may lead can do this work."));
    }
}

} // namespace ridgepoint::ui
