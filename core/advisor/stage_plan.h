// What the wizard's answers mean for one stage, training or serving, before any chip is looked at.
#pragma once

#include "core/advisor/wizard.h"
#include "core/base/translation.h"
#include "core/scoring/scoring.h"

namespace ridgepoint {

/// The reference data that the Advisor reads.
struct AdvisorData {
    PlanningData planning;
    const Metrics& metrics;
    const ScoringRules& scoring;
    const Wizard& wizard;
};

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
    Procurement procurement; ///< Only its ways, providers and segments are set.
    Priorities priorities;
    Strings warnings;
};

/// One plan, or training then serving for task=both.
std::vector<StagePlan> plan_stages(const AdvisorData& data, const Answers& answers);

/// `answers` must be complete and name one stage's task.
StagePlan plan_stage(const AdvisorData& data, Stage stage, Answers answers);

} // namespace ridgepoint
