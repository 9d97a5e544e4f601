// Each chip in each pricing model, along one axis of cost.
#include "core/report/views/chart_notes.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"

namespace ridgepoint {
namespace {

/// The axis ends at this many times the first row's least cost.
constexpr double reach = 3.5;

LegendEntry kind_of(Way way) {
    return {label_of(way), {}, marker_at(static_cast<std::size_t>(way))};
}

const char* taking(Way way) {
    switch (way) {
    case Way::buy:
        return phrase("Buying");
    case Way::reserved:
        return phrase("Reserving");
    case Way::on_demand:
        return phrase("Renting on demand");
    case Way::capacity_block:
        return phrase("A prepaid block");
    case Way::spot:
        return phrase("Renting spot capacity");
    case Way::api:
        break;
    }
    return phrase("A hosted API");
}

DotChart::Dot dot_of(const StudyResults& results, const Option& option) {
    const WorkloadPlan& workload_plan = results.shown();
    const CostSettings& costs = workload_plan.model.settings();
    const std::string against = reason_against(results, option);
    return {.value = costs.converted(workload_plan.cost_of(option)),
            .kind = kind_of(option.way),
            .text = costs.money(workload_plan.cost_of(option)),
            .strong = &option == workload_plan.recommended(),
            .hollow = !option.eligible(),
            .tooltip = option_name(option) + (against.empty() ? "" : "\n" + say("Not eligible: it {}", against)),
            .ref = ref_to(option)};
}

void take_note(ChartNotes& notes, const StudyResults& results, const Option& option) {
    notes.cite(option);
    notes.remark(option.eligible() ? "" : phrase("Hollow: not eligible."));
    notes.remark(has_burst(option) ? phrase("A base includes the rentals above it.") : "");
    if (option.api() != nullptr && !option.eligible()) {
        notes.remark(say("The API {}.", reason_against(results, option)));
    }
}

/// The leader, against the cheapest eligible option in any other pricing model.
std::string title_of(const WorkloadPlan& workload_plan, const std::vector<const Option*>& drawn) {
    const Option* leader = workload_plan.recommended();
    if (!leader) {
        return phrase("No option is eligible");
    }
    const Option* other = nullptr;
    for (const Option* option : drawn) {
        if (option->eligible() && option->way != leader->way &&
            (other == nullptr || option->total() < other->total())) {
            other = option;
        }
    }
    const std::string cost = cost_phrase(workload_plan.model, leader->total());
    const std::string way = has_burst(*leader) ? say("{} a base", taking(leader->way)) : taking(leader->way);
    if (!other) {
        return say("{} is the only eligible pricing model, at {}", way, cost);
    }
    const std::string other_way = in_sentence(taking(other->way));
    const std::string other_cost = workload_plan.model.settings().money(workload_plan.cost_of(*other));
    return other->contender() == nullptr || other->contender() == leader->contender()
               ? say("{} is cheapest at {}; {} costs {}", way, cost, other_way, other_cost)
               : say("{} is cheapest at {}; {} ({}) costs {}", way, cost, other_way, other->chip->short_name,
                     other_cost);
}

} // namespace

ChartSpec ways_chart(const StudyResults& results) {
    const WorkloadPlan& workload_plan = results.shown();
    const CostSettings& costs = workload_plan.model.settings();
    const std::vector<Way> ways = ways_on_offer(results);
    ChartNotes notes(results);
    DotChart body{.axis = fmt::format("{}, {}", cost_heading(workload_plan.model), costs.symbol()),
                  .money = costs.in_dollars()};
    std::vector<const Option*> drawn;
    for (const Option* finalist : results.best_per_chip()) {
        DotChart::Row row{contender_name(*finalist), ink_of(results, *finalist)};
        for (const Way way : ways) {
            const Option* option = finalist->way == way ? finalist : in_way(workload_plan, *finalist, way);
            if (option && option->cost) {
                row.dots.push_back(dot_of(results, *option));
                drawn.push_back(option);
                take_note(notes, results, *option);
            }
        }
        std::ranges::stable_sort(row.dots, {}, &DotChart::Dot::value);
        if (!row.dots.empty()) {
            body.rows.push_back(std::move(row));
        }
    }
    if (!results.has_fleets() || drawn.empty()) {
        return empty_chart(phrase("No costs yet"), phrase("No chip has both a fleet and a price."));
    }
    const Option* first = workload_plan.recommended() ? workload_plan.recommended() : drawn.front();
    body.cap = reach * costs.converted(workload_plan.cost_of(*first));
    for (DotChart::Row& row : body.rows) {
        // Only one dot is drawn beyond the cap, so an eligible one goes first.
        std::ranges::stable_partition(std::ranges::upper_bound(row.dots, body.cap, {}, &DotChart::Dot::value),
                                      row.dots.end(), [](const DotChart::Dot& dot) { return !dot.hollow; });
    }
    if (std::ranges::any_of(body.rows, [&](const DotChart::Row& row) { return row.dots.back().value > body.cap; })) {
        notes.remark(phrase("Beyond a break in its line, a dot is off the scale."));
    }
    return notes.finish({.title = title_of(workload_plan, drawn),
                         .subtitle = phrase("Each chip's best option in each pricing model"),
                         .legend = mapped(ways, kind_of),
                         .body = body});
}

} // namespace ridgepoint
