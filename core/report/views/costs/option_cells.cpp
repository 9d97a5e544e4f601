#include "core/report/views/costs/option_cells.h"

#include "core/base/numbers.h"

namespace ridgepoint {

FigureRef ref_to(const Option& option) {
    const SharedOffer& offer = option.offer;
    const std::string terms =
        option.rental() ? fmt::format("{}/{}/{}", id_of(offer->pricing), offer->region, option.count / option.units)
                        : fmt::format("{}/{}", id_of(option.way), option.system() ? *offer->chips : 0);
    return {FigureRef::Kind::option, option.contender() ? option.chip->id : "",
            joined({terms, option.provider(), option.unit_name()}, "/")};
}

const Option* option_for(const StudyResults& results, const FigureRef& ref) {
    const Chip* contender = results.catalog().chip(ref.chip);
    const auto is_it = [&](const Option& option) { return option.contender() == contender && ref_to(option) == ref; };
    const Option* option = first_where(results.shown().options, is_it);
    return !option && results.market() ? first_where(results.market()->options, is_it) : option;
}

Cell money_cell(const CostSettings& costs, Usd amount, std::string detail) {
    const std::string text = format_usd_estimate(costs.converted(amount));
    return {.text = costs.in_dollars() ? text : replaced(text, "$", ""),
            .detail = std::move(detail),
            .value = costs.converted(amount)};
}

Cell cost_cell(const WorkloadPlan& workload_plan, const Option& option, std::string detail) {
    Cell cell = option.cost
                    ? money_cell(workload_plan.model.settings(), workload_plan.cost_of(option), std::move(detail))
                    : Cell{option.has(Objection::Kind::unpriced) ? phrase("Price needed") : std::string(unknown_mark)};
    cell.best = &option == workload_plan.recommended();
    cell.muted = !option.eligible();
    cell.ref = ref_to(option);
    return cell;
}

std::string cost_heading(const CostModel& model) {
    return model.runs() ? phrase("Cost of a run") : phrase("Annual cost (TCO)");
}

std::string short_cost_heading(const CostModel& model) {
    return model.runs() ? phrase("Cost of a run") : phrase("Annual cost");
}

Axis money_axis(const CostSettings& costs, const std::string& label, bool log) {
    return {fmt::format("{} ({})", label, costs.symbol()), log,
            costs.in_dollars() ? Axis::Ticks::money : Axis::Ticks::number};
}

} // namespace ridgepoint
