// What to buy, reserve and rent for all of a study's workloads. One steady workload is its simplest case.
#pragma once

#include "core/planning/result/findings.h"
#include "core/planning/result/workload_plan.h"

namespace ridgepoint {

inline constexpr std::size_t most_workloads = 12;

/// The cheapest plan under a simpler policy.
struct Baseline {
    enum class Policy { one_chip, cloud, api, measured };

    Policy policy = Policy::one_chip;
    std::optional<Usd> total;   ///< Nothing where it cannot do all that the plan does.
    const Chip* chip = nullptr; ///< The one.
    std::size_t on_apis = 0;    ///< Workloads.
    Orders orders;
};

/// What serving all the work costs if things turn out otherwise, once the plan's purchases and reservations are made.
struct Stress {
    enum class Case { half_growth, planned, double_growth, slow_chips };

    Case what = Case::planned;
    std::optional<Usd> total; ///< Nothing where no offer could then serve it all.
    Usd wasted;               ///< On ordered units that are idle even at the peak.
    double chips_lacking = 0; ///< At the worst year's peak, beyond those planned.
};

struct YearSummary {
    Usd capital; ///< Purchases.
    Usd running;
    Usd resale; ///< Negative.
    Watts site; ///< At the facility's meter, of what has been bought so far.

    Usd paid() const { return capital + running; }
    Usd total() const { return paid() + resale; }
};

struct Plan {
    std::vector<WorkloadPlan> workloads; ///< Never empty: typed fleets count as one.
    Orders orders;                       ///< By year and tier. Units that workloads share are ordered once.
    CostBreakdown cost;
    Range cost_range; ///< In dollars: 80% of the simulated outcomes.
    ResourceUse use;
    std::vector<YearSummary> years;
    std::vector<Baseline> baselines;
    std::vector<Stress> stresses;
    std::vector<Finding> findings;
    bool proven_optimal = true; ///< False if a search stopped at its limit.

    Usd total() const { return cost.total(); }
    /// The workloads that have a priced recommendation, most expensive first.
    std::vector<std::size_t> by_cost() const;
    /// Those, and then the others in the study's order.
    std::vector<std::size_t> all_by_cost() const;
    bool is_priced() const { return !by_cost().empty(); }
    /// Whether it has one workload, on the same units of one offer in every year.
    bool is_steady() const;
    /// Whether its cost is best given for a year or a run: it has one workload, which does not grow.
    bool is_stated_per_period() const {
        return workloads.size() == 1 && workloads.front().model.load().growth_per_year == 1;
    }
    /// The most expensive workload. The plan must be priced.
    const WorkloadPlan& largest() const { return workloads[by_cost().front()]; }
    /// The first year in which the site's power is at its most, from zero.
    std::size_t year_of_full_site() const;
    /// Null if there is none such.
    const Stress* stress(Stress::Case what) const;
    /// The chips that it uses, each once.
    Chips chips() const;
    const Baseline* baseline(Baseline::Policy policy) const;

    template <class Kind>
    std::vector<const Kind*> all() const {
        std::vector<const Kind*> found;
        for (const Finding& each : findings) {
            if (const auto* finding = std::get_if<Kind>(&each)) {
                found.push_back(finding);
            }
        }
        return found;
    }
    /// Null if that workload has no finding of the kind.
    template <class Kind>
    const Kind* find(std::size_t workload_index) const {
        const std::vector<const Kind*> found = all<Kind>();
        const auto own = std::ranges::find(found, workload_index, &Kind::workload_index);
        return own == found.end() ? nullptr : *own;
    }
};

/// The cash and the site's power of each year.
std::vector<YearSummary> years_of(const Orders& orders, const CostModel& model);

} // namespace ridgepoint
