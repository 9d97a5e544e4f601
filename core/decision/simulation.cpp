// Carries the estimates' ranges and the spread of prices into costs and ranks.
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/decision/decision.h"

#include <cmath>
#include <numbers>
#include <random>

namespace ridgepoint {
namespace {

constexpr std::size_t trials = 2000;
/// Half of an 80% range, in standard deviations.
constexpr double z80 = 1.2816;

/// One stream of draws for each name, so that a chip's do not depend on which others are compared. The standard
/// library's distributions differ between platforms; its engines do not.
class Draws {
public:
    explicit Draws(std::string_view name) : engine_(seed_of(name)) {}

    double uniform() { return (static_cast<double>(engine_()) + 0.5) / 4294967296.0; }
    double normal() {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

private:
    static std::uint32_t seed_of(std::string_view name) {
        std::uint32_t hash = 2166136261U;
        for (const char c : name) {
            hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
        }
        return hash;
    }

    std::mt19937 engine_;
};

/// Each rent of the plan's kind over the plan's own, from 1 upwards.
std::vector<double> rent_steps(const Costing& costing, const Contender& entry) {
    std::vector<double> steps;
    if (entry.plan->way == Plan::Way::rent) {
        for (const Plan& other : costing.renting(*entry.chip, entry.fleet->count)) {
            if (other.kind == entry.plan->kind && other.firm) {
                steps.push_back(other.item(CostItem::rent) / entry.plan->item(CostItem::rent));
            }
        }
    }
    return steps;
}

std::vector<double> draw_costs(const Costing& costing, const Estimator& estimator, const Contender& entry,
                               bool per_run) {
    const Family* family = estimator.family_of(*entry.chip);
    const double everyone = estimator.assumptions.shared_error;
    const double kin = std::max(estimator.assumptions.shared_error_in_family, everyone);
    Draws common("common");
    Draws of_family(family ? family->id : phrase("family of ") + entry.chip->id);
    Draws own(entry.chip->id);

    // The estimate's error cannot move a fleet that is the same size across its whole range.
    const bool uncertain = entry.sized != nullptr && (per_run || entry.fleet->range.width() > 0);
    const double sigma = uncertain ? entry.sized->certainty.spread / z80 : 0;
    const Plan& plan = *entry.plan;
    const double total = plan.total() / unit::usd;
    const double fixed = plan.item(CostItem::migration) / unit::usd / total;
    double priced = 0;
    for (const CostItem item : {CostItem::chips, CostItem::servers, CostItem::network, CostItem::capital,
                                CostItem::maintenance, CostItem::resale, CostItem::rent}) {
        priced += plan.item(item) / unit::usd / total;
    }
    const std::vector<double> steps = rent_steps(costing, entry);
    const double holds = costing.input("lowest_offer_chance");

    std::vector<double> costs(trials);
    for (double& cost : costs) {
        const double error = std::sqrt(everyone) * common.normal() + std::sqrt(kin - everyone) * of_family.normal() +
                             std::sqrt(1 - kin) * own.normal();
        std::size_t step = 0;
        while (step + 1 < steps.size() && own.uniform() > holds) {
            ++step;
        }
        const double price =
            steps.empty() ? std::lerp(plan.price_spread.low, plan.price_spread.high, own.uniform()) : steps[step];
        cost = entry.cost / unit::usd * (fixed + (1 - fixed + priced * (price - 1)) * std::exp(sigma * error));
    }
    return costs;
}

} // namespace

void simulate(const Context& context, const Estimator& estimator, Decision& decision) {
    std::vector<Contender>& ranking = decision.ranking;
    const auto costs = mapped(ranking, [&](const Contender& entry) {
        return entry.plan ? draw_costs(*context.costing, estimator, entry, decision.per_run) : std::vector<double>();
    });
    for (std::size_t index = 0; index < ranking.size(); ++index) {
        if (std::vector<double> sorted = costs[index]; !sorted.empty()) {
            std::ranges::sort(sorted);
            ranking[index].cost_range =
                Range{sorted[trials / 10], sorted[trials - trials / 10]}.including(ranking[index].cost / unit::usd);
        }
    }
    const Contender* leader = decision.leader();
    if (!leader) {
        return;
    }
    const auto rivals = static_cast<std::size_t>(std::ranges::count(ranking, leader->tier, &Contender::tier));
    const std::vector<double>& leading = costs[static_cast<std::size_t>(leader - ranking.data())];
    for (std::size_t trial = 0; trial < trials; ++trial) {
        std::size_t first = 0;
        for (std::size_t index = 0; index < rivals; ++index) {
            first = costs[index][trial] < costs[first][trial] ? index : first;
            ranking[index].chance_under_leader += costs[index][trial] <= leading[trial] ? 1.0 / trials : 0;
        }
        ranking[first].chance_first += 1.0 / trials;
    }
}

} // namespace ridgepoint
