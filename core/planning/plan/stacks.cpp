#include "core/planning/plan/stacks.h"

namespace ridgepoint {
namespace {

constexpr std::size_t most_stacks = 64;

} // namespace

Stacks::Stacks(const CostModel& model, const Chips& chips) : period_(model.period()) {
    const std::string& present = model.settings().present_stack;
    for (const Chip* chip : chips) {
        if (with_id(stacks_, chip->software_id()) == nullptr && stacks_.size() < most_stacks) {
            Stack& stack =
                stacks_.emplace_back(Stack{chip->software_id(), {.paid_over = period_}, {.paid_over = period_}});
            stack.always[CostItem::migration] = model.migration(present, *chip);
            // With no stack today, the work starts on the easiest of those chosen, and moves to the others.
            stack.if_further[CostItem::migration] = present.empty() ? model.migration("none", *chip) : Usd{};
            stack.if_further[CostItem::operations] =
                model.input("stack_upkeep_months") * model.input("engineer_month_usd") * model.years() * unit::usd;
        }
    }
    std::ranges::sort(stacks_, {}, [](const Stack& stack) {
        return std::tuple(stack.always.total() + stack.if_further.total(), stack.id != "cuda", stack.id);
    });
}

std::uint64_t Stacks::bit_of(const Chip& chip) const {
    const Stack* stack = with_id(stacks_, chip.software_id());
    return std::uint64_t{1} << static_cast<std::size_t>((stack ? stack : &stacks_.back()) - stacks_.data());
}

std::vector<CostBreakdown> Stacks::costs_of(std::uint64_t used) const {
    std::vector<CostBreakdown> costs(stacks_.size(), {.paid_over = period_});
    bool further = false;
    for (std::size_t index = 0; index < stacks_.size(); ++index) {
        if ((used >> index & 1U) != 0) {
            costs[index].add(stacks_[index].always);
            if (further) {
                costs[index].add(stacks_[index].if_further);
            }
            further = true;
        }
    }
    return costs;
}

CostBreakdown Stacks::cost_of(std::uint64_t used) const {
    CostBreakdown sum{.paid_over = period_};
    for (const CostBreakdown& cost : costs_of(used)) {
        sum.add(cost);
    }
    return sum;
}

} // namespace ridgepoint
