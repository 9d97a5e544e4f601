// How slow work is followed, and abandoned when its result is no longer wanted.
#pragma once

#include <functional>
#include <stdexcept>
#include <stop_token>

namespace ridgepoint {

/// Is told the share of the work that is done.
using Progress = std::function<void(double)>;

class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

/// Slow work calls this between its steps.
inline void check_not_cancelled(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

} // namespace ridgepoint
