#include "ui/pages/explore/charts_page.h"

#include "core/report/views/charts.h"
#include "core/report/views/tables.h"
#include "ui/forms/study_inputs.h"
#include "ui/pages/chart_card.h"

namespace ridgepoint::ui {

ChartsPage::ChartsPage(OpenStudy& document)
    : Page(document, Body::fills), chart_(new ChartCard(document, "mainChart")),
      hint_(make_label({}, Type::tiny, Tone::muted)) {
    chart_->show_buttons(hint_);
    chart_->view().set_wheel_zooms(true);
    chart_->view().hide_title();
    body().addWidget(chart_, 1);
    connect(&chart_->view(), &ChartView::clicked, this, &ChartsPage::inspect);
    connect(&chart_->view(), &ChartView::chosen, this, [this](const FigureRef& ref) {
        if (ref.kind == FigureRef::Kind::chip && !this->document().study().has_chip(ref.chip)) {
            this->document().toggle_chip(ref.chip);
        }
    });

    StudyInputs inputs(form(), document);
    const std::vector<ReadyView> views = ready_made_views();
    const auto current_view = [views](const Study& study) {
        const ReadyView* view = first_where(views, [&](const ReadyView& each) { return each.matches(study.chart); });
        return view ? view->id : "";
    };
    form().add_heading(tr("Views"));
    form().add_list("view", choices_of(views),
                    inputs.bind<std::string>(tr("chart"), current_view, [views](Study& study, const std::string& id) {
                        study.chart = with_id(views, id)->request;
                    }));

    const auto chart = [&document] { return document.study().chart; };
    form().add_heading(tr("Customise"));
    inputs.add_enum({"chartKind", tr("Kind")}, [](auto& study) -> auto& { return study.chart.kind; });
    form().show_when([chart] { return chart().uses_metric(); });
    form().add_choice({"chartMetric", tr("Metric")}, inputs.metric_choices(),
                      inputs.bind(tr("metric"), [](auto& study) -> auto& { return study.chart.metric; }));
    form().show_when([chart] { return chart().kind == ChartKind::scatter; });
    form().add_choice({"chartAgainst", tr("Against")}, inputs.metric_choices(),
                      inputs.bind(tr("axis"), [](auto& study) -> auto& { return study.chart.against; }));
    form().show_when([chart] { return chart().kind == ChartKind::generations; });
    form().add_choice(
        {"chartVendor", tr("Vendor")},
        [&document] { return or_none(tr("The shortlist's"), plain_choices(document.results().catalog().vendors())); },
        inputs.bind(tr("vendor"), [](auto& study) -> auto& { return study.chart.vendor; }));
    form().show_when(nullptr);
    inputs.add_precision();
    form().show_when([chart] { return chart().uses_catalog(); });
    inputs.add_check({"allSegments", tr("Chips of every segment")},
                     [](auto& study) -> auto& { return study.chart.all_segments; });
}

void ChartsPage::show_results(const StudyResults& results) {
    ChartSpec chart = chart_of(results, results.study.chart);
    const bool zoomable = std::holds_alternative<PlotChart>(chart.body);
    const QString on_click =
        results.study.chart.uses_catalog() ? tr("Click a chip to shortlist it.") : tr("Click a figure for its source.");
    hint_->setText(zoomable ? on_click + " " + tr("On the chart, scroll to zoom and drag to pan.") : on_click);
    set_headline(chart.title, basis_line(results));
    chart_->set_chart(std::move(chart));
}

} // namespace ridgepoint::ui
