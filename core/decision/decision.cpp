#include "core/decision/decision.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

using Tier = RankedFleet::Tier;

/// How many years, or training runs, the period holds.
double periods_of(const Costing& costing, const Contender& entry, bool per_run) {
    return per_run ? costing.time_in_use() / entry.sized->duration : costing.years();
}

Contender contender(const Context& context, const Requirements& requirements, const Chip& chip, bool per_run) {
    Contender entry{
        .chip = &chip, .fleet = context.count_of(chip), .standing = standing_of(context, requirements, chip)};
    if (!entry.fleet) {
        return entry;
    }
    const Costing& costing = *context.costing;
    const Fleet* fleet = context.fleet(chip);
    entry.sized = fleet && fleet->sized() && !entry.fleet->typed ? fleet : nullptr;
    if (entry.fleet->typed && fleet && fleet->sized() && entry.fleet->count < fleet->needed) {
        entry.standing.add(Verdict::unverified, say("is typed in as {}, but is estimated to need {}",
                                                    counted(entry.fleet->count, "chip"), format_exact(fleet->needed)));
    }
    entry.plan = costing.chosen(chip, entry.fleet->count);
    entry.tier = Tier::unpriced;
    if (entry.plan) {
        // A port is paid once, so the first run bears all of it.
        const Usd once = per_run ? entry.plan->item(CostItem::migration) : Usd{};
        entry.cost = (entry.plan->total() - once) / periods_of(costing, entry, per_run) + once;
        entry.cost_range = Range::exactly(entry.cost / unit::usd);
        entry.tier = costing.is_fallback(*entry.plan) ? Tier::owned_only : Tier::priced;
    }
    entry.tier = entry.standing.may_lead() ? entry.tier : Tier::cannot_lead;
    return entry;
}

} // namespace

std::string Contender::name() const {
    return fleet ? fmt::format("{} × {}", format_exact(fleet->count), chip->short_name) : chip->short_name;
}

const Contender* Decision::leader() const {
    if (ranking.empty() || ranking.front().tier > Tier::owned_only) {
        return nullptr;
    }
    const Contender* validated = first_where(
        ranking, [&](const Contender& entry) { return entry.tier == ranking.front().tier && entry.validated(); });
    return validated ? validated : ranking.data();
}

const Contender* Decision::runner_up() const {
    const Contender* first = leader();
    return first_where(ranking, [first](const Contender& entry) {
        return first != nullptr && &entry > first && entry.tier == first->tier &&
               entry.validated() == first->validated();
    });
}

bool Decision::too_close() const {
    return runner_up() != nullptr && runner_up()->chance_under_leader >= 0.2;
}

Decision decide(const Context& context, const Requirements& requirements, const Chips& chips) {
    // A typed fleet has no estimate of its run's length, so with any the comparison is by the year.
    const auto is_typed = [&](const Chip* chip) {
        return context.costing->settings().quote_for(*chip).count.has_value();
    };
    Decision decision{.per_run = context.costing->workload().kind == WorkKind::training &&
                                 std::ranges::none_of(chips, is_typed)};
    decision.ranking =
        mapped(chips, [&](const Chip* chip) { return contender(context, requirements, *chip, decision.per_run); });
    std::ranges::stable_sort(decision.ranking, {},
                             [](const Contender& entry) { return std::tuple(entry.tier, !entry.plan, entry.cost); });
    return decision;
}

std::optional<UsdPerSecond> tying_price(const Context& context, const Decision& decision, const Contender& unpriced) {
    if (!decision.leader() || !unpriced.fleet) {
        return std::nullopt;
    }
    const Costing& costing = *context.costing;
    const double periods = periods_of(costing, unpriced, decision.per_run);
    const Usd port =
        costing.migration(costing.settings().present_stack, *unpriced.chip) * (decision.per_run ? periods : 1);
    const Usd rent = decision.leader()->cost * periods - port;
    return rent > Usd{} ? std::optional(rent / (unpriced.fleet->count * costing.time_in_use())) : std::nullopt;
}

} // namespace ridgepoint
