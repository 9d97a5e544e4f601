// The user's hard constraints on chips, and on the figures of their fleets.
#pragma once

#include <string>
#include <vector>

namespace ridgepoint {

struct Limit {
    std::string metric;
    double value = 0;
    bool at_most = false;

    bool operator==(const Limit&) const = default;
};

struct Requirements {
    std::vector<Limit> limits;

    std::string framework; ///< Empty, here and below, for any.
    std::string country;

    bool must_train = false;
    bool general_purpose = false;

    bool operator==(const Requirements&) const = default;
};

} // namespace ridgepoint
