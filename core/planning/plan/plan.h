// The courses chosen for all of a study's workloads together, under the limits that they share.
#pragma once

#include "core/base/cancellation.h"
#include "core/planning/plan/burden.h"
#include "core/planning/ranking.h"

namespace ridgepoint {

inline constexpr std::size_t most_workloads = 12;

struct Prospects;

struct PlannedWorkload {
    Workload workload;
    std::string name; ///< Never empty.
    /// Its leader is the plan's choice. The other options are what it could take in that one's place.
    Ranking ranking;
    std::vector<Order> orders;
    CostBreakdown software; ///< Of the stacks that it is the largest user of.

    /// Null where nothing can run it, and for work on a device.
    const Course* course() const { return ranking.leader ? ranking.leader->course.get() : nullptr; }
    bool is_left_out() const { return ranking.leader == nullptr; }
    /// Whether all that its course runs on is measured.
    bool is_proven() const;
};

/// The cheapest plan under a simpler policy.
struct Rival {
    enum class Policy { one_chip, cloud, api, measured };

    Policy policy = Policy::one_chip;
    std::optional<Usd> total;   ///< Nothing where it cannot do all that the plan does.
    const Chip* chip = nullptr; ///< The one.
    std::size_t on_apis = 0;    ///< Workloads.
};

/// A limit without which the plan would cost less, or do more.
struct Bind {
    Objection::Kind limit = Objection::Kind::site_power;
    std::size_t year = 0; ///< The first in which the freer plan passes it.
    double need = 0;      ///< What the freer plan takes, in the unit of the limit's input.
    Usd saving;
    std::size_t more_workloads = 0;
};

/// What becomes of the plan's purchases and reservations if the load turns out otherwise.
struct Stress {
    enum class Case { half_growth, planned, double_growth, slow_chips };

    Case what = Case::planned;
    Usd total;                ///< With what is lacking rented by use, where it can be.
    Usd wasted;               ///< On capacity that is idle even at the peak.
    double chips_lacking = 0; ///< At the worst year's peak, beyond those planned.
    bool unmet = false;       ///< Some of those cannot be rented.
};

/// One year's cash.
struct YearCash {
    Usd capital; ///< Purchases.
    Usd running;
    Usd resale; ///< Negative.

    Usd paid() const { return capital + running; }
    Usd total() const { return paid() + resale; }
};

struct Plan {
    /// What the workloads' courses and orders point into.
    std::vector<std::shared_ptr<const Prospects>> prospects;
    std::vector<PlannedWorkload> workloads;
    Burden burden;
    std::vector<YearCash> cash;
    std::vector<Rival> rivals;
    std::vector<Bind> binds; ///< The dearest first.
    std::vector<Stress> stresses;

    /// At the facility's meter, of what has been bought by that year, for one workload or for all.
    Watts site_power(std::size_t year, std::optional<std::size_t> only = {}) const;
    /// The first in which the site draws all that it ever will.
    std::size_t year_of_full_site() const;
    /// Whether the later years together take under a fiftieth of what the first does.
    bool is_paid_at_once() const;
    /// The chips that it uses, each once.
    Chips chips() const;
};

/// The places of the workloads that have a course, dearest first.
std::vector<std::size_t> by_cost(const Plan& plan);
/// The same, and then the rest.
std::vector<std::size_t> all_by_cost(const Plan& plan);

/// The inputs' own workload plays no part.
Plan plan_for(const RankingInputs& inputs, const std::vector<Workload>& workloads, const std::stop_token& stop = {},
              const Progress& progress = {});

} // namespace ridgepoint
