// Where a figure came from, or all that is known about a chip, laid out for reading.
#pragma once

#include "core/report/spec/ink.h"
#include "core/study/study_results.h"

namespace ridgepoint {

struct FigureDetails {
    struct Section {
        std::string heading;
        Strings paragraphs;
        std::vector<Citation> citations;
    };

    std::string subject;
    std::string value;
    std::string badge; ///< "Sourced", "Derived", "Unknown", "Legacy".
    std::vector<Section> sections;
};

/// Nothing for a reference to something that is no longer there.
std::optional<FigureDetails> explain(const StudyResults& results, const FigureRef& ref);

/// "Epoch AI, 2026-07-18".
std::string short_citation(const Source& source);

/// Only http and https links are ever opened or made clickable, because a study can hold any text.
bool is_web_link(std::string_view url);

} // namespace ridgepoint
