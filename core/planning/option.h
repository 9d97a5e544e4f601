// One way of getting the work done: a deployment in whole units, a way of paying, and what it costs.
#pragma once

#include "core/catalog/figure.h"
#include "core/market/procurement.h"
#include "core/planning/cost_breakdown.h"
#include "core/planning/eligibility.h"
#include "core/workloads/deployment.h"

namespace ridgepoint {

/// Something that keeps an option from leading. Where it is a limit, `need` is the value that would lift it.
struct Objection {
    enum class Kind {
        not_sized,
        unpriced,
        // The user has not allowed it.
        way,
        provider,
        area,
        system,
        marketplace,
        // It cannot be checked.
        area_unknown,
        speed_unknown,
        // It cannot be had as listed.
        estimate,
        out_of_stock,
        host_extra,
        withdrawn,
        // It passes a limit, or does not suit the work.
        upfront_budget,
        yearly_budget,
        site_power,
        rack_power,
        racks,
        cooling,
        too_few,
        late,
        slow_tokens,
        slow_first_token,
        slow_reply,
        no_software,
        other_size, ///< An API's price is for a smaller picture.
        other_device
    };

    Kind kind = Kind::not_sized;
    double need = 0; ///< In the unit of the input that sets the limit.
    double limit = 0;
};

/// What the simulation says of a finalist.
struct Odds {
    Range total; ///< 80% of the outcomes of its burden.
    double first = 0;
    double under_leader = 0;
};

struct Course;

struct Option {
    const Chip* chip = nullptr; ///< Null for an API on unknown chips.
    Way way = Way::buy;
    /// Nothing for a chip that has no price.
    std::variant<std::monostate, std::shared_ptr<const System>, std::shared_ptr<const Offer>,
                 std::shared_ptr<const HostedApi>>
        listing;
    double units = 0;
    double count = 0; ///< Chips at the peak. Zero for an API, and where there is no fleet.
    Range count_range;
    bool typed = false;                           ///< The user gave the count.
    std::shared_ptr<const Deployment> deployment; ///< Null for an API, and without a workload.

    std::optional<CostBreakdown> cost;
    std::optional<Energy> energy;
    Eligibility eligibility; ///< Of its chip, and under the limits on its figures.
    std::vector<Objection> objections;
    Odds odds;
    /// For a fleet with no price: the rent for one chip at which it would cost what the leader does.
    std::optional<UsdPerSecond> tying_price;

    /// In a plan, all that it holds in each year. The members above then describe the first year's base, but for the
    /// cost, which is that of the whole.
    std::shared_ptr<const Course> course;
    bool planned = false; ///< The plan chose it.

    const System* system() const { return unit_as<System>(); }
    const Offer* offer() const { return unit_as<Offer>(); }
    const HostedApi* api() const { return unit_as<HostedApi>(); }
    /// Null unless its chip could be sized for the workload.
    const Deployment* sized() const { return deployment && deployment->sized() ? deployment.get() : nullptr; }

    /// Zero without a price.
    Usd total() const { return cost ? cost->total() : Usd{}; }
    /// A year's share of the total, or all of it where it falls within one year.
    Usd yearly() const { return total() / std::max(cost ? cost->paid_over / unit::year : 1, 1.0); }
    /// At the top of the count's range.
    Usd upfront_at_most() const { return cost && count > 0 ? cost->upfront() * (count_range.high / count) : Usd{}; }
    /// What the ranking puts least first: its total in dollars, or for a device's chip the seconds of a reply.
    double burden() const;
    /// Whether it has that figure.
    bool compared() const { return cost || (sized() != nullptr && sized()->as<DevicePerformance>() != nullptr); }
    /// The share of their rating that its chips draw at load, where that is estimated.
    std::optional<double> chip_draw() const { return sized() ? sized()->power_share : std::nullopt; }
    /// The length of one run, or zero.
    Seconds run_time() const;
    /// Nothing for a typed fleet with no workload, which rests on no estimate.
    std::optional<EvidenceLevel> evidence() const;
    bool proven() const { return evidence().value_or(EvidenceLevel::measured) == EvidenceLevel::measured; }
    /// A benchmarked rate is not wrong by so much. Only a demanding latency target makes a count so unsure.
    bool needs_a_pilot() const {
        return sized() != nullptr && sized()->as<ServingPerformance>() != nullptr && proven() && units > 1 &&
               count_range.high >= 3 * count;
    }
    bool may_lead() const { return objections.empty() && eligibility.may_lead(); }
    bool has(Objection::Kind kind) const { return std::ranges::count(objections, kind, &Objection::kind) > 0; }
    /// Whether it comes from a seller that the study deals with.
    bool within_reach() const;
    /// Null for an API, even one whose chip is known.
    const Chip* contender() const { return api() ? nullptr : chip; }
    /// The same chip, or the same provider's API.
    bool competes_as(const Option& other) const {
        return contender() == other.contender() && (contender() != nullptr || api()->provider == other.api()->provider);
    }
    bool is_like(const Option& other) const { return way == other.way && competes_as(other); }

    /// The workload in whose idle hours it runs, if any.
    std::string borrows_from() const;
    std::string provider() const;
    std::string unit_name() const;
    /// The price that it rests on.
    Citation price() const;
    std::string as_of() const;

private:
    template <class Unit>
    const Unit* unit_as() const {
        const auto* held = std::get_if<std::shared_ptr<const Unit>>(&listing);
        return held ? held->get() : nullptr;
    }
};

} // namespace ridgepoint
