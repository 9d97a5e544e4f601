// The sections that a plan writes in its own way, for a board and for the report.
#include "core/base/numbers.h"
#include "core/planning/plan/prospects.h"
#include "core/report/document/section_writer.h"
#include "core/report/views/charts.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/costs/key_figures.h"
#include "core/report/views/fleet_views.h"
#include "core/report/views/plan/plan_views.h"
#include "core/report/wording/deployment_words.h"
#include "core/report/wording/meanings.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_caveats.h"
#include "core/report/wording/plan/plan_labels.h"
#include "core/report/wording/plan/plan_limits.h"
#include "core/report/wording/plan/plan_words.h"
#include "core/report/wording/risk_words.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

/// More cannot be read from the back of a room.
constexpr std::size_t most_plan_rows = 6;

/// The places of the dearest few workloads that have traffic.
std::vector<std::size_t> busiest(const Plan& plan, std::size_t most) {
    std::vector<std::size_t> places = by_cost(plan);
    std::erase_if(places, [&](std::size_t place) { return !plan.workloads[place].workload.has_traffic(); });
    return first_of(places, most);
}

void add_charts(SectionWriter& out, const StudyResults& results, ChartKind kind, std::size_t most) {
    for (const std::size_t place : busiest(*results.plan(), most)) {
        ChartSpec chart = kind == ChartKind::day ? day_chart(results, place) : capacity_chart(results, place);
        chart.meaning = meaning_of(results, kind);
        out.chart(std::move(chart));
    }
}

std::string placement_headline(const StudyResults& results) {
    const Plan& plan = *results.plan();
    if (by_cost(plan).empty()) {
        return phrase("No workload has an eligible option");
    }
    const PlannedWorkload& dearest = plan.workloads[by_cost(plan).front()];
    const std::string cost = results.study.costs.money(dearest.ranking.leader->total());
    return plan.workloads.size() > 1 ? say("{} costs the most, at {}", dearest.name, cost)
                                     : say("The work costs {} in all", cost);
}

/// One workload is argued for as it is without a plan: by its need, its options and the ways of paying.
bool is_alone(const StudyResults& results) {
    return results.plan()->workloads.size() == 1;
}

/// As they are with that workload shown.
StudyResults showing(StudyResults results, std::size_t place) {
    results.study.shown = place;
    results.ranking = {results.background->plan, &results.plan()->workloads[results.study.shown].ranking};
    return results;
}

bool is_led_by_a_job(const Plan& plan) {
    return !by_cost(plan).empty() && !plan.workloads[by_cost(plan).front()].workload.has_traffic();
}

void write_plan_need(SectionWriter& out, const StudyResults& results) {
    if (is_alone(results)) {
        write_board_section(out, results, "need");
        return;
    }
    if (is_led_by_a_job(*results.plan())) {
        const std::vector<std::size_t> places = by_cost(*results.plan());
        for (const std::size_t place : first_of(places, places.size() == 2 && results.plan()->binds.empty() ? 2 : 1)) {
            write_board_section(out, showing(results, place), "need");
        }
        return;
    }
    add_charts(out, results, ChartKind::capacity, 1);
    for (const std::size_t place : busiest(*results.plan(), out.slides.size())) {
        Strings terms = describe(results.study.procurement, results.reference->market);
        terms.front() = say("Today: {}.", describe(results.plan()->workloads[place].workload));
        out.slides.back().line = terms.front();
        out.slides.back().footnote = joined(Strings(terms.begin() + 1, terms.end()), " ");
        out.paper(Paragraph{joined(terms, " ")});
    }
}

std::string need_of(const PlannedWorkload& part) {
    const Workload& workload = part.workload;
    const KeyFigure first = need_figures(workload).front();
    std::string need = fmt::format("{} {}", first.value, first.caption);
    if (const auto* job = workload.as<Training>()) {
        need = job->runs_per_year > 0 ? say("{} a year", counted(job->runs_per_year, "run")) : phrase("one run");
    }
    const bool names_model = workload.language_model() != nullptr && part.name != workload.model_name();
    return names_model ? fmt::format("{}, {}", workload.model_name(), need) : need;
}

