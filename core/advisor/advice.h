// The Advisor's result: a class for each stage, the reasons, and chips that can be had today.
#pragma once

#include "core/advisor/stage_plan.h"

namespace ridgepoint {

struct Pick {
    const Chip* chip = nullptr;
    std::string role; ///< Why it is on the list: "Best GPU", "For contrast".
    Range score;
    Strings unverified;
};

struct StageAdvice {
    StagePlan plan;
    const Rule* rule = nullptr;
    const ChipClass* chip_class = nullptr;
    std::vector<Pick> picks;
    std::vector<Reason> why_not;
};

struct Advice {
    /// Training before serving. The last is the one that the advice is named for.
    std::vector<StageAdvice> stages;
    std::string headline;
    Strings reasons;
    Strings warnings;
    /// Each names the answers that cannot hold together. With any, there is no shortlist.
    Strings conflicts;
    /// False when the answers contradict each other outright, so that no class can be advised.
    bool has_class = true;
    Chips shortlist;

    const StageAdvice& main() const { return stages.back(); }
};

Advice advise(const AdvisorData& data, const Answers& answers);

} // namespace ridgepoint
