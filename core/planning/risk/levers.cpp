#include "core/planning/risk/levers.h"

namespace ridgepoint {
namespace {

using Kind = Lever::Kind;

/// The workload's numbers that are levers, beside its demand.
constexpr auto number_levers = std::to_array<std::pair<std::string_view, Kind>>({{"input_tokens", Kind::prompt},
                                                                                 {"output_tokens", Kind::answer},
                                                                                 {"tpot_ms", Kind::token_target},
                                                                                 {"deadline_days", Kind::deadline},
                                                                                 {"runs_per_year", Kind::runs},
                                                                                 {"latency_ms", Kind::latency}});

} // namespace

bool Lever::is_price_of(const Option& option) const {
    return kind == Kind::price && option.way == way && option.contender() == chip &&
           (option.api() == nullptr || option.offer->provider == provider);
}

Lever price_lever(const WorkloadPlan& plan, const Option& option) {
    Lever lever{.valid = {1e-9, 1e18}, .chip = option.contender(), .way = option.way};
    if (option.api()) {
        lever.provider = option.offer->provider;
        lever.value = (*option.cost)[CostItem::api] / plan.model.periods() / unit::usd;
    } else {
        lever.value = option.system() ? option.system()->expected_price() / unit::usd : *option.offer->chip_usd();
    }
    return lever;
}

std::vector<Lever> levers_of(const WorkloadPlan& plan) {
    const CostModel& model = plan.model;
    std::vector<Lever> levers;
    if (!model.runs()) {
        levers.push_back({.kind = Kind::average_load, .value = 100 * model.load().mean_share(), .valid = {1, 100}});
    }
    if (const CostInput& input = *with_id(model.data().costs.inputs, "electricity_usd_kwh");
        model.input(input.id) > 0) {
        levers.push_back({Kind::electricity, input.id, model.input(input.id), input.valid});
    }
    const std::vector<NumberInput> numbers = plan.workload ? plan.workload->numbers() : std::vector<NumberInput>();
    const auto add = [&](std::string_view id, Kind kind) {
        const NumberInput* input = with_id(numbers, id);
        if (input == nullptr || !plan.workload->uses(id)) {
            return;
        }
        // One run in all is so many a year.
        if (const double value = kind == Kind::runs ? std::max(*plan.workload->number(id), 1 / model.years())
                                                    : *plan.workload->number(id);
            value > 0) {
            levers.push_back({kind, std::string(id), value, input->valid, input->whole});
        }
    };
    for (const std::string_view id : Workload::demand_inputs) {
        add(id, Kind::demand);
    }
    for (const auto& [id, kind] : number_levers) {
        add(id, kind);
    }
    return levers;
}

WhatIf::Outcome::Outcome(const Planner& planner, std::size_t index, const std::optional<Workload>& resized,
                         const Variation& variation)
    : planner_(planner), index_(index),
      sizings_(resized ? std::make_unique<SizingCache>(planner.stock().inputs.data.estimator, *resized) : nullptr),
      candidates_(planner.stock(), resized ? sizings_.get() : planner.candidates(index).sizings(), variation) {}

const std::optional<Option>& WhatIf::Outcome::recommended() {
    return recommended_ ? *recommended_ : recommended_.emplace(planner_.cheapest(index_, candidates_));
}

std::optional<Option> WhatIf::Outcome::like(const Option& option) {
    return recommended() && recommended()->is_like(option) ? recommended()
                                                           : planner_.cheapest_like(index_, candidates_, option);
}

WhatIf::WhatIf(PlanInputs inputs, std::size_t index, const std::stop_token& stop)
    : inputs_(std::move(inputs)), index_(index), planner_(inputs_, stop) {}

std::unique_ptr<WhatIf::Outcome> WhatIf::at(const Lever& lever, double value) const {
    if (!lever.valid.contains(value)) {
        return nullptr;
    }
    Variation variation;
    std::optional<Workload> workload =
        inputs_.workloads.empty() ? std::nullopt : std::optional(inputs_.workloads[index_]);
    if (lever.kind == Kind::price) {
        variation.price_factor = [lever, factor = value / lever.value](const Unit& unit) {
            const Offer& offer = *unit.offer;
            const bool is_its = offer.api() ? offer.provider == lever.provider : unit.chip == lever.chip;
            return is_its && offer.way() == lever.way ? factor : 1;
        };
    } else if (lever.kind == Kind::electricity) {
        variation.costs.emplace(inputs_.costs).inputs[lever.input] = value;
    } else if (lever.kind == Kind::average_load) {
        variation.load = value == lever.value
                             ? std::nullopt
                             : std::optional(planner_.candidates(index_).model().load().with_mean(value / 100));
    } else {
        workload->set_number(lever.input, value);
        if (!workload->check()) {
            return nullptr;
        }
        if (lever.kind != Kind::demand) {
            return std::make_unique<Outcome>(planner_, index_, workload, variation);
        }
        variation.workload = workload;
    }
    return std::make_unique<Outcome>(planner_, index_, std::nullopt, variation);
}

WhatIf::Outcome WhatIf::with(const Workload& workload) const {
    return {planner_, index_, workload, {}};
}

} // namespace ridgepoint
