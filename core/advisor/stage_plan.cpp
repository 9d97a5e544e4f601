#include "core/advisor/stage_plan.h"

#include "core/base/lookup.h"

namespace ridgepoint {
namespace {

void choose_rule(const Wizard& wizard, StagePlan& plan) {
    for (;; ++plan.rule) {
        const Rule& rule = wizard.rules.at(plan.rule);
        if (rule.unless.holds(plan.answers)) {
            plan.skipped_rules.push_back(plan.rule);
        } else if (rule.when.holds(plan.answers)) {
            plan.runner_up = rule.runner_up_when.holds(plan.answers) ? rule.runner_up : "";
            return;
        }
    }
}

void apply_effects(const AdvisorData& data, StagePlan& plan) {
    std::vector<const Effect*> effects;
    const Preset* preset = &data.scoring.presets.front();
    for (const Effect& effect : data.wizard.effects) {
        if (effect.when.holds(plan.answers)) {
            effects.push_back(&effect);
            preset = effect.preset.empty() ? preset : with_id(data.scoring.presets, effect.preset);
        }
    }
    Basis& basis = plan.basis;
    Procurement& procurement = plan.procurement;
    basis = {.precision = preset->precision};
    procurement.segments = preset->segments;
    plan.priorities.weights = preset->weights;
    for (const Effect* effect : effects) {
        basis.precision = effect->precision.value_or(basis.precision);
        procurement.ways = effect->ways.empty() ? procurement.ways : effect->ways;
        procurement.providers = effect->providers.empty() ? procurement.providers : effect->providers;
        procurement.segments = effect->segments.empty() ? procurement.segments : effect->segments;
        plan.priorities.requirements = merged(plan.priorities.requirements, effect->require);
        for (auto& [criterion, weight] : plan.priorities.weights) {
            weight = std::min(weight + effect->boost.at(criterion), weight_range.high);
        }
        if (!effect->warning.empty()) {
            plan.warnings.push_back(effect->warning);
        }
    }
}

} // namespace

StagePlan plan_stage(const AdvisorData& data, Stage stage, Answers answers) {
    StagePlan plan{.stage = stage, .answers = std::move(answers)};
    choose_rule(data.wizard, plan);
    apply_effects(data, plan);
    return plan;
}

std::vector<StagePlan> plan_stages(const AdvisorData& data, const Answers& answers) {
    const Wizard& wizard = data.wizard;
    Answers all = wizard.completed(answers);
    if (const std::string task = all.at("task"); task != "both") {
        return {plan_stage(data, task == "training" ? Stage::training : Stage::serving, all)};
    }
    Answers training = all;
    training["task"] = "training";
    for (const auto& [key, values] : wizard.serving_only) {
        if (contains(values, training.at(key))) {
            training[key] = with_id(wizard.questions, key)->options.front().id;
        }
    }
    all["task"] = "inference";
    return {plan_stage(data, Stage::training, training), plan_stage(data, Stage::serving, all)};
}

} // namespace ridgepoint
