#include "core/study/findings.h"

#include "core/base/lookup.h"

namespace ridgepoint {
namespace {

/// The wizard reasons from the kind of work and the scores from figures, so the reader must hear when they differ.
void note_disagreement(Findings& findings) {
    const Advice& advice = *findings.advice;
    const Chip* leader = findings.recommendation.leader;
    if (!findings.advised() || !advice.conflicts.empty() || !leader ||
        leader->class_id() == advice.main().chip_class->id) {
        return;
    }
    const ChipClass& advised = *advice.main().chip_class;
    const Scorecard* best =
        first_where(findings.ranking, [&](const Scorecard& card) { return card.chip->class_id() == advised.id; });
    std::string note = fmt::format("The Advisor points to {}, but the figures favour {}.", advised.noun,
                                   findings.catalog().class_of(*leader).noun);
    if (best) {
        note += fmt::format(" {} scores {}.", best->chip->short_name, format_score(best->score));
    }
    Strings& caveats = findings.recommendation.caveats;
    caveats.insert(caveats.begin(), note);
}

} // namespace

std::optional<int> Findings::colour_of(const Chip& chip) const {
    const Shortlisted* entry = with_id(study.shortlist, chip.id);
    return entry ? std::optional(entry->colour) : std::nullopt;
}

Findings Evaluator::evaluate(const Study& study) {
    if (!advice_ || advised_answers_ != study.answers) {
        advice_ = std::make_shared<Advice>(advise(*knowledge_, study.answers));
        advised_answers_ = study.answers;
    }
    Findings findings{.knowledge = knowledge_, .study = study, .advice = advice_};
    findings.shortlist =
        mapped(study.shortlist, [&](const Shortlisted& entry) { return knowledge_->catalog.chip(entry.id); });
    findings.ranking = rank_chips(findings.context(), knowledge_->scoring, study.priorities, findings.shortlist);
    findings.recommendation = recommend(findings.context(), knowledge_->scoring, findings.ranking);
    note_disagreement(findings);
    return findings;
}

} // namespace ridgepoint
