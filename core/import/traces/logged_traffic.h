// The rates and the daily shape that a log shows, and the workload that follows from it.
#pragma once

#include "core/import/traces/request_log.h"
#include "core/workloads/workload.h"

namespace ridgepoint {

struct LoggedTraffic {
    SharedLog log;
    TimeUnit unit = TimeUnit::seconds;
    Seconds duration;
    PerSecond mean;
    PerSecond peak; ///< In the fullest minute, counting from the first request.
    /// Each hour's mean rate over the busiest hour's, from midnight: for a day, or from Monday for a week.
    /// None for a log of less than a day.
    std::vector<double> hours;
};

/// `unit` takes the place of one that the log leaves to be assumed.
Result<LoggedTraffic> traffic_in(const SharedLog& log, std::optional<TimeUnit> unit = {});

/// `load` with the log's shape, if it has one, and the burst factor that gives the log's mean rate under that peak.
Load load_for(const LoggedTraffic& traffic, PerSecond peak, Load load = {});

/// `serving` with the log's lengths, volume and peak, and with its cached share and shape where it has them.
Result<Workload> filled_in(Workload serving, const LoggedTraffic& traffic);

} // namespace ridgepoint
