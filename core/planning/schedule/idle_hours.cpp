#include "core/planning/schedule/idle_hours.h"

namespace ridgepoint {
namespace {

constexpr double most_units = 4096;

/// The share of the hours in which so many of the tier's units have no work.
double share_idle(const Candidate& host, std::size_t year, Tier tier, double units) {
    const Timeline& timeline = host.of->timeline();
    const Assignment& held = host.at(year, tier);
    double share = 0;
    for (const Timeline::Level& level : timeline.levels()) {
        const double load =
            std::min(left_over(level.load * timeline.peak(year), host.below(year, tier)), held.capacity);
        share += held.units - held.source->units_for(load) >= units - 1e-9 ? level.weight : 0;
    }
    return share;
}

/// On the fewest units, doubling, whose idle hours finish a run in time.
Assignment fitted(const Candidates& job, const Candidate& host, std::size_t year, Tier tier) {
    const Assignment& held = host.at(year, tier);
    if (held.source == nullptr || !job.admits(*held.source->unit->chip)) {
        return {};
    }
    const Unit& unit = *held.source->unit;
    const Workload& workload = job.sizings()->workload();
    const double runs = job.runs_in(year) / job.timeline().span(year);
    const Seconds allowed = std::min(workload.as<Training>()->deadline_days * unit::day, unit::year / runs);
    // A run spans units only over a fabric: the provider's, or one that the host has bought.
    const bool may_span = unit.shape.joins && (unit.offer->system() == nullptr || held.source->needs_fabric);
    for (int units = 1; units <= std::min(held.units, may_span ? most_units : 1); units *= 2) {
        const double share = share_idle(host, year, tier, units);
        if (share == 0) {
            break;
        }
        const Sizing* cluster = job.sizings()->cluster(*unit.chip, unit.shape, units, job.confidence_in(*unit.chip));
        if (cluster != nullptr && cluster->best().software_on_record &&
            (cluster->best().measured || !job.is_measured_only()) &&
            cluster->best().run_time * (1 + workload.margin.headroom) <= allowed * share) {
            return {held.source, static_cast<double>(units), job.timeline().peak(year),
                    units * runs * (cluster->best().run_time / unit::year), cluster};
        }
    }
    return {};
}

} // namespace

std::optional<Candidate> in_idle_hours(const Candidates& job, const Candidate& host, std::size_t host_index) {
    if (!job.model().runs() || host.of->model().runs()) {
        return std::nullopt;
    }
    Candidate guest{.of = &job, .host = host_index};
    for (std::size_t year = 0; year < job.timeline().years() && job.runs_in(year) > 0; ++year) {
        Assignment& used = guest.years.at(year).back() = fitted(job, host, year, Tier::committed);
        used = used.source ? used : fitted(job, host, year, Tier::annual);
        if (!used.source) {
            return std::nullopt;
        }
    }
    return guest;
}

} // namespace ridgepoint
