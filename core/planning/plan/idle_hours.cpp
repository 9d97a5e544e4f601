#include "core/planning/plan/idle_hours.h"

namespace ridgepoint {
namespace {

double share_with_idle(const Timeline& timeline, const Holding& held, double below, std::size_t year, double wanted) {
    double share = 1 - timeline.utilisation();
    for (const Timeline::Level& level : timeline.levels()) {
        const double load = std::min(left_over(level.load * timeline.peak(year), below), held.capacity);
        share += held.units - held.supply->units_for(load) >= wanted ? level.weight * timeline.utilisation() : 0;
    }
    return share;
}

} // namespace

std::shared_ptr<const Deployment> IdleRuns::deployment_on(const Supply& supply, double units) {
    const UnitShape shape = supply.option.deployment->shape;
    std::shared_ptr<const Deployment>& known = known_[{supply.option.chip, shape, units}];
    if (!known) {
        known = std::make_shared<const Deployment>(
            train_on(timeline_->model().data().estimator, *work_, *supply.option.chip, units * shape.chips, shape));
    }
    return known;
}

/// On the fewest units, doubling, whose idle hours finish a run in time.
Holding IdleRuns::fitted(const Timeline& hosts_timeline, const Holding& held, double below, std::size_t year) {
    const double runs = timeline_->runs_in(year) / timeline_->span(year);
    const Seconds allowed = std::min(work_->deadline_days * unit::day, unit::year / runs);
    for (int units = 1; held.supply != nullptr && units <= std::min(held.units, 4096.0); units *= 2) {
        const double share = share_with_idle(hosts_timeline, held, below, year, units);
        if (share == 0 || (units > 1 && !held.supply->option.deployment->shape.joins)) {
            break;
        }
        const std::shared_ptr<const Deployment> run = deployment_on(*held.supply, units);
        const auto* performance = run->as<TrainingPerformance>();
        if (run->sized() && run->software_on_record && performance->duration * (1 + headroom_) <= allowed * share) {
            return {held.supply, static_cast<double>(units), timeline_->peak(year),
                    units * runs * (performance->duration / unit::year)};
        }
    }
    return {};
}

std::optional<Course> IdleRuns::beside(const Timeline& hosts_timeline, const Course& host) {
    Course course{std::vector<CourseYear>(host.years.size())};
    for (std::size_t year = 0; year < host.years.size() && timeline_->runs_in(year) > 0; ++year) {
        const CourseYear& held = host.years[year];
        Holding& used = course.years[year].burst = fitted(hosts_timeline, held.kept, 0, year);
        used = used.supply ? used : fitted(hosts_timeline, held.reserved, held.kept.capacity, year);
        if (!used.supply) {
            return std::nullopt;
        }
    }
    return course;
}

} // namespace ridgepoint
