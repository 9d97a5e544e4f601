// What would change the answer, in words.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// For a chart: "Prompt length", "B200's rent".
std::string label_of(const Lever& lever);

/// The same within a sentence.
std::string subject_of(const Lever& lever);
/// With its unit.
std::string format_value(const Lever& lever, double value);

struct DemandWords {
    const char* subject;
    const char* unit;
    const char* axis;
};
/// For a lever on the amount of work.
DemandWords demand_words(const Lever& lever);

std::string sentence_for(const Crossover& crossover);
/// Lasting crossings, then those that are undone, then what changes nothing. Without fleets, the weight that would.
Strings crossover_sentences(const StudyResults& results);
/// The first three.
Strings leading_crossover_sentences(const StudyResults& results);

} // namespace ridgepoint
