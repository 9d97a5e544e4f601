#include "core/report/document.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/report/advice_views.h"
#include "core/report/assumptions.h"
#include "core/report/charts.h"
#include "core/report/cost_views.h"
#include "core/report/dossier.h"
#include "core/report/evidence.h"
#include "core/report/fleet_views.h"
#include "core/report/own_views.h"
#include "core/report/tables.h"

namespace ridgepoint {
namespace {

using Blocks = std::vector<Block>;

void add_list(Blocks& blocks, const char* heading, const Strings& items) {
    if (!items.empty()) {
        blocks.emplace_back(Heading{heading, false});
        blocks.emplace_back(Bullets{mapped(items, [](const std::string& text) { return Reason{.text = text}; })});
    }
}

void add_chart(Blocks& blocks, ChartSpec chart) {
    if (!std::holds_alternative<NoChart>(chart.body)) {
        blocks.emplace_back(std::move(chart));
    }
}

void add_recommendation(Blocks& blocks, const Findings& findings) {
    const Recommendation& recommendation = findings.verdict();
    blocks.emplace_back(Callout{"Recommendation", recommendation.headline, recommendation.summary});
    if (!recommendation.reasons.empty()) {
        blocks.emplace_back(Heading{"Why " + recommendation.leader->short_name, false});
        blocks.emplace_back(Tiles{recommendation.reasons});
    }
    add_chart(blocks, findings.has_fleets ? totals_chart(findings) : score_chart(findings));
    add_list(blocks, "Before you decide", recommendation.caveats);
    if (!findings.shortlist.empty()) {
        blocks.emplace_back(Heading{"At a glance", false});
        blocks.emplace_back(summary_table(findings));
    }
}

void add_workload(Blocks& blocks, const Findings& findings) {
    const Workload& workload = findings.study.workload;
    blocks.emplace_back(Heading{"The workload"});
    blocks.emplace_back(Paragraph{fmt::format(
        "{}. Fleets have {} headroom and {}.", describe(workload, findings.knowledge->estimator.models),
        format_percent(workload.headroom), workload.spares == 0 ? "no spares" : counted(workload.spares, "spare"))});
    for (TableSpec table : {fleet_table(findings, findings.fleet_ranking),
                            findings.survey ? alternatives_table(findings) : TableSpec{}}) {
        if (!table.rows.empty()) {
            blocks.emplace_back(std::move(table));
        }
    }
    std::vector<Reason> deployments;
    for (const RankedFleet& entry : findings.fleet_ranking) {
        if (const Fleet& fleet = *entry.fleet; fleet.sized()) {
            Strings parts{capitalised(fleet.layout) + (fleet.software.empty() ? "." : ", on " + fleet.software + ".")};
            append(parts, fleet.notes);
            append(parts, fleet.certainty.assumptions);
            deployments.push_back({fleet.chip->short_name, joined(parts, " ")});
        }
    }
    if (!deployments.empty()) {
        blocks.emplace_back(Heading{"How each would run", false});
        blocks.emplace_back(Bullets{deployments});
    }
    add_chart(blocks, fleet_cost_chart(findings));
    for (const ChartSpec& chart : workload_charts(findings)) {
        add_chart(blocks, chart);
    }
}

void add_costs(Blocks& blocks, const Findings& findings) {
    blocks.emplace_back(Heading{"Cost and energy"});
    for (TableSpec table : {cost_table(findings), pipeline_table(findings), scenario_table(findings)}) {
        if (!table.rows.empty()) {
            blocks.emplace_back(std::move(table));
        }
    }
    add_list(blocks, "What would change the answer", flip_sentences(findings));
    add_list(blocks, "Break-even", break_even_sentences(findings));
    const std::vector<ChartSpec> charts = cost_charts(findings);
    // The first is on the first page.
    std::for_each(charts.begin() + 1, charts.end(), [&](const ChartSpec& chart) { add_chart(blocks, chart); });
    if (TableSpec offers = offers_table(findings); !offers.rows.empty()) {
        blocks.emplace_back(Heading{"Rents and hosted prices", false});
        blocks.emplace_back(std::move(offers));
    }
}

void add_cost_inputs(Blocks& blocks, const Findings& findings) {
    TableSpec table{.corner = "Cost input", .columns = {{"Value"}, {.title = "Basis", .words = true, .width = 3}}};
    for (const Evidence& input : cost_inputs(findings)) {
        const Source* source = findings.catalog().source(input.source);
        table.rows.push_back({.label = input.label,
                              .cells = {{.text = input.value, .source = input.source},
                                        {source ? short_citation(*source) : capitalised(input.note)}}});
    }
    blocks.emplace_back(table);
}

void add_accuracy(Blocks& blocks, const Findings& findings) {
    const EvidenceBook book(findings.knowledge);
    blocks.emplace_back(Heading{"Accuracy of the estimates", false});
    TableSpec table = accuracy_table("Work", mapped(names_of(RunKind{}), [&](const auto& kind) {
                                         return std::pair(label_of(kind.value), book.accuracy(kind.value));
                                     }));
    table.note = "Against published runs from MLCommons, vendors and others, each predicted by a fit that left out its "
                 "whole source.";
    blocks.emplace_back(table);
}

void add_advice(Blocks& blocks, const Findings& findings) {
    const Advice& advice = *findings.advice;
    blocks.emplace_back(Heading{"The Advisor's path: " + in_sentence(advice.headline)});
    blocks.emplace_back(Paragraph{joined(advice.reasons, " ")});
    blocks.emplace_back(answers_table(findings));
    if (!advice.conflicts.empty()) {
        return;
    }
    blocks.emplace_back(flowchart_of(findings));
    if (advice.stages.size() > 1) {
        blocks.emplace_back(Heading{"The pipeline", false});
        blocks.emplace_back(pipeline_of(findings));
    }
    for (const StageAdvice& stage : advice.stages) {
        blocks.emplace_back(
            Heading{fmt::format("Why not another class for {}", lower(label_of(stage.plan.stage))), false});
        blocks.emplace_back(Bullets{stage.why_not});
    }
    add_list(blocks, "Warnings", advice.warnings);
    add_list(blocks, "Validate before committing", findings.knowledge->wizard.checklist);
}

void add_comparison(Blocks& blocks, const Findings& findings) {
    const TableSpec comparison = comparison_table(findings);
    blocks.emplace_back(Heading{"Side by side"});
    const std::string finding = findings.shortlist.size() > 1 ? comparison_headline(comparison) + ". " : "";
    blocks.emplace_back(
        Paragraph{finding + basis_line(findings) + " Numbers in brackets refer to the sources at the end."});
    blocks.emplace_back(comparison);

    blocks.emplace_back(Heading{"Scores"});
    blocks.emplace_back(score_table(findings));
    add_chart(blocks, contributions_chart(findings));
}

void add_charts(Blocks& blocks, const Findings& findings) {
    blocks.emplace_back(Heading{"Charts"});
    std::vector<ReadyView> views = ready_made_views();
    std::erase_if(views, [&](const ReadyView& view) {
        const ChartKind kind = view.request.kind;
        const bool shown_with_workload =
            kind == ChartKind::roofline && findings.study.workload.kind == WorkKind::serving;
        return view.matches(findings.study.chart) || shown_with_workload ||
               (kind != ChartKind::scatter && kind != ChartKind::bars && kind != ChartKind::roofline);
    });
    if (findings.study.chart.kind != ChartKind::contributions) {
        add_chart(blocks, chart_of(findings, findings.study.chart));
    }
    for (const ReadyView& view : views) {
        add_chart(blocks, chart_of(findings, view.request));
    }
}

/// The sources of the shortlist's figures, then those of the other chips in the charts.
std::vector<Source> sources_of(const Findings& findings, const Blocks& blocks) {
    Strings ids;
    for (const Metric& metric : findings.knowledge->metrics) {
        Explanation why;
        for (const Chip* chip : findings.shortlist) {
            findings.context().measure(metric, *chip, &why);
        }
        for (const Evidence& input : why.inputs) {
            add_once(ids, input.source);
        }
    }
    for (const Block& block : blocks) {
        if (const auto* chart = std::get_if<ChartSpec>(&block)) {
            std::ranges::for_each(chart->sources, [&](const std::string& id) { add_once(ids, id); });
        }
    }
    for (const Block& block : blocks) {
        const auto* table = std::get_if<TableSpec>(&block);
        for (const Row& row : table ? table->rows : std::vector<Row>()) {
            std::ranges::for_each(row.cells, [&](const Cell& cell) { add_once(ids, cell.source); });
        }
    }
    std::erase(ids, "");
    return mapped(ids, [&](const std::string& id) { return *findings.catalog().source(id); });
}

} // namespace

std::size_t Document::source_number(std::string_view id) const {
    const Source* found = with_id(sources, id);
    return found ? static_cast<std::size_t>(found - sources.data()) + 1 : 0;
}

Document report_of(const Findings& findings) {
    Blocks blocks;
    add_recommendation(blocks, findings);
    if (findings.fleets && !findings.shortlist.empty()) {
        add_workload(blocks, findings);
    }
    if (findings.has_fleets && !findings.shortlist.empty()) {
        add_costs(blocks, findings);
    }
    if (findings.advised()) {
        add_advice(blocks, findings);
    }
    if (!findings.shortlist.empty()) {
        add_comparison(blocks, findings);
        add_charts(blocks, findings);
    }
    blocks.emplace_back(Heading{"Assumptions"});
    blocks.emplace_back(Bullets{assumptions_of(findings)});
    if (TableSpec own = own_figures_table(findings); !own.rows.empty()) {
        blocks.emplace_back(std::move(own));
    }
    if (findings.has_fleets) {
        add_cost_inputs(blocks, findings);
    }
    if (findings.fleets) {
        add_accuracy(blocks, findings);
    }
    std::vector<Source> sources = sources_of(findings, blocks);
    if (!sources.empty()) {
        blocks.emplace_back(Heading{"Sources"});
        blocks.emplace_back(SourceList{});
    }
    return {.title = findings.study.title,
            .subtitle =
                fmt::format("{} compared. {}", counted(static_cast<double>(findings.shortlist.size()), "accelerator"),
                            basis_line(findings)),
            .paper = findings.study.paper,
            .blocks = std::move(blocks),
            .sources = std::move(sources)};
}

} // namespace ridgepoint
