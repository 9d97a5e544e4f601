// The costs as line items, for a spreadsheet.
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/cost/break_even.h"
#include "core/report/cost_views.h"

namespace ridgepoint {

Ledger ledger_of(const Findings& findings) {
    const Costing& costing = findings.costed->costing();
    const CostSettings& costs = costing.settings();
    Ledger ledger{costs.symbol(), costing.years(), costing.output_tokens() / 1e6,
                  mapped(names_of(CostItem{}), [](const auto& item) { return std::string(item.label); })};
    const auto add = [&](const std::string& fleet, const std::optional<Plan>& plan) {
        const auto is_there = [&](const Ledger::Column& column) {
            return column.fleet == fleet && column.terms == plan->label();
        };
        if (plan && std::ranges::none_of(ledger.columns, is_there)) {
            ledger.columns.push_back({fleet, plan->label(),
                                      mapped(names_of(CostItem{}),
                                             [&](const auto& item) { return costs.converted(plan->item(item.value)); }),
                                      costs.converted(plan->total())});
        }
    };
    std::optional<Plan> api;
    for (const Contender& entry : findings.costed->decision.ranking) {
        if (entry.fleet) {
            const BreakEven ways = break_even(costing, *entry.chip, entry.fleet->count);
            for (const std::optional<Plan>& plan : {entry.plan, ways.own, ways.rent}) {
                add(entry.name(), plan);
            }
            api = ways.api;
        }
    }
    add(phrase("Hosted"), api);
    return ledger;
}

} // namespace ridgepoint
