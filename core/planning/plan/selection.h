// Chooses one candidate for each workload, at the least cost within the limits that they share.
#pragma once

#include "core/planning/plan/burden.h"
#include "core/planning/plan/stacks.h"

#include <set>
#include <stop_token>

namespace ridgepoint {

/// A course for one workload, which may do another's runs too in its idle hours.
struct Candidate {
    std::size_t workload = 0;
    const Course* course = nullptr;
    Burden burden; ///< With the guest's.
    std::uint64_t stacks = 0;
    std::optional<std::size_t> guest;
    std::shared_ptr<const Course> guest_course;
    bool guest_proven = true;
};

struct Selection {
    std::vector<const Candidate*> chosen;
    std::set<std::size_t> served; ///< The workloads' places.
    std::uint64_t stacks = 0;
    Burden burden; ///< With the software's.
};

/// `candidates` come cheapest first. It serves as many of their workloads as the limits allow.
Selection select(const std::vector<const Candidate*>& candidates, const std::vector<SharedLimit>& limits,
                 const Stacks& stacks, const std::stop_token& stop);

} // namespace ridgepoint
