// Fits work with a deadline into the idle hours of units that another workload has paid for.
#pragma once

#include "core/planning/plan/timeline.h"

namespace ridgepoint {

class IdleRuns {
public:
    /// Both must outlive this.
    IdleRuns(const Timeline& timeline, const Training& work, double headroom)
        : timeline_(&timeline), work_(&work), headroom_(headroom) {}

    /// Nothing unless the runs fit in every year. Its host is left for the caller to name.
    std::optional<Course> beside(const Timeline& hosts_timeline, const Course& host);
    /// How the runs go on that holding.
    std::shared_ptr<const Deployment> deployment_on(const Supply& supply, double units);

private:
    Holding fitted(const Timeline& hosts_timeline, const Holding& held, double below, std::size_t year);

    const Timeline* timeline_;
    const Training* work_;
    double headroom_;
    std::map<std::tuple<const Chip*, UnitShape, double>, std::shared_ptr<const Deployment>> known_;
};

} // namespace ridgepoint
