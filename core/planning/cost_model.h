// The one cost model: what units cost to own, rent or call over a study's years. docs/costs.md gives the equations.
#pragma once

#include "core/catalog/figure.h"
#include "core/market/procurement.h"
#include "core/planning/cost_breakdown.h"
#include "core/planning/cost_settings.h"
#include "core/workloads/deployment.h"

namespace ridgepoint {

/// The reference data that planning reads.
struct PlanningData {
    const Catalog& catalog;
    const Market& market;
    const CostData& costs;
    const Estimator& estimator;
};

/// How much units are used, as shares of the study's years.
struct Use {
    double powered = 1;
    double busy = 1;
    std::optional<double> chip_draw; ///< Of the chips' rating at load, where it is estimated.
};

class CostModel {
public:
    CostModel(PlanningData data, CostSettings settings, Procurement procurement, Demand demand = Traffic{});

    const PlanningData& data() const { return data_; }
    const CostSettings& settings() const { return settings_; }
    const Procurement& procurement() const { return procurement_; }
    const Demand& demand() const { return demand_; }
    const Country& country() const { return *country_; }

    /// Flat and steady for work that has none.
    const Load& load() const { return load_; }
    /// Equally common shares of the peak, over the hours in use. With a burst, the highest lasts for only a part of its
    /// hour: one over the burst factor.
    const std::vector<double>& loads() const { return loads_; }

    /// The value in force.
    double input(std::string_view id) const;
    /// The same, with where it came from.
    Citation citation(std::string_view id) const;

    double years() const { return procurement_.years; }
    Seconds period() const { return years() * unit::year; }
    /// Over the study's years. Nothing unless the work comes in runs.
    std::optional<double> runs() const;
    bool is_one_run() const { return runs() == 1.0; }
    /// What costs are stated for: so many runs, or else years.
    double periods() const { return runs().value_or(years()); }
    Seconds time_in_use() const { return period() * utilisation_; }
    /// Over the study's years, at the average rate. Zero for work that has none.
    double requests() const;
    double output_tokens() const;
    /// Null unless the work is serving a language model.
    const Tokens* tokens() const;
    /// Null unless the work is a task.
    const Items* items() const;
    /// Null unless the work is on a device, whose chips have no costs.
    const Personal* personal() const { return std::get_if<Personal>(&demand_); }
    /// What the work is counted in. Nothing for runs, and without a workload.
    std::optional<WorkUnit> work_unit() const;
    /// How many of those there are in the study's years.
    double work_done() const;
    bool is_old(const std::string& date) const;

    /// The share of the years in which the chips work. `run` is the length of one, for work that comes in runs.
    double busy_share(Seconds run) const;
    /// The mean share of the pool's units that the load keeps in use.
    double share_in_use(const Pool& pool, int unit_chips) const;

    /// The system must have a price and a power.
    CostBreakdown owning(const Chip& chip, const System& system, double units, Use use) const;
    /// `in_use` is the mean share of the chips that the load needs.
    CostBreakdown renting(const Chip& chip, const Offer& offer, double count, double in_use, Seconds run) const;
    CostBreakdown calling(const HostedApi& hosted) const;
    /// For a million tokens of the workload's prompts, with their cached share at any price of its own.
    Usd input_price(const HostedApi& hosted) const;
    Energy energy(const Chip& chip, const System& system, double units, Use use) const;
    Usd migration(const std::string& from_stack, const Chip& chip) const;
    /// Whether the units need a machine room, with its cooling, space and staff.
    bool is_housed(const Chip& chip, const System& system, double units) const;

private:
    Seconds time_paid(const Offer& offer, double in_use, Seconds run) const;

    PlanningData data_;
    CostSettings settings_;
    Procurement procurement_;
    Demand demand_;
    const Country* country_;
    double utilisation_;
    Load load_;
    std::vector<double> loads_;
    double mean_load_;
    double mean_growth_; ///< The years' mean peak, over the first's.
};

} // namespace ridgepoint
