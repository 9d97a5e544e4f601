// Seeded studies such as people make: one to four workloads, with their own traffic, growth, limits and offers.
#pragma once

#include "core/study/study.h"

namespace ridgepoint::test {

Study likely_study(unsigned seed);

} // namespace ridgepoint::test
