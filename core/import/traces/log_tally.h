// Gathers a log's requests, at sixteen bytes each.
#pragma once

#include "core/import/traces/prefix_reuse.h"
#include "core/import/traces/request_log.h"

namespace ridgepoint {

/// What one row or line gives.
struct LoggedRequest {
    std::optional<double> time;
    std::optional<double> zone; ///< Where the time is a date.
    std::optional<double> input;
    std::optional<double> output;
    std::optional<double> cached;
    double reasoning = 0;
    double total = 0;
    std::vector<std::uint64_t> blocks;
    std::string model;
    std::string id;
    bool is_other_call = false;
};

/// Use it inside `guarded`.
class LogTally {
public:
    void add(const LoggedRequest& request);
    /// `stated` is the unit that the times' name gives.
    SharedLog finish(std::optional<TimeUnit> stated);

private:
    void settle_unit(std::optional<TimeUnit> stated);

    RequestLog log_;
    std::deque<float> inputs_;
    std::deque<float> outputs_;
    std::optional<double> cached_;
    std::string last_id_;
    PrefixReuse reuse_;
};

} // namespace ridgepoint
