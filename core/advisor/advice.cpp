#include "core/advisor/advice.h"

#include "core/advisor/shortlisting.h"
#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

std::string named_answers(const Answers& answers, const Strings& keys) {
    return listed(mapped(keys, [&](const std::string& key) { return key + "=" + answers.at(key); }));
}

Strings declared_conflicts(const Wizard& wizard, const StagePlan& plan) {
    Strings messages;
    for (const Remark& conflict : wizard.conflicts) {
        if (const Condition::Clause* clause = conflict.when.first_that_holds(plan.answers)) {
            Strings keys = mapped(wizard.questions, &Question::id);
            std::erase_if(keys, [&](const std::string& key) { return !clause->contains(key); });
            messages.push_back(say("The answers {} conflict. {}", named_answers(plan.answers, keys), conflict.text));
        }
    }
    return messages;
}

/// Names a smallest set of answers that together leave no chip, by dropping each answer that is not needed for that.
std::string unmet_answers(const AdvisorData& data, const StagePlan& plan) {
    Answers answers = plan.answers;
    Strings needed;
    for (const Question& question : data.wizard.questions) {
        Answers without = answers;
        without[question.id] = question.options.front().id;
        if (without == answers) {
            continue;
        }
        if (candidates_for(data, plan_stage(data, plan.stage, without)).empty()) {
            answers = without;
        } else {
            needed.push_back(question.id);
        }
    }
    return say("The answers {} conflict: no chip that can be had today meets them together. Change one of them.",
               named_answers(answers, needed));
}

std::vector<Reason> why_not_others(const AdvisorData& data, const StagePlan& plan, const ChipClass& advised) {
    std::vector<Reason> reasons;
    for (const ChipClass& other : data.planning.catalog.classes) {
        const Remark* remark = first_where(data.wizard.why_not, [&](const Remark& entry) {
            return entry.class_id == other.id && entry.when.holds(plan.answers);
        });
        if (&other != &advised && remark) {
            reasons.push_back({other.label, remark->text});
        }
    }
    return reasons;
}

void warn_about_picks(const Catalog& catalog, const StageAdvice& stage, Strings& warnings) {
    const Framework* framework = with_id(catalog.frameworks, stage.plan.priorities.requirements.framework);
    std::map<std::string, Strings> by_route;
    std::map<std::string, Strings> by_doubt;
    for (const Pick& pick : stage.picks) {
        const Support* support = framework ? catalog.support(*pick.chip, framework->id) : nullptr;
        if (support && support->level != SupportLevel::native) {
            const char* how = support->level == SupportLevel::plugin ? phrase("through a plug-in") : phrase("in part");
            by_route[fmt::format("{} ({})", how, support->via)].push_back(pick.chip->short_name);
        }
        if (!pick.unverified.empty()) {
            by_doubt[listed(pick.unverified)].push_back(pick.chip->short_name);
        }
    }
    for (const auto& [route, names] : by_route) {
        add_once(warnings,
                 say("Plan for migration work: {} runs on {} only {}.", framework->label, listed(names), route));
    }
    for (const auto& [doubt, names] : by_doubt) {
        add_once(warnings,
                 say("Unverified: {}{} {}.", names.size() > 1 ? phrase("each of ") : "", listed(names), doubt));
    }
}

void add_stage(const AdvisorData& data, const StagePlan& plan, bool two_stages, Advice& advice) {
    const Wizard& wizard = data.wizard;
    const Rule& rule = wizard.rules.at(plan.rule);
    const ChipClass& chip_class = *with_id(data.planning.catalog.classes, rule.class_id);
    StageAdvice& stage = advice.stages.emplace_back(StageAdvice{
        .plan = plan, .rule = &rule, .chip_class = &chip_class, .why_not = why_not_others(data, plan, chip_class)});
    if (const Strings declared = declared_conflicts(wizard, plan); !declared.empty()) {
        append(advice.conflicts, declared);
        advice.has_class = false;
        return;
    }
    const std::string prefix = two_stages ? label_of(plan.stage) + ": " : "";
    advice.reasons.push_back(prefix + rule.reason);
    if (!plan.runner_up.empty()) {
        advice.reasons.push_back(say("{}The runner-up is {}, which suits your cloud or framework.", prefix,
                                     with_id(data.planning.catalog.classes, plan.runner_up)->noun));
    }
    const std::vector<Scorecard> candidates = candidates_for(data, plan);
    if (candidates.empty()) {
        add_once(advice.conflicts, unmet_answers(data, plan));
        return;
    }
    stage.picks = pick_chips(data, plan, candidates, wizard.shortlist_size - (two_stages ? 1 : 0),
                             !two_stages || plan.stage == Stage::serving);
    if (!is_advised(rule, *stage.picks.front().chip)) {
        const std::string notice =
            say("{}No {} that can be had today meets your answers, so the shortlist holds the next best.", prefix,
                rule.outcome);
        advice.reasons.push_back(notice);
    }
    for (const std::string& warning : plan.warnings) {
        add_once(advice.warnings, warning);
    }
    warn_about_picks(data.planning.catalog, stage, advice.warnings);
}

std::string noun_of(const StageAdvice& stage) {
    return stage.rule->vendor.empty() ? stage.chip_class->noun : say("{}'s own chips", stage.rule->vendor);
}

std::string headline_of(const Advice& advice) {
    if (!advice.conflicts.empty()) {
        return phrase("Some of your answers conflict");
    }
    const std::string last = noun_of(advice.main());
    if (advice.stages.size() == 1) {
        return say("{} on {}", advice.main().plan.stage == Stage::training ? phrase("Train") : phrase("Serve"), last);
    }
    const std::string first = noun_of(advice.stages.front());
    return first == last ? say("Train and serve on {}", last) : say("Train on {}, then serve on {}", first, last);
}

} // namespace

Advice advise(const AdvisorData& data, const Answers& answers) {
    Advice advice;
    const std::vector<StagePlan> plans = plan_stages(data, answers);
    for (const StagePlan& plan : plans) {
        add_stage(data, plan, plans.size() > 1, advice);
    }
    advice.headline = headline_of(advice);
    if (!advice.conflicts.empty()) {
        advice.reasons = advice.conflicts;
        return advice;
    }
    for (std::size_t index = advice.stages.size(); index-- > 0;) {
        for (const Pick& pick : advice.stages[index].picks) {
            add_once(advice.shortlist, pick.chip);
        }
    }
    return advice;
}

} // namespace ridgepoint
