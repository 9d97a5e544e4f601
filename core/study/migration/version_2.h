// Turns format 2's three kinds of price into offers, and its utilisation into a traffic shape.
#pragma once

#include "core/study/study.h"

namespace ridgepoint {

/// Drops a key that a vision model had, and in an old file spells out the techniques that were off by default.
void update_workload(Node& workload, bool is_old);

/// These read inside `guarded`. From one of the user's chips.
std::vector<Offer> offers_from_prices(const Reader& chip);
/// `entry` is the study's file or one of its scenarios.
void migrate_quotes(const Reader& entry, const Catalog& catalog, const Estimator& estimator, Scenario& scenario,
                    Strings& notices);
void migrate_load(const Reader& cost_inputs, Scenario& scenario, Strings& notices);

} // namespace ridgepoint
