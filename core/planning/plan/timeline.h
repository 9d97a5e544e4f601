// One workload's load in every hour of every year, and the cost model's prices for meeting it.
#pragma once

#include "core/planning/cost_model.h"
#include "core/planning/plan/course.h"

namespace ridgepoint {

class Timeline {
public:
    /// A share of the peak, and the share of the hours in use that have it.
    struct Level {
        double load = 1;
        double weight = 1;
        /// The share of such an hour for which the load lasts, which is under 1 for a burst. Rent is paid for all of
        /// it.
        double duty_cycle = 1;
    };

    explicit Timeline(const CostModel& model);

    const CostModel& model() const { return model_; }
    std::size_t years() const { return peaks_.size(); }
    /// As a share of a year: the last may be a part of one.
    double span(std::size_t year) const { return within_[year].years(); }
    double peak(std::size_t year) const { return peaks_[year]; }
    double heaviest() const { return std::ranges::max(peaks_); }
    /// The heaviest first.
    const std::vector<Level>& levels() const { return levels_; }
    double utilisation() const { return utilisation_; }
    /// Of work that comes in runs.
    double runs_in(std::size_t year) const;
    /// The same, with each year's load times its factor.
    Timeline scaled(const std::vector<double>& factors) const;

    /// The option must have a cost. `larger` is its deployment for the heaviest year, if that is another.
    Supply supply_of(const Option& option, const Deployment* larger,
                     std::vector<std::shared_ptr<const Deployment>> clusters = {}) const;

    /// So many units, whose capacity is given, above a base that carries `below`.
    Holding held(const Supply& supply, double units, double capacity, std::size_t year, double below = 0) const;
    /// All that a base which carries `below` leaves.
    Holding burst(const Supply& supply, std::size_t year, double below) const;
    /// The course that takes nothing but this.
    Course all_on(const Supply& supply) const;

    std::vector<Order> orders_of(const Course& course) const;

private:
    Supply::Tariff tariff_of(const Option& option, double units) const;
    CourseYear year_of_runs(const Supply& supply, std::size_t year) const;
    double price_in(std::size_t year) const;
    CostBreakdown cost_by_use(const Holding& used, std::size_t year) const;

    CostModel model_;
    std::vector<CostModel> from_;   ///< From each year to the end, at a steady load of the first year's peak.
    std::vector<CostModel> within_; ///< The same, for that year alone.
    std::vector<double> peaks_;
    std::vector<Level> levels_;
    double utilisation_;
    double price_fall_;
};

/// What a base leaves of a load, without the dust of rounding.
inline double left_over(double load, double carried) {
    return load - carried > 1e-7 * load ? load - carried : 0;
}

} // namespace ridgepoint
