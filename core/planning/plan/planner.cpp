#include "core/planning/plan/planner.h"

#include "core/base/cancellation.h"

namespace ridgepoint {
namespace {

using Kind = Objection::Kind;

/// What the selection has on the site in that year, as a burden. The budgets' parts are its own.
Burden burden_in(const Planner& planner, const Selection& selection, std::size_t year) {
    Burden burden = selection.burden;
    burden.site = {};
    burden.racks = 0;
    for (const Candidate* each : selection.chosen) {
        const Energy energy =
            energy_of(planner.prospects[each->workload]->timeline.model(), each->course->years[year].kept);
        burden.site += energy.facility;
        burden.racks += energy.racks;
    }
    return burden;
}

/// The first year in which the freer selection passes the limit, and the most that it takes. Nothing if it never does.
std::optional<Bind> where_it_binds(const Planner& planner, const Selection& freer, Kind kind) {
    std::optional<Bind> bind;
    const auto passes = [&](std::size_t year, double need) {
        bind = {kind, year, std::max(need, bind ? bind->need : 0)};
    };
    for (std::size_t year = freer.chosen.front()->course->years.size(); year-- > 0;) {
        const Burden burden = burden_in(planner, freer, year);
        for (const SharedLimit& limit : planner.limits) {
            if (limit.kind == kind && (kind != Kind::yearly_budget || limit.year == year) && !limit.admits(burden)) {
                passes(year, limit.taken_by(burden));
            }
        }
        for (const Candidate* each : freer.chosen) {
            const Supply* kept = each->course->years[year].kept.supply;
            for (const Objection& objection : kept ? kept->option.objections : std::vector<Objection>()) {
                if (objection.kind == kind) {
                    passes(year, objection.need);
                }
            }
        }
    }
    return bind;
}

} // namespace

Planner::Planner(const RankingInputs& given, const std::vector<Workload>& workloads, std::stop_token token,
                 const Progress& progress)
    : inputs(given), stop(std::move(token)), names(workload_names(workloads)),
      stacks(CostModel(given.data, given.costs, given.procurement), given.chips),
      limits(shared_limits(given.procurement)) {
    for (const Workload& workload : workloads) {
        RankingInputs alone = inputs;
        alone.workload = workload;
        prospects.push_back(workload.as<OnDevice>()
                                ? nullptr
                                : std::make_shared<const Prospects>(alone, prospects.size(), stacks, stop));
        if (prospects.back()) {
            append(candidates, mapped(prospects.back()->candidates, [](const Candidate& each) { return &each; }));
        }
        if (progress) {
            progress(static_cast<double>(prospects.size()) / static_cast<double>(workloads.size() + 1));
        }
    }
    for (std::size_t place = 0; place < workloads.size(); ++place) {
        if (workloads[place].as<Training>()) {
            add_guest(place);
        }
    }
    append(candidates, mapped(hosting, [](const Candidate& each) { return &each; }));
    std::ranges::stable_sort(candidates, {}, [](const Candidate* each) { return each->burden.total; });
}

void Planner::add_guest(std::size_t guest) {
    const Prospects& own = *prospects[guest];
    IdleRuns& runs = guests.try_emplace(guest, own.timeline, *own.workload.as<Training>(), own.workload.margin.headroom)
                         .first->second;
    for (const Candidate* host : candidates) {
        check_not_cancelled(stop);
        const Timeline& timeline = prospects[host->workload]->timeline;
        if (std::optional<Course> course =
                timeline.model().runs() ? std::nullopt : runs.beside(timeline, *host->course)) {
            course->host = names[host->workload];
            Candidate& both = hosting.emplace_back(*host);
            both.guest = guest;
            both.guest_proven = runs.deployment_on(*course->lead().supply, course->lead().units)->measured();
            both.burden += burden_of(own.timeline, *course);
            both.guest_course = std::make_shared<const Course>(std::move(*course));
        }
    }
}

Selection Planner::best(const std::function<bool(const Candidate&)>& test, std::optional<Kind> lifted) const {
    const std::vector<Kind> set_aside = lifted ? std::vector{*lifted} : std::vector<Kind>();
    std::vector<const Candidate*> allowed = candidates;
    std::erase_if(allowed, [&](const Candidate* each) {
        // Only a system can need more cooling or rack power than the site has.
        const Supply* kept = each->course->years.back().kept.supply;
        return (kept != nullptr && !may_lead_but_for(kept->option, set_aside)) || (test && !test(*each));
    });
    std::vector<SharedLimit> in_force = limits;
    std::erase_if(in_force, [&](const SharedLimit& limit) { return limit.kind == lifted; });
    return select(allowed, in_force, stacks, stop);
}

std::vector<Bind> Planner::binds_of(const Selection& chosen) const {
    std::vector<Kind> kinds;
    for (const SharedLimit& limit : limits) {
        add_once(kinds, limit.kind);
    }
    for (const Candidate* each : candidates) {
        if (const Supply* kept = each->course->years.back().kept.supply) {
            std::ranges::for_each(kept->option.objections, [&](const Objection& one) { add_once(kinds, one.kind); });
        }
    }
    std::vector<Bind> binds;
    for (const Kind kind : kinds) {
        const Selection freer = best({}, kind);
        const Usd saving = chosen.burden.total - freer.burden.total;
        const bool gains = freer.served.size() > chosen.served.size() ||
                           (freer.served.size() == chosen.served.size() && saving > chosen.burden.total * 1e-6);
        if (const std::optional<Bind> found = gains ? where_it_binds(*this, freer, kind) : std::nullopt) {
            Bind& bind = binds.emplace_back(*found);
            bind.saving = saving;
            bind.more_workloads = freer.served.size() - std::min(chosen.served.size(), freer.served.size());
        }
    }
    std::ranges::stable_sort(binds, std::greater(),
                             [](const Bind& bind) { return std::pair(bind.more_workloads, bind.saving); });
    return binds;
}

} // namespace ridgepoint
