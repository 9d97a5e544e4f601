// A saved study's results beside today's.
#pragma once

#include "core/report/spec/table_spec.h"
#include "core/study/snapshot.h"

namespace ridgepoint {

TableSpec drift_table(const Drift& drift);

std::string drift_sentence(const Drift& drift);

} // namespace ridgepoint