/// Each workload's load today under its name, and only the first year and the last.
TableSpec for_a_slide(TableSpec table, const Plan& plan) {
    const std::vector<std::size_t> places = all_by_cost(plan);
    for (std::size_t row = 0; row < places.size(); ++row) {
        table.rows[row].unit = need_of(plan.workloads[places[row]]);
    }
    if (plan.cash.size() > 2) {
        table.columns.erase(table.columns.begin() + 1, table.columns.end() - 2);
        std::ranges::for_each(table.rows,
                              [](Row& row) { row.cells.erase(row.cells.begin() + 1, row.cells.end() - 2); });
        table.note = fmt::format("{} {}", table.note, phrase("The total includes the years between."));
    }
    return table;
}

void write_plan_options(SectionWriter& out, const StudyResults& results) {
    if (is_alone(results)) {
        write_board_section(out, results, "options");
        return;
    }
    TableSpec table = for_a_slide(placement_table(results), *results.plan());
    if (table.rows.size() > most_plan_rows) {
        table.note += " " + say("Not shown: {} with less cost, or none.",
                                counted(static_cast<double>(table.rows.size() - most_plan_rows), "workload"));
    }
    table.rows = first_of(table.rows, most_plan_rows);
    out.heading = table.title;
    out.table(table, placement_headline(results));
}

void write_plan_why(SectionWriter& out, const StudyResults& results) {
    const Plan& plan = *results.plan();
    const bool is_simple = std::ranges::any_of(plan.rivals, [&](const Rival& rival) {
        return rival.chip != nullptr && rival.total && about_equal(*rival.total, plan.burden.total);
    });
    // Where one chip does it all, the case to make is for that chip against each other doing it all.
    if (is_simple && !is_alone(results)) {
        const std::size_t place = by_cost(plan).front();
        const Option& planned = *plan.workloads[place].ranking.leader;
        const Ranking& alone = plan.prospects[place]->first_year;
        if (alone.leader != nullptr && alone.leader->is_like(planned) &&
            about_equal(alone.leader->total(), planned.total()) && plan.binds.empty()) {
            StudyResults of_one = showing(results, place);
            of_one.ranking = {plan.prospects[place], &alone};
            out.heading = say("The options for {}", plan.workloads[place].name);
            write_board_section(out, of_one, "options");
            return;
        }
    }
    out.chart(chart_of(results, {ChartKind::rivals}));
}

void write_plan_paying(SectionWriter& out, const StudyResults& results) {
    if (is_alone(results)) {
        write_board_section(out, results, "paying");
    } else if (!results.plan()->is_paid_at_once()) {
        out.heading = phrase("What is paid, and when");
        out.chart(chart_of(results, {ChartKind::cash}));
    }
    add_charts(out, results, ChartKind::day, 1);
}

void write_limits(SectionWriter& out, const StudyResults& results) {
    if (results.plan()->binds.empty() && !results.study.procurement.site.kw) {
        if (is_alone(results)) {
            out.heading = phrase("Cash by year");
            out.chart(chart_of(results, {ChartKind::cash}));
        }
        return;
    }
    out.heading = phrase("What limits it");
    out.chart(chart_of(results, {ChartKind::site_power}));
    if (!out.slides.empty() && !results.plan()->binds.empty()) {
        out.slides.back().line = bind_sentences(results).front();
    } else if (!results.plan()->binds.empty()) {
        out.list(phrase("The limits raise the cost"), bind_sentences(results));
    }
}

void write_plan_risks(SectionWriter& out, const StudyResults& results) {
    out.table(stress_table(results), stress_headline(results));
    const Recommendation verdict = plan_recommendation(results);
    if (!out.slides.empty()) {
        const std::string rentals = on_rented_capacity(*results.plan(), results.study.procurement.areas);
        out.slides.back().line = trimmed(evidence_sentence(*results.plan()) + " " + rentals);
        // A short table leaves room for the gravest caveats.
        Strings caveats = verdict.caveats;
        std::erase(caveats, rentals);
        for (const std::string& caveat : first_of(caveats, results.plan()->stresses.size() > 2 ? 0 : 3)) {
            out.slides.back().points.push_back({.text = caveat});
        }
        out.slides.back().notes = joined(verdict.caveats, "\n");
    }
    out.list(phrase("Before you decide"), verdict.caveats, Media::paper);
    out.list(phrase("What the estimates leave out"), omissions(results), Media::paper);
}

