#include "core/planning/plan/prospects.h"

#include "core/base/cancellation.h"
#include "core/planning/plan/course_search.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// A quote for a fleet of a given size becomes a price for each of its chips, since a plan's fleets grow.
void take_fleet_quotes(const Procurement& procurement, Ranking& ranking) {
    for (Option& option : ranking.options) {
        const Quote quote = option.system() ? procurement.quote_for(*option.chip) : Quote{};
        if (quote.count && quote.purchase_usd) {
            System system = *option.system();
            const bool networked = *quote.count > system.chips &&
                                   ranking.model.is_housed(*option.chip, system, *quote.count / system.chips);
            const double for_network = networked ? ranking.model.input("network_share") : 0;
            system.price = quote.purchase() * (1 - for_network) / *quote.count * system.chips;
            system.basis = PriceBasis::estimated;
            system.source.clear();
            system.as_of.clear();
            option.cost = ranking.model.owning(*option.chip, system, option.units,
                                               {.busy = ranking.model.busy_share(option.run_time())});
            option.listing = std::make_shared<const System>(std::move(system));
        }
    }
}

Ranking rank_alone(RankingInputs inputs, const std::stop_token& stop) {
    const Procurement stated = inputs.procurement;
    // A quote that is set aside below still shows that its chip can be had.
    const CostModel as_stated(inputs.data, inputs.costs, stated, inputs.workload->demand());
    if (const auto screen = inputs.screen.chip) {
        inputs.screen.chip = [&as_stated, screen](const CostModel&, const Chip& chip) {
            return screen(as_stated, chip);
        };
    }
    Procurement& procurement = inputs.procurement;
    procurement.upfront_budget_usd = procurement.yearly_budget_usd = std::nullopt;
    procurement.site.kw = procurement.site.racks = std::nullopt;
    for (auto& [id, quote] : procurement.quotes) {
        quote = {.hourly_usd = quote.hourly_usd};
    }
    inputs.costs.present_stack.clear();
    inputs.screen.cost = nullptr;
    // A cluster must be able to grow to the year with the most runs.
    Workload sized = *inputs.workload;
    if (auto* training = sized.as<Training>()) {
        training->runs_per_year *=
            std::max(sized.load.peak_in(static_cast<std::size_t>(std::ceil(stated.years)) - 1), 1.0);
    }
    Deployments deployments(inputs.data.estimator, &sized, Detail::full);
    Ranking ranking = rank_briefly(inputs, deployments, stop);
    take_fleet_quotes(stated, ranking);
    return ranking;
}

/// Sizes a recurring job for each year's runs.
class GrowingRuns {
public:
    GrowingRuns(const Estimator& estimator, const Workload& workload, const Timeline& timeline) {
        const bool grows = workload.as<Training>() != nullptr && timeline.heaviest() > 1;
        for (std::size_t year = 0; grows && year < timeline.years(); ++year) {
            workloads_.emplace_back(workload).as<Training>()->runs_per_year *= timeline.peak(year);
            years_.emplace_back(estimator, &workloads_.back(), Detail::full);
        }
    }

    /// None where the first year's does for all, or where each run rents its own.
    std::vector<std::shared_ptr<const Deployment>> clusters_for(const Option& option) {
        std::vector<std::shared_ptr<const Deployment>> clusters;
        if (option.sized() == nullptr || (option.way != Way::buy && option.way != Way::reserved)) {
            return clusters;
        }
        for (Deployments& year : years_) {
            const std::shared_ptr<const Deployment> cluster = year.on(*option.chip, option.sized()->shape);
            clusters.push_back(cluster->sized() && cluster->units() < option.units ? cluster : option.deployment);
        }
        if (!clusters.empty() && clusters.front() == option.deployment) {
            clusters.clear();
        }
        return clusters;
    }

private:
    std::deque<Workload> workloads_;
    std::vector<Deployments> years_;
};

} // namespace

