// The cheapest plans under simpler policies.
#include "core/planning/plan/planner.h"

namespace ridgepoint {
namespace {

using Places = std::set<std::size_t>;

template <class Test>
bool all_supplies(const Candidate& candidate, const Test& test) {
    return std::ranges::all_of(candidate.course->years, [&](const CourseYear& year) {
        return std::ranges::all_of(year.holdings(), [&](const Holding* holding) {
            return holding->supply == nullptr || test(holding->supply->option);
        });
    });
}

bool is_on_api(const Candidate& candidate) {
    return candidate.stacks == 0;
}

/// Nothing unless the candidates that pass the test can serve those very workloads.
template <class Test>
std::optional<Usd> total_where(const Planner& planner, const Places& served, const Test& test) {
    const Selection selection = planner.best([&](const Candidate& each) {
        return served.contains(each.workload) && served.contains(each.guest.value_or(each.workload)) && test(each);
    });
    return selection.served == served ? std::optional(selection.burden.total) : std::nullopt;
}

/// The chips that might do all the work, by the sum of their cheapest courses. Runs may cost nothing, in idle hours.
std::multimap<Usd, const Chip*> by_floor(const Planner& planner, Places served) {
    std::erase_if(served, [&](std::size_t place) { return planner.guests.contains(place); });
    std::map<const Chip*, std::map<std::size_t, Usd>> least;
    for (const Candidate* each : planner.candidates) {
        if (served.contains(each->workload)) {
            least[each->course->lead().supply->option.contender()].try_emplace(each->workload, each->burden.total);
        }
    }
    std::multimap<Usd, const Chip*> chips;
    for (const Chip* chip : planner.inputs.chips) {
        Usd floor;
        for (const auto& [workload, cost] : least[chip]) {
            floor += cost;
        }
        if (least[chip].size() == served.size()) {
            chips.emplace(floor, chip);
        }
    }
    return chips;
}

Rival on_one_chip(const Planner& planner, const Places& served) {
    Rival best{Rival::Policy::one_chip};
    for (const auto& [floor, chip] : by_floor(planner, served)) {
        if (best.total && floor >= *best.total) {
            break;
        }
        const std::optional<Usd> total = total_where(planner, served, [only = chip](const Candidate& each) {
            return all_supplies(each, [only](const Option& option) { return option.contender() == only; });
        });
        if (total && (!best.total || total < best.total)) {
            best = {Rival::Policy::one_chip, total, chip};
        }
    }
    return best;
}

Rival on_apis(const Planner& planner, const Places& served) {
    Places with_apis;
    for (const Candidate* each : planner.candidates) {
        if (served.contains(each->workload) && is_on_api(*each)) {
            with_apis.insert(each->workload);
        }
    }
    const auto calls_where_it_can = [&](const Candidate& each) {
        return !with_apis.contains(each.workload) || is_on_api(each);
    };
    return {Rival::Policy::api, with_apis.empty() ? std::nullopt : total_where(planner, served, calls_where_it_can),
            nullptr, with_apis.size()};
}

} // namespace

std::vector<Rival> Planner::rivals_of(const Selection& chosen) const {
    const auto rents = [](const Candidate& each) {
        return all_supplies(each, [](const Option& option) { return option.way != Way::buy; });
    };
    const auto is_measured = [](const Candidate& each) {
        return each.guest_proven && all_supplies(each, std::mem_fn(&Option::proven));
    };
    return {on_one_chip(*this, chosen.served),
            {Rival::Policy::cloud, total_where(*this, chosen.served, rents)},
            on_apis(*this, chosen.served),
            {Rival::Policy::measured, total_where(*this, chosen.served, is_measured)}};
}

} // namespace ridgepoint
