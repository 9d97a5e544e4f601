#include "core/planning/result/workload_plan.h"

#include <numbers>

namespace ridgepoint {
namespace {

bool can_be_made_eligible(const Option& option) {
    return std::ranges::all_of(option.objections, &Objection::can_be_lifted);
}

/// How unwelcome it is to be told to allow the option's pricing model. Zero where the study allows it already.
int reluctance(const Option& option) {
    const std::array order{Way::on_demand, Way::buy, Way::reserved, Way::capacity_block, Way::api, Way::spot};
    return option.has(Objection::Kind::way) ? 1 + static_cast<int>(std::ranges::find(order, option.way) - order.begin())
                                            : 0;
}

/// Less is nearer to eligible: fewer things to change, a limit before a pricing model, and then by less. What counts
/// only if asked for comes last.
auto distance_of(const Option& option) {
    double excess = 0;
    for (const Objection& objection : option.objections) {
        // A yes-or-no limit counts as a doubling.
        excess += objection.need > 0 ? std::abs(std::log(objection.need / std::max(objection.limit, 1e-9)))
                                     : std::numbers::ln2;
    }
    return std::tuple(option.has(Objection::Kind::not_sized), !option.cost, !can_be_made_eligible(option),
                      option.has(Objection::Kind::marketplace) ||
                          (option.way == Way::spot && option.has(Objection::Kind::way)),
                      option.objections.size(), reluctance(option), excess, option.objective());
}

/// A chip with no eligible option is shown by the nearest on the study's own terms, if it has one.
auto sort_key(const Option& option) {
    return std::tuple(!option.eligible(), option.has(Objection::Kind::not_sized), !option.cost,
                      option.has(Objection::Kind::way) || !option.within_reach(), distance_of(option), option.count);
}

} // namespace

WorkloadPlan::WorkloadPlan(CostModel costs, std::vector<Option> all, bool has_recommendation)
    : model(std::move(costs)), has_recommendation_(has_recommendation) {
    auto keys = mapped(all, [&](const Option& option) { return std::pair(sort_key(option), &option - all.data()); });
    std::sort(keys.begin() + (has_recommendation ? 1 : 0), keys.end());
    options = mapped(keys, [&](const auto& key) { return std::move(all[static_cast<std::size_t>(key.second)]); });

    std::set<const Chip*> seen;
    for (std::size_t index = 0; index < options.size(); ++index) {
        const Option& option = options[index];
        by_contender_[option.contender()].push_back(index);
        if (has_recommendation && !runner_up_ && option.eligible() && !option.competes_as(options.front())) {
            runner_up_ = index;
        }
        if ((option.api() == nullptr || option.within_reach()) &&
            (seen.insert(option.contender()).second || runner_up_ == index)) {
            best_per_chip_.push_back(index);
        }
    }
    if (const auto nearest = has_recommendation ? options.end() : std::ranges::min_element(options, {}, distance_of);
        nearest != options.end() && nearest->cost && can_be_made_eligible(*nearest)) {
        nearest_ = nearest - options.begin();
    }
}

std::vector<const Option*> WorkloadPlan::best_per_chip() const {
    return mapped(best_per_chip_, [this](std::size_t index) { return &options[index]; });
}

const Option* WorkloadPlan::best_on(const Chip* contender) const {
    const auto own = by_contender_.find(contender);
    const std::size_t* index =
        own == by_contender_.end() ? nullptr : first_where(own->second, [this](std::size_t each) {
            return options[each].api() == nullptr || options[each].within_reach();
        });
    return index ? &options[*index] : nullptr;
}

const Option* WorkloadPlan::best_on(const Chip* contender, Way way) const {
    const auto own = by_contender_.find(contender);
    const std::size_t* index = own == by_contender_.end() ? nullptr : first_where(own->second, [&](std::size_t each) {
        const Option& option = options[each];
        return option.way == way && option.cost && option.within_reach() && !option.has(Objection::Kind::estimate);
    });
    return index ? &options[*index] : nullptr;
}

void WorkloadPlan::recommend_nothing() {
    has_recommendation_ = false;
    runner_up_ = nearest_ = std::nullopt;
}

} // namespace ridgepoint
