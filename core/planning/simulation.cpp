#include "core/planning/simulation.h"

#include "core/planning/what_if/levers.h"

#include <numbers>
#include <random>

namespace ridgepoint {
namespace {

constexpr std::size_t trials = simulated_outcomes;
/// A full shortlist and two APIs. Further finalists, in a search of the whole market, are too far behind to matter.
constexpr std::size_t most_simulated = 10;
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

/// The rents of the same chip and way that may lead, each over the option's own, from 1 upwards.
std::vector<double> rent_steps(const Ranking& ranking, const Option& option) {
    std::vector<double> steps{1};
    Strings providers{option.provider()};
    for (const Option& other : ranking.options) {
        if (other.is_like(option) && other.may_lead() && other.total() >= option.total() &&
            !contains(providers, other.provider())) {
            providers.push_back(other.provider());
            steps.push_back(other.total() / option.total());
        }
    }
    return steps;
}

/// How far the purchase may be from the price used, as factors.
Range price_spread(const CostModel& model, const Option& option) {
    const CostData& data = model.data().costs;
    const PriceBasis basis = option.system()->basis;
    const Quote quote = model.procurement().quote_for(*option.chip);
    // A plan spreads a fleet's quote over its systems, whose price is then only an estimate for further ones.
    if (quote.purchase_usd && (basis == PriceBasis::quoted || (quote.count && quote.purchase_high_usd))) {
        return quote.purchase_range().scaled(unit::usd / quote.purchase());
    }
    if (basis == PriceBasis::quoted) {
        return Range::exactly(1);
    }
    const double spread = basis == PriceBasis::listed ? data.listed_price_spread : data.assumed_price_spread;
    return {1 - spread, 1 + spread};
}

/// What the cost is multiplied by at the fast and slow ends of the estimate's range.
Range cost_factors(const Option& option) {
    if (!option.sized()) {
        return Range::exactly(1);
    }
    // A rented run pays for its hours. Any other fleet pays for its chips, which whole units and latency targets can
    // move far less, or far more, than the estimate's error.
    const bool by_the_hour = option.run_time() > Seconds{} && option.way != Way::buy && option.way != Way::reserved;
    return by_the_hour ? option.sized()->certainty.around(1) : option.count_range.scaled(1 / option.count).including(1);
}

/// Of its burden: its total cost, or a reply's time.
std::vector<double> draw_totals(const Ranking& ranking, const Option& option) {
    const Estimator& estimator = ranking.model.data().estimator;
    const std::string name = option.contender() ? option.chip->id : option.provider();
    const Family* family = option.contender() ? estimator.family_of(*option.chip) : nullptr;
    const double everyone = estimator.assumptions.shared_error;
    const double kin = std::max(estimator.assumptions.shared_error_in_family, everyone);
    Draws common("common");
    Draws of_family(family ? family->id : "family of " + name);
    Draws own(name);

    const auto draw_error = [&] {
        return std::sqrt(everyone) * common.normal() + std::sqrt(kin - everyone) * of_family.normal() +
               std::sqrt(1 - kin) * own.normal();
    };
    std::vector<double> totals(trials);
    if (!option.cost) {
        std::ranges::generate(
            totals, [&] { return option.burden() * std::exp(option.sized()->certainty.spread * draw_error() / z80); });
        return totals;
    }

    const CostBreakdown& cost = *option.cost;
    const Usd fixed = cost[CostItem::migration];
    const Usd priced = option.system() ? cost.purchase() + cost[CostItem::capital] + cost[CostItem::maintenance] +
                                             cost[CostItem::resale]
                                       : cost.total() - fixed;
    const std::vector<double> steps = option.system() ? std::vector<double>() : rent_steps(ranking, option);
    const Range spread = option.system() ? price_spread(ranking.model, option) : Range{};
    const double holds = ranking.model.input("lowest_offer_chance");
    const Range factors = cost_factors(option);

    for (double& total : totals) {
        const double error = draw_error();
        std::size_t step = 0;
        while (step + 1 < steps.size() && own.uniform() > holds) {
            ++step;
        }
        const double price = steps.empty() ? std::lerp(spread.low, spread.high, own.uniform()) : steps[step];
        const double fleet = std::pow(error < 0 ? factors.low : factors.high, std::abs(error) / z80);
        total = (fixed + (cost.total() - fixed + priced * (price - 1)) * fleet) / unit::usd;
    }
    return totals;
}

Range middle_four_fifths(std::vector<double> values) {
    const auto at = [&](std::size_t place) {
        std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(place));
        return values[place];
    };
    return {at(trials / 10), at(trials - trials / 10)};
}

} // namespace

void simulate(Ranking& ranking) {
    std::vector<std::pair<Odds*, std::vector<double>>> rivals;
    std::size_t simulated = 0;
    for (const Option* finalist : ranking.finalists) {
        Option& option = ranking.options[static_cast<std::size_t>(finalist - ranking.options.data())];
        const double total = option.burden();
        option.odds.total = option.count > 0 ? option.count_range.scaled(total / option.count) : Range::exactly(total);
        if (option.compared() && ++simulated <= most_simulated) {
            std::vector<double> totals = draw_totals(ranking, option);
            option.odds.total = middle_four_fifths(totals).including(total);
            if (option.may_lead()) {
                rivals.emplace_back(&option.odds, std::move(totals));
            }
        }
    }
    for (std::size_t trial = 0; trial < trials && !rivals.empty(); ++trial) {
        const auto total = [trial](const auto& rival) { return rival.second[trial]; };
        std::ranges::min_element(rivals, {}, total)->first->first += 1.0 / trials;
        for (const auto& rival : rivals) {
            rival.first->under_leader += total(rival) <= total(rivals.front()) ? 1.0 / trials : 0;
        }
    }
    ranking.too_close = ranking.runner_up != nullptr && ranking.runner_up->odds.under_leader >= 0.2;
}

} // namespace ridgepoint
