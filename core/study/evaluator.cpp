#include "core/study/evaluator.h"

namespace ridgepoint {
namespace {

/// With no chips for a study that awaits its plan. For one that has nothing to plan, it prices each chip's smallest
/// unit: those do not do equal work, so none is recommended.
Plan stand_in_for(const Study& study, PlanTerms terms, const ReferenceData& reference) {
    if (study.is_ranked()) {
        terms.chips.clear();
    }
    for (const std::string& id : terms.chips) {
        terms.fleets.chips[id] = 1;
    }
    Plan plan = bare_plan_for(terms.inputs(reference));
    std::ranges::for_each(plan.workloads, &WorkloadPlan::recommend_nothing);
    return plan;
}

} // namespace

void Evaluator::prepare(const Study& study, PlanTerms terms) {
    if (study.own != own_ || study.prices != prices_) {
        advice_.reset();
        reference_ = with_own(shipped_, *study.own, *study.prices);
    }
    own_ = study.own;
    prices_ = study.prices;
    if (!background_ || background_->reference != reference_ || background_->terms != terms) {
        background_ = std::make_shared<const BackgroundResults>(BackgroundResults{reference_, std::move(terms)});
        stand_in_.reset();
    }
}

void Evaluator::advance(const Study& study, const std::stop_token& stop) {
    background_ = std::make_shared<const BackgroundResults>(advanced(*background_, study, stop));
}

void Evaluator::keep(std::shared_ptr<const BackgroundResults> background) {
    if (background_ && background->reference == reference_ && background->terms == background_->terms) {
        background_ = std::move(background);
    }
}

StudyResults Evaluator::evaluate(const Study& study, Readiness wanted, const std::stop_token& stop) {
    prepare(study, study.terms());
    while (study.is_ranked() && background_->readiness_for(study) < wanted) {
        advance(study, stop);
    }
    return results_of(study);
}

StudyResults Evaluator::evaluate_quickly(const Study& study) {
    const Procurement& terms = study.procurement;
    const bool weighs_schedules =
        study.load().growth_per_year != 1 || terms.upfront_budget_usd || terms.yearly_budget_usd;
    const bool is_quick = study.workloads.size() <= 1 && !study.shortlist.empty() && !weighs_schedules;
    return evaluate(study, is_quick ? Readiness::plan : Readiness::nothing);
}

StudyResults Evaluator::evaluate_over(const Study& study, const Strings& chip_ids) {
    PlanTerms terms = study.terms();
    terms.chips = chip_ids;
    prepare(study, std::move(terms));
    if (study.is_ranked() && !background_->plan) {
        advance(study);
    }
    return results_of(study);
}

StudyResults Evaluator::results_of(const Study& study) {
    if (!advice_ || advised_answers_ != study.answers) {
        advice_ = std::make_shared<Advice>(advise(reference_->advisor(), study.answers));
        advised_answers_ = study.answers;
    }
    if (!background_->plan && !stand_in_) {
        stand_in_ = std::make_shared<const Plan>(stand_in_for(study, background_->terms, *reference_));
    }
    StudyResults results{
        .reference = reference_,
        .study = study,
        .shortlist =
            mapped(study.shortlist, [&](const Shortlisted& entry) { return reference_->catalog.chip(entry.id); }),
        .advice = advice_,
        .plan = background_->plan ? background_->plan : stand_in_,
        .background = background_,
        .readiness = study.is_ranked() ? background_->readiness_for(study) : Readiness::everything};
    results.scores = rank_chips(results.context(), reference_->scoring, study.priorities, results.shortlist);
    results.score_lead = lead_in(reference_->scoring, results.scores);
    return results;
}

} // namespace ridgepoint
