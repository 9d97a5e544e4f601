#include "core/report/document/plan_exhibits.h"

#include "core/base/numbers.h"
#include "core/report/views/charts.h"
#include "core/report/views/costs/key_figures.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/views/plan/plan_views.h"

namespace ridgepoint {
namespace {

std::string need_of(const WorkloadPlan& workload_plan) {
    const Workload& workload = *workload_plan.workload;
    const KeyFigure first = need_figures(workload).front();
    std::string need = fmt::format("{} {}", first.value, first.caption);
    if (const auto* job = workload.as<Training>()) {
        need = job->runs_per_year > 0 ? say("{} a year", counted(job->runs_per_year, "run")) : phrase("one run");
    }
    const bool names_model = workload.language_model() != nullptr && workload_plan.name != workload.model_name();
    return names_model ? fmt::format("{}, {}", workload.model_name(), need) : need;
}

} // namespace

std::vector<std::size_t> add_for_busiest(SectionWriter& out, const StudyResults& results, ChartKind kind,
                                         std::size_t most) {
    std::vector<std::size_t> indices = results.plan->by_cost();
    std::erase_if(indices, [&](std::size_t index) { return results.plan->workloads[index].model.runs().has_value(); });
    indices = first_of(indices, most);
    for (const std::size_t index : indices) {
        ChartSpec chart = chart_of(results.showing(index), {kind});
        chart.request = index == results.study.shown ? chart.request : std::nullopt;
        out.chart(std::move(chart));
    }
    return indices;
}

std::string placement_headline(const StudyResults& results) {
    const Plan& plan = *results.plan;
    if (!plan.is_priced()) {
        return phrase("No workload has an eligible option");
    }
    const Option& largest = *plan.largest().recommended();
    return results.has_several_workloads() ? say("{} costs the most, at {}", plan.largest().name,
                                                 results.study.costs.money(largest.total() - largest.cost->shared()))
                                           : say("The work costs {} in all", results.study.costs.money(plan.total()));
}

TableSpec placement_for_slide(const StudyResults& results, std::size_t most_rows) {
    const Plan& plan = *results.plan;
    TableSpec table = placement_table(results);
    const std::vector<std::size_t> indices = first_of(plan.all_by_cost(), most_rows);
    table.rows = first_of(table.rows, indices.size());
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        table.rows[row].unit = need_of(plan.workloads[indices[row]]);
    }
    Strings notes{table.note};
    if (plan.years.size() > 2) {
        table.columns.erase(table.columns.begin() + 1, table.columns.end() - 2);
        std::ranges::for_each(table.rows,
                              [](Row& row) { row.cells.erase(row.cells.begin() + 1, row.cells.end() - 2); });
        notes.emplace_back(phrase("The total includes the years between."));
    }
    if (plan.cost.shared() > Usd{}) {
        notes.push_back(
            say("The network, the team and software add {}.", results.study.costs.money(plan.cost.shared())));
    }
    if (plan.workloads.size() > most_rows) {
        notes.push_back(say("Not shown: {} with less cost, or none.",
                            counted(static_cast<double>(plan.workloads.size() - most_rows), "workload")));
    }
    table.note = joined(notes, " ");
    return table;
}

} // namespace ridgepoint
