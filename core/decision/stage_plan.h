// What the wizard's answers mean for one stage, training or serving, before any chip is looked at.
#pragma once

#include "core/base/translation.h"
#include "core/decision/knowledge.h"

namespace ridgepoint {

enum class Stage { training, serving };
constexpr auto names_of(Stage /*tag*/) {
    return std::to_array<Named<Stage>>(
        {{Stage::training, "training", Phrase("Training")}, {Stage::serving, "serving", Phrase("Serving")}});
}

struct StagePlan {
    Stage stage = Stage::serving;
    Answers answers; ///< Complete, as this stage sees them.
    std::size_t rule = 0;
    std::vector<std::size_t> skipped_rules;
    std::string runner_up; ///< A class id, or empty.
    Basis basis;
    Priorities priorities;
    Strings warnings;
};

/// One plan, or training then serving for task=both.
std::vector<StagePlan> plan_stages(const Knowledge& knowledge, const Answers& answers);

/// `answers` must be complete and name one stage's task.
StagePlan plan_stage(const Knowledge& knowledge, Stage stage, Answers answers);

} // namespace ridgepoint
