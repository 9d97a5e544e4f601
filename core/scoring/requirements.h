// Reads, writes and describes a study's requirements.
#pragma once

#include "core/base/translation.h"
#include "core/io/reader.h"
#include "core/metrics/metric.h"
#include "core/planning/rules/requirements.h"

namespace ridgepoint {

/// Both sets together. Where they name different things, `later` holds.
Requirements merged(Requirements earlier, const Requirements& later);
/// Inside `guarded`.
Requirements read_requirements(const Reader& entry, const Catalog& catalog, const Metrics& metrics);
Node to_node(const Requirements& requirements);
/// One phrase for each requirement.
Strings describe(const MetricContext& context, const Requirements& requirements);

} // namespace ridgepoint
