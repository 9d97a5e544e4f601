// When buying pays back, in words.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// Rounded up: "21 months".
std::string months_of(Seconds time);

/// The recommended chip, or where there is none, the first chip that has a price. It may be null.
const Chip* break_even_chip(const StudyResults& results);

Strings break_even_sentences(const StudyResults& results);

} // namespace ridgepoint
