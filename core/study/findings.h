// Everything that follows from a study. Pages, reports and commands read this and compute nothing themselves.
#pragma once

#include "core/study/study.h"

namespace ridgepoint {

struct Findings {
    SharedKnowledge knowledge;
    Study study;
    Chips shortlist; ///< In the study's order.
    std::shared_ptr<const Advice> advice;
    std::vector<Scorecard> ranking;
    Recommendation recommendation;

    const Catalog& catalog() const { return knowledge->catalog; }
    Context context() const { return {knowledge->catalog, knowledge->metrics, study.basis}; }
    /// Whether the user has answered any of the wizard's questions.
    bool advised() const { return !study.answers.empty(); }
    /// Nothing for a chip that is not shortlisted.
    std::optional<int> colour_of(const Chip& chip) const;
};

/// Runs the stages in turn. Each remembers its last inputs, so that moving a weight does not redo the rest.
class Evaluator {
public:
    explicit Evaluator(SharedKnowledge knowledge) : knowledge_(std::move(knowledge)) {}

    Findings evaluate(const Study& study);

private:
    SharedKnowledge knowledge_;
    Answers advised_answers_;
    std::shared_ptr<const Advice> advice_;
};

} // namespace ridgepoint