Option option_of(const Timeline& timeline, const Course& course, const CostBreakdown& extra) {
    const Holding& lead = course.lead();
    Option option = lead.supply->option;
    option.course = std::make_shared<const Course>(course);
    option.cost = CostBreakdown{.paid_over = timeline.model().period()};
    for (const Order& order : timeline.orders_of(course)) {
        CostBreakdown cost = order.cost;
        cost.prepaid = order.year == 0 ? cost.prepaid : Usd{};
        cost.deferred = order.year == 0 ? Usd{} : cost.purchase();
        option.cost->add(cost);
    }
    option.cost->add(extra);
    if (option.sized() != nullptr && !timeline.model().runs()) {
        const Range loads = option.sized()->certainty.around(std::min(lead.capacity, 1.0));
        option.units = lead.units;
        option.count = lead.chips();
        option.count_range = Range{lead.supply->units_for(loads.low), lead.supply->units_for(loads.high)}
                                 .scaled(lead.supply->unit_chips())
                                 .including(option.count);
        // No one figure is the energy of a fleet that changes.
        if (timeline.model().load().growth_per_year != 1 || course.supplies().size() > 1) {
            option.energy.reset();
        }
    } else if (!lead.supply->clusters.empty()) {
        option.units = lead.units;
        option.count = lead.chips();
        option.count_range = option.sized()->unit_range.scaled(lead.supply->unit_chips());
        option.energy.reset();
    }
    return option;
}

bool may_lead_but_for(const Option& option, const std::vector<Objection::Kind>& lifted) {
    return option.eligibility.may_lead() &&
           std::ranges::all_of(option.objections, [&](const Objection& each) { return contains(lifted, each.kind); });
}

Prospects::Prospects(const RankingInputs& inputs, std::size_t place, const Stacks& stacks, const std::stop_token& stop)
    : workload(*inputs.workload), first_year(rank_alone(inputs, stop)), timeline(first_year.model) {
    const bool has_traffic = !first_year.model.runs();
    const auto is_usable = [](const Option& option) {
        return option.cost && may_lead_but_for(option, {Objection::Kind::cooling, Objection::Kind::rack_power});
    };
    // A larger fleet may be better laid out, with separate pools or wider groups.
    const Workload grown = workload.with_traffic_times(timeline.heaviest());
    Deployments later(inputs.data.estimator, has_traffic && timeline.heaviest() > 1 ? &grown : nullptr, Detail::brief);
    std::map<const Chip*, std::vector<UnitShape>> shapes;
    for (const Option& option : first_year.options) {
        if (is_usable(option) && option.sized()) {
            add_once(shapes[option.chip], option.sized()->shape);
        }
    }
    for (const auto& [chip, of_chip] : shapes) {
        check_not_cancelled(stop);
        later.prepare(*chip, of_chip);
    }

    GrowingRuns growing(inputs.data.estimator, workload, timeline);
    std::vector<const Supply*> usable;
    for (const Option& option : first_year.options) {
        if (!option.cost) {
            continue;
        }
        const auto larger =
            is_usable(option) && option.sized() ? later.on(*option.chip, option.sized()->shape) : nullptr;
        const bool as_sure = larger && larger->sized() && larger->evidence.level <= option.sized()->evidence.level;
        Supply& supply = supplies.emplace_back(
            timeline.supply_of(option, as_sure ? larger.get() : nullptr, growing.clusters_for(option)));
        supply.stack = option.contender() ? stacks.bit_of(*option.chip) : 0;
        if (is_usable(option)) {
            usable.push_back(&supply);
            courses.push_back(timeline.all_on(supply));
        }
    }
    if (has_traffic) {
        const bool has_budget = inputs.procurement.upfront_budget_usd || inputs.procurement.yearly_budget_usd;
        std::ranges::move(mixed_courses(timeline, usable, has_budget, stop), std::back_inserter(courses));
    }
    candidates = mapped(courses, [&](const Course& course) { return candidate_for(course, place); });
    std::erase_if(candidates, [&](const Candidate& candidate) {
        Eligibility eligibility;
        check_cost(inputs.screen, stacks, candidate, eligibility);
        return !eligibility.may_lead();
    });
}

void Prospects::check_cost(const Screen& screen, const Stacks& stacks, const Candidate& candidate,
                           Eligibility& eligibility) const {
    if (screen.cost) {
        screen.cost(timeline.model(), option_of(timeline, *candidate.course, stacks.cost_of(candidate.stacks)),
                    eligibility);
    }
}

Candidate Prospects::candidate_for(const Course& course, std::size_t place) const {
    Candidate candidate{place, &course, burden_of(timeline, course)};
    for (const Supply* supply : course.supplies()) {
        candidate.stacks |= supply->stack;
    }
    return candidate;
}

} // namespace ridgepoint
