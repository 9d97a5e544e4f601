// The sections of a report that are about the study.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/advice_views.h"
#include "core/report/assumptions.h"
#include "core/report/charts.h"
#include "core/report/cost_views.h"
#include "core/report/dossier.h"
#include "core/report/evidence.h"
#include "core/report/fleet_views.h"
#include "core/report/own_views.h"
#include "core/report/section_writer.h"
#include "core/report/tables.h"

namespace ridgepoint {
namespace {

ChartKind lead_chart(const Findings& findings) {
    return findings.has_fleets ? ChartKind::totals : ChartKind::score;
}

bool outline_has(const Findings& findings, std::string_view id) {
    return with_id(findings.study.report.outline.sections, id) != nullptr;
}

std::string workload_line(const Findings& findings) {
    const Workload& workload = findings.study.workload;
    return workload.kind == WorkKind::none
               ? ""
               : say("{}. Fleets have {} headroom and {}.", describe(workload, findings.knowledge->estimator.models),
                     format_percent(workload.headroom),
                     workload.spares == 0 ? phrase("no spares") : counted(workload.spares, "spare"));
}

/// "A year costs between $1M and $3M". `value_of` gives zero for a fleet that has no such figure.
template <class ValueOf, class Format>
std::string span_headline(const std::string& start, const Findings& findings, const ValueOf& value_of,
                          const Format& format) {
    std::vector<double> values = mapped(findings.appraisal->decision.ranking, value_of);
    std::erase(values, 0);
    if (values.empty()) {
        return phrase("No fleet has this figure yet");
    }
    const auto [least, most] = std::ranges::minmax(values);
    return least == most ? fmt::format("{} {}", start, format(least))
                         : say("{} between {} and {}", start, format(least), format(most));
}

void write_summary(SectionWriter& out, const Findings& findings) {
    const Recommendation& verdict = findings.verdict();
    out.headed = false;
    out.paper(Callout{phrase("Recommendation"), verdict.headline, verdict.summary});
    if (findings.fleets && !outline_has(findings, "workload")) {
        out.paper(Paragraph{workload_line(findings)});
    }
    if (!verdict.reasons.empty()) {
        out.paper(Heading{phrase("Why ") + verdict.leader->short_name, false});
        out.paper(Tiles{verdict.reasons});
    }
    out.slides.push_back({.headline = verdict.headline,
                          .line = verdict.summary,
                          .points = verdict.reasons,
                          .footnote = workload_line(findings),
                          .notes = joined(verdict.caveats, "\n")});
    out.chart(chart_of(findings, {lead_chart(findings)}));
    out.list(phrase("Before you decide"), verdict.caveats);
}

void write_glance(SectionWriter& out, const Findings& findings) {
    out.headed = false;
    out.paper(Heading{phrase("At a glance"), false});
    TableSpec table = summary_table(findings);
    table.title = phrase("At a glance");
    const auto is_quoted = [](const auto& entry) { return entry.second.hourly_usd || entry.second.purchase_usd; };
    if (std::ranges::any_of(findings.study.costs.quotes, is_quoted)) {
        table.note += phrase("  ·  Listed prices: your quotes for fleets count in the costs, and not here");
    }
    Strings bests;
    for (const auto& [column, format] :
         {std::pair(1, phrase("the most compute")), {5, phrase("the lowest hourly price")}}) {
        if (const Row* row =
                first_where(table.rows, [place = column](const Row& each) { return each.cells.at(place).best; })) {
            bests.push_back(say("{} has {}", row->label, format));
        }
    }
    out.table(table, bests.empty() ? table.title : joined(bests, "; "));
}

void write_workload(SectionWriter& out, const Findings& findings) {
    if (!findings.fleets) {
        return;
    }
    out.paper(Paragraph{workload_line(findings)});
    TableSpec fleets = fleet_table(findings, findings.fleet_ranking);
    out.table(fleets, phrase("The fleet that each chip needs"), Media::paper);
    fleets.columns.resize(4);
    for (Row& row : fleets.rows) {
        row.cells.resize(row.is_heading() ? 0 : 4);
        row.unit = row.unit == lower(label_of(Backing::validated)) ? "" : row.unit;
    }
    fleets.note = phrase("Estimates, unless marked measured. ★ the cheapest validated fleet.");
    const auto count_of = [](const Contender& entry) { return entry.fleet ? entry.fleet->count : 0; };
    out.table(fleets,
              span_headline(phrase("The work takes"), findings, count_of,
                            [](double count) { return counted(count, "chip"); }),
              Media::slides);
    out.table(findings.survey ? alternatives_table(findings) : TableSpec{},
              phrase("Cheapest fleets outside the shortlist"), Media::paper);
    std::vector<Reason> deployments;
    for (const RankedFleet& entry : findings.fleet_ranking) {
        if (const Fleet& fleet = *entry.fleet; fleet.sized()) {
            Strings parts{capitalised(fleet.layout) +
                          (fleet.software.empty() ? "." : phrase(", on ") + fleet.software + ".")};
            append(parts, fleet.notes);
            append(parts, fleet.certainty.assumptions);
            deployments.push_back({fleet.chip->short_name, joined(parts, " ")});
        }
    }
    out.list(phrase("How each would run"), deployments, Media::paper);
    out.chart(chart_of(findings, {ChartKind::fleet_cost}));
    for (const ChartSpec& chart : workload_charts(findings)) {
        out.chart(chart);
    }
}

void write_costs(SectionWriter& out, const Findings& findings) {
    if (!findings.has_fleets) {
        return;
    }
    TableSpec costs = cost_table(findings);
    out.table(costs, phrase("What each fleet costs"), Media::paper);
    costs.rows.erase(std::ranges::find_if(costs.rows, &Row::is_heading), costs.rows.end());
    std::erase_if(costs.rows, [](const Row& row) { return !row.cells.front().value && !row.strong; });
    costs.note = phrase("★ the leader");

    const auto money = [&](double usd) { return findings.study.costs.money(usd * unit::usd); };
    const std::string start = findings.appraisal->decision.per_run ? phrase("The run costs") : phrase("A year costs");
    out.table(costs,
              span_headline(
                  start, findings, [](const Contender& entry) { return entry.cost / unit::usd; }, money),
              Media::slides);
    if (!outline_has(findings, "summary")) {
        out.chart(chart_of(findings, {ChartKind::totals}));
    }
    out.table(pipeline_table(findings), phrase("Training and serving together"));
    out.table(scenario_table(findings), phrase("The scenarios side by side"));
    out.list(phrase("Break-even"), break_even_sentences(findings), Media::paper);
    for (const ChartKind kind : {ChartKind::cumulative, ChartKind::cost_speed, ChartKind::efficiency}) {
        out.chart(chart_of(findings, {kind}));
    }
    if (TableSpec offers = offers_table(findings); !offers.rows.empty()) {
        out.paper(Heading{phrase("Rents and hosted prices"), false});
        out.table(std::move(offers), phrase("Rents and hosted prices"), Media::paper);
    }
}

void write_certainty(SectionWriter& out, const Findings& findings) {
    out.list(phrase("What would change the answer"), flip_sentences(findings));
    out.chart(chart_of(findings, {ChartKind::chance}));
    out.chart(chart_of(findings, {ChartKind::tornado}));
}

void write_advice(SectionWriter& out, const Findings& findings) {
    if (!findings.advised()) {
        return;
    }
    const Advice& advice = *findings.advice;
    out.heading = phrase("The Advisor's path: ") + in_sentence(advice.headline);
    out.paper(Paragraph{joined(advice.reasons, " ")});
    out.list(advice.headline, advice.reasons, Media::slides);
    out.table(answers_table(findings), phrase("Answers to the Advisor"), Media::paper);
    out.chart(chart_of(findings, {ChartKind::flowchart}), Media::paper);
    out.chart(chart_of(findings, {ChartKind::pipeline}));
    if (advice.conflicts.empty()) {
        for (const StageAdvice& stage : advice.stages) {
            out.list(say("Why not another class for {}", lower(label_of(stage.plan.stage))), stage.why_not,
                     Media::paper);
        }
        out.list(phrase("Warnings"), advice.warnings);
        out.list(phrase("Validate before committing"), findings.knowledge->wizard.checklist, Media::paper);
    }
}

void write_comparison(SectionWriter& out, const Findings& findings) {
    TableSpec comparison = comparison_table(findings);
    const std::string finding = findings.shortlist.size() > 1 ? comparison_headline(comparison) : "";
    out.paper(Paragraph{
        (finding.empty() ? "" : finding + ". ") + basis_line(findings) +
        (outline_has(findings, "sources") ? phrase(" Numbers in brackets refer to the sources at the end.") : "")});
    out.table(comparison, phrase("Side by side"), Media::paper);
    const Strings key_figures{"compute", "memory_gb",      "memory_bandwidth_gbs",
                              "tdp_w",   "price_per_hour", "compute_per_watt"};
    std::erase_if(comparison.rows,
                  [&](const Row& row) { return row.is_heading() || !contains(key_figures, row.cells.front().ref.id); });
    out.table(comparison, finding.empty() ? phrase("Key figures") : finding, Media::slides);
}

void write_scores(SectionWriter& out, const Findings& findings) {
    out.table(score_table(findings), phrase("Scores"), Media::paper);
    out.chart(chart_of(findings, {ChartKind::contributions}));
}

void write_charts(SectionWriter& out, const Findings& findings) {
    const ChartRequest& chosen = findings.study.chart;
    if (chosen.kind != ChartKind::contributions) {
        out.chart(chart_of(findings, chosen));
    }
    for (const ReadyView& view : ready_made_views()) {
        const ChartKind kind = view.request.kind;
        const bool roofline_is_new = kind == ChartKind::roofline && findings.study.workload.kind != WorkKind::serving;
        if (!view.matches(chosen) && (kind == ChartKind::scatter || kind == ChartKind::bars || roofline_is_new)) {
            out.chart(chart_of(findings, view.request));
        }
    }
}

TableSpec cost_inputs_table(const Findings& findings) {
    TableSpec table{.corner = phrase("Cost input"),
                    .columns = {{phrase("Value")}, {.title = phrase("Basis"), .words = true, .width = 3}}};
    for (const Evidence& input : cost_inputs(findings)) {
        const Source* source = findings.catalog().source(input.source);
        table.rows.push_back(
            {.label = input.label,
             .cells = {{.text = input.value, .value = parse_number(input.value).value_or(0), .source = input.source},
                       {source ? short_citation(*source) : capitalised(input.note)}}});
    }
    return table;
}

void write_assumptions(SectionWriter& out, const Findings& findings) {
    out.heading = phrase("Assumptions");
    out.paper(Bullets{assumptions_of(findings)});
    out.table(own_figures_table(findings), phrase("Your own figures"), Media::paper);
    out.table(findings.has_fleets ? cost_inputs_table(findings) : TableSpec{}, phrase("Cost inputs"), Media::paper);
    if (findings.fleets) {
        const EvidenceBook book(findings.knowledge);
        TableSpec table = accuracy_table(phrase("Work"), mapped(names_of(RunKind{}), [&](const auto& kind) {
                                             return std::pair(label_of(kind.value), book.accuracy(kind.value));
                                         }));
        table.note =
            phrase("Against published runs from MLCommons, vendors and others, each predicted by a fit that left out "
                   "its whole source.");
        out.paper(Heading{phrase("Accuracy of the estimates"), false});
        table.title = phrase("Accuracy of the estimates");
        const auto kind =
            static_cast<RunKind>(static_cast<int>(findings.study.workload.kind) - static_cast<int>(WorkKind::serving));
        out.table(table, book.headline({.kind = kind}));
    }
}

} // namespace

void write_study_section(SectionWriter& out, const Findings& findings, const Section& section) {
    using Write = void (*)(SectionWriter&, const Findings&);
    const std::map<std::string, Write> writers{{"summary", write_summary},       {"glance", write_glance},
                                               {"workload", write_workload},     {"cost", write_costs},
                                               {"certainty", write_certainty},   {"advisor", write_advice},
                                               {"comparison", write_comparison}, {"scores", write_scores},
                                               {"charts", write_charts},         {"assumptions", write_assumptions}};
    const bool needs_chips = !contains(std::array{"summary", "advisor", "assumptions"}, section.id);
    if (writers.contains(section.id) && !(needs_chips && findings.shortlist.empty())) {
        writers.at(section.id)(out, findings);
    } else if (section.id == "chart") {
        const ChartSpec chart = chart_of(findings, section.chart);
        out.headed = false;
        out.chart(chart);
        if (const auto* none = std::get_if<NoChart>(&chart.body)) {
            out.paper(Paragraph{phrase("A pinned chart has nothing to draw. ") + none->reason});
        }
    }
}

} // namespace ridgepoint
