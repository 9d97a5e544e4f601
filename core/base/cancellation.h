// How slow work is abandoned when its result is no longer wanted.
#pragma once

#include <stdexcept>
#include <stop_token>

namespace ridgepoint {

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
