// Hard constraints on chips and on the figures of their options.
#pragma once

#include "core/base/translation.h"
#include "core/io/reader.h"
#include "core/metrics/metric.h"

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

/// Both sets together. Where they name different things, `later` holds.
Requirements merged(Requirements earlier, const Requirements& later);
/// Inside `guarded`. It passes over the keys that belong to Procurement since format 2.
Requirements read_requirements(const Reader& entry, const Catalog& catalog, const Metrics& metrics);
Node to_node(const Requirements& requirements);
/// One phrase for each requirement.
Strings describe(const MetricContext& context, const Requirements& requirements);

} // namespace ridgepoint
