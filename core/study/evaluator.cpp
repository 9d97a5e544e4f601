#include "core/study/evaluator.h"

namespace ridgepoint {
namespace {

/// The smallest units of different chips do not do equal work, so none leads.
Ranking price_smallest_units(RankingTerms terms, const ReferenceData& reference) {
    for (const std::string& id : terms.chips) {
        terms.procurement.quotes[id].count = 1;
    }
    Ranking ranking = rank(terms.inputs(reference));
    ranking.leader = ranking.runner_up = ranking.nearest = nullptr;
    ranking.too_close = false;
    return ranking;
}

} // namespace

std::shared_ptr<const Ranking> Evaluator::ranking_for(RankingTerms terms, bool is_ranked) {
    if (!ranking_ || ranked_.first != terms || ranked_.second != is_ranked) {
        ranking_ = std::make_shared<const Ranking>(is_ranked ? rank(terms.inputs(*reference_))
                                                             : price_smallest_units(terms, *reference_));
        ranked_ = {std::move(terms), is_ranked};
    }
    return ranking_;
}

void Evaluator::lay_over(const Study& study) {
    if (study.own != own_ || study.prices != prices_) {
        advice_.reset();
        ranking_.reset();
        background_.reset();
        reference_ = with_own(shipped_, *study.own, *study.prices);
    }
    own_ = study.own;
    prices_ = study.prices;
}

bool Evaluator::background_serves(const Study& study) const {
    return background_ && background_->reference == reference_ && background_->serves(study);
}

StudyResults Evaluator::evaluate(const Study& study) {
    if (evaluate_answer(study).awaits_background()) {
        keep(std::make_shared<BackgroundResults>(with_what_ifs(*background_, study)));
    }
    return evaluate_quickly(study);
}

StudyResults Evaluator::evaluate_answer(const Study& study, const std::stop_token& stop) {
    lay_over(study);
    if (study.is_ranked() && !background_serves(study)) {
        keep(std::make_shared<BackgroundResults>(search_market(reference_, study, stop)));
    }
    return evaluate_quickly(study);
}

StudyResults Evaluator::evaluate_quickly(const Study& study) {
    return evaluate_over(study, mapped(study.shortlist, &Shortlisted::id));
}

StudyResults Evaluator::evaluate_over(const Study& study, const Strings& chip_ids) {
    lay_over(study);
    if (!advice_ || advised_answers_ != study.answers) {
        advice_ = std::make_shared<Advice>(advise(reference_->advisor(), study.answers));
        advised_answers_ = study.answers;
    }
    StudyResults results{
        .reference = reference_,
        .study = study,
        .shortlist =
            mapped(study.shortlist, [&](const Shortlisted& entry) { return reference_->catalog.chip(entry.id); }),
        .advice = advice_,
        .has_fleets = study.has_fleets()};
    results.background = results.ranked() && background_serves(study) ? background_ : nullptr;

    RankingTerms terms = study.terms();
    terms.chips = chip_ids;
    if (const Plan* plan = results.plan()) {
        results.ranking = {results.background->plan, &plan->workloads[study.shown].ranking};
    } else if (study.is_planned()) {
        // Nothing is ranked until the plan arrives.
        terms.chips.clear();
        terms.workloads = {*study.workload()};
        results.ranking = ranking_for(std::move(terms), true);
    } else if (chip_ids.empty() && results.market()) {
        results.ranking = results.background->market;
    } else {
        results.ranking = ranking_for(std::move(terms), results.ranked());
    }
    results.scores = rank_chips(results.context(), reference_->scoring, study.priorities, results.shortlist);
    results.score_lead = lead_in(reference_->scoring, results.scores);
    return results;
}

} // namespace ridgepoint
