#include "core/study/findings.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/study/verdict.h"

namespace ridgepoint {
namespace {

/// The wizard reasons from the kind of work and the ranking from figures, so the reader must hear when they differ.
void set_against_advice(const Findings& findings, Recommendation& recommendation) {
    const Advice& advice = *findings.advice;
    if (!findings.advised() || !advice.conflicts.empty() || !recommendation.leader) {
        return;
    }
    const bool training = findings.study.workload.kind == WorkKind::training;
    const StageAdvice& stage = training ? advice.stages.front() : advice.main();
    const ChipClass& advised = *stage.chip_class;
    if (recommendation.leader->class_id() != advised.id) {
        recommendation.summary +=
            say(" The Advisor points to {}, such as {}, for the kind of work; the figures favour {}.", advised.noun,
                stage.picks.front().chip->short_name, findings.catalog().class_of(*recommendation.leader).noun);
    }
    if (advice.stages.size() > 1 && !training) {
        const Chips trainers = mapped(advice.stages.front().picks, &Pick::chip);
        recommendation.summary += say(" For training, the Advisor names {}.", listed(short_names(trainers), "or"));
        // Falling short of the serving stage's constraints is no fault in a chip that is there to train.
        for (const Scorecard& card : findings.ranking) {
            if (contains(trainers, card.chip) && !card.standing.may_lead()) {
                std::erase_if(recommendation.caveats, [&](const std::string& caveat) {
                    return caveat.starts_with(card.chip->short_name + " ");
                });
                recommendation.caveats.push_back(card.chip->short_name +
                                                 phrase(" is listed for training, and is not ranked for serving."));
            }
        }
    }
}

} // namespace

std::optional<int> Findings::colour_of(const Chip& chip) const {
    const Shortlisted* entry = with_id(study.shortlist, chip.id);
    return entry ? std::optional(entry->colour) : std::nullopt;
}

void Evaluator::size(Findings& findings) const {
    if (findings.survey) {
        findings.fleets = findings.survey->fleets;
    } else if (findings.study.workload.kind != WorkKind::none) {
        Chips chips = findings.shortlist;
        append(chips, advice_->shortlist);
        findings.fleets = std::make_shared<Fleets>(size_fleets(knowledge_->estimator, findings.study.workload, chips));
    }
}

void Evaluator::cost(Findings& findings) {
    if (!appraisal_ || appraisal_->fleets() != findings.fleets || !appraisal_->study().costs_like(findings.study)) {
        const auto fresh = std::make_shared<Appraisal>(*knowledge_, findings.study, findings.fleets);
        simulate(fresh->context(), knowledge_->estimator, fresh->decision);
        appraisal_ = fresh;
    }
    findings.costed = findings.appraisal = appraisal_;
    if (findings.has_fleets && !findings.shortlist.empty()) {
        findings.cost_verdict =
            verdict_on(*findings.appraisal, findings.survey ? &findings.survey->sensitivity : nullptr);
        set_against_advice(findings, findings.cost_verdict);
        return;
    }
    Study singles = findings.study;
    for (const Chip* chip : findings.shortlist) {
        singles.costs.quotes[chip->id].count = 1;
    }
    findings.costed = std::make_shared<Appraisal>(*knowledge_, singles, findings.fleets);
    findings.cost_verdict = {
        .headline = findings.shortlist.empty() ? phrase("Shortlist some chips to cost them")
                                               : phrase("What one of each chip costs"),
        .summary =
            phrase("One chip of each does not do equal work. Describe a workload, or type in fleets, to rank them.")};
}

void Evaluator::lay_over(const Shared<OwnData>& own) {
    if (own != own_) {
        advice_.reset();
        appraisal_.reset();
        survey_.reset();
        knowledge_ = with_own(shipped_, *own);
    }
    own_ = own;
}

bool Evaluator::survey_serves(const Study& study) const {
    return survey_ && survey_->knowledge == knowledge_ && survey_->serves(study);
}

Findings Evaluator::evaluate(const Study& study) {
    lay_over(study.own);
    if (study.has_fleets() && !survey_serves(study)) {
        keep(std::make_shared<Survey>(survey_of(knowledge_, study)));
    }
    return evaluate_quickly(study);
}

Findings Evaluator::evaluate_quickly(const Study& study) {
    lay_over(study.own);
    if (!advice_ || advised_answers_ != study.answers) {
        advice_ = std::make_shared<Advice>(advise(*knowledge_, study.answers));
        advised_answers_ = study.answers;
    }
    Findings findings{.knowledge = knowledge_, .study = study, .advice = advice_};
    findings.shortlist = shortlist_of(knowledge_->catalog, study);
    findings.has_fleets = study.has_fleets();
    findings.survey = findings.has_fleets && survey_serves(study) ? survey_ : nullptr;
    size(findings);
    cost(findings);
    if (findings.fleets) {
        findings.fleet_ranking = rank_fleets(findings.context(), study.priorities.requirements, findings.shortlist);
        findings.choice = recommend_fleet(findings.context(), knowledge_->estimator, findings.fleet_ranking);
        set_against_advice(findings, findings.choice);
    }
    findings.ranking = rank_chips(findings.context(), knowledge_->scoring, study.priorities, findings.shortlist);
    findings.recommendation = recommend(findings.context(), knowledge_->scoring, findings.ranking);
    if (const Preset* preset = knowledge_->scoring.preset_with(study.priorities.weights);
        preset && !preset->caveat.empty() && study.basis.precision == preset->precision) {
        findings.recommendation.caveats.insert(findings.recommendation.caveats.begin(), preset->caveat);
    }
    set_against_advice(findings, findings.recommendation);
    return findings;
}

} // namespace ridgepoint