/// The first year's orders, under the first step.
void write_plan_next(SectionWriter& out, const StudyResults& results) {
    const KeyFigures steps = plan_steps(results);
    auto [table, total] = first_year_orders(results);
    if (table.rows.empty()) {
        return;
    }
    table.note = table.rows.size() > most_plan_rows
                     ? phrase("The report has the whole bill of materials.")
                     : phrase("Power, space and upkeep are not orders, and are left out.");
    table.rows = first_of(table.rows, most_plan_rows);
    out.table(table, say("Before these first orders, {}", in_sentence(steps.front().caption)));
    out.slides.back().line =
        say("The orders come to {}. {} {}", results.study.costs.money(total), steps[1].detail, steps[2].detail);
}

void write_workloads(SectionWriter& out, const StudyResults& results) {
    const Plan& plan = *results.plan();
    out.list(phrase("The work, in the first year"), mapped(plan.workloads, [](const PlannedWorkload& part) {
                 return Reason{part.name,
                               say("{}. {}.", describe(part.workload), describe(part.workload.load_in_force()))};
             }));
    out.table(with_meaning(placement_table(results),
                           phrase("Benchmark the workloads at the top first: they carry the cost.")),
              placement_headline(results));
    add_charts(out, results, ChartKind::capacity, 2);
    add_charts(out, results, ChartKind::day, 2);
    out.table(with_meaning(capacity_table(results),
                           phrase("Where the peak is above the base, the rest must be on hand to rent.")),
              {}, Media::paper);
    std::vector<Reason> deployments;
    for (const std::size_t place : by_cost(plan)) {
        const PlannedWorkload& part = plan.workloads[place];
        for (const Supply* supply :
             part.course()->host.empty() ? part.course()->supplies() : std::vector<const Supply*>()) {
            const std::string title = say("{} on {}", part.name, name_of(*supply));
            if (supply->option.sized() != nullptr && !contains(mapped(deployments, &Reason::title), title)) {
                deployments.push_back({title, how_it_runs(results.catalog(), *supply->option.sized())});
            }
        }
    }
    if (!deployments.empty()) {
        out.appendix = {Heading{phrase("Appendix: how each would run in the first year")}, Bullets{deployments}};
    }
}

void write_plan_costs(SectionWriter& out, const StudyResults& results) {
    out.table(with_meaning(cash_table(results),
                           phrase("Budget for the purchases and running costs; the resale is an assumption.")),
              {}, Media::paper);
    out.chart(chart_of(results, {ChartKind::rivals}));
    out.table(
        with_meaning(rivals_table(results), phrase("A policy that costs little more may be worth its simplicity.")), {},
        Media::paper);
    out.chart(chart_of(results, {ChartKind::site_power}));
    out.list(phrase("What limits it"), bind_sentences(results), Media::paper);
    out.table(with_meaning(scenario_table(results), phrase("Commit first to what every scenario needs.")),
              phrase("The scenarios side by side"));
    out.table(
        with_meaning(bill_of_materials(results), phrase("Prices move, so get firm quotes for the first year's items.")),
        {}, Media::paper);
}

void write_plan_certainty(SectionWriter& out, const StudyResults& results) {
    out.table(with_meaning(stress_table(results), phrase("Planning again each year avoids much of either.")),
              stress_headline(results));
    out.list(phrase("What the estimates leave out"), omissions(results));
}

} // namespace

bool write_plan_section(SectionWriter& out, const StudyResults& results, const std::string& id) {
    using Write = void (*)(SectionWriter&, const StudyResults&);
    const std::map<std::string, Write> writers{{"need", write_plan_need},  {"options", write_plan_options},
                                               {"why", write_plan_why},    {"paying", write_plan_paying},
                                               {"changes", write_limits},  {"risks", write_plan_risks},
                                               {"next", write_plan_next},  {"workload", write_workloads},
                                               {"cost", write_plan_costs}, {"certainty", write_plan_certainty}};
    if (!results.study.is_planned() || !writers.contains(id)) {
        return false;
    }
    if (results.plan()) {
        writers.at(id)(out, results);
    }
    return true;
}

} // namespace ridgepoint
