// Drops the capacity sources that another always beats, so that the search need not try them.
#pragma once

#include "core/planning/schedule/candidates.h"

namespace ridgepoint {

/// Leaves the rest with the lowest rates first. Returns whether it also had to drop some that nothing beats.
bool keep_efficient(Sources& sources, const Limits& limits);

} // namespace ridgepoint
