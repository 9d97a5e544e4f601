// Everything that follows from a study. Pages, reports and commands read this and compute nothing themselves.
#pragma once

#include "core/study/survey.h"

namespace ridgepoint {

struct Findings {
    SharedKnowledge knowledge;
    Study study;
    Chips shortlist; ///< In the study's order.
    std::shared_ptr<const Advice> advice;
    std::vector<Scorecard> ranking;
    Recommendation recommendation; ///< By score.

    /// For the shortlist and the Advisor's chips, or for the whole catalog once the survey is in. Null without a
    /// workload.
    std::shared_ptr<const Fleets> fleets;
    std::vector<RankedFleet> fleet_ranking;
    Recommendation choice; ///< By the hourly price of doing the workload.

    bool has_fleets = false;
    std::shared_ptr<const Appraisal> appraisal;
    /// The same, or in a study with no fleets, that of one chip of each.
    std::shared_ptr<const Appraisal> costed;
    Recommendation cost_verdict;          ///< By the whole cost.
    std::shared_ptr<const Survey> survey; ///< Null without fleets, and until it arrives.

    /// What the study as a whole recommends: the whole cost decides where there are fleets.
    const Recommendation& verdict() const { return has_fleets && !shortlist.empty() ? cost_verdict : recommendation; }
    bool awaits_survey() const { return has_fleets && !survey; }

    const Catalog& catalog() const { return knowledge->catalog; }
    Context context() const {
        return {knowledge->catalog, knowledge->metrics, study.basis, fleets.get(), &appraisal->costing()};
    }
    /// Whether the user has answered any of the wizard's questions.
    bool advised() const { return !study.answers.empty(); }
    /// Nothing for a chip that is not shortlisted.
    std::optional<int> colour_of(const Chip& chip) const;
};

/// Runs the stages in turn. Each remembers its last inputs, so that moving a weight does not redo the rest.
class Evaluator {
public:
    explicit Evaluator(const SharedKnowledge& shipped) : shipped_(shipped), knowledge_(shipped) {}

    const SharedKnowledge& shipped() const { return shipped_; }

    /// Every stage, however long it takes.
    Findings evaluate(const Study& study);
    /// Leaves out the survey, unless the one last given to `keep` still serves.
    Findings evaluate_quickly(const Study& study);
    void keep(std::shared_ptr<const Survey> survey) { survey_ = std::move(survey); }

private:
    void size(Findings& findings) const;
    void cost(Findings& findings);

    void lay_over(const Shared<OwnData>& own);
    bool survey_serves(const Study& study) const;

    SharedKnowledge shipped_;
    Shared<OwnData> own_;
    SharedKnowledge knowledge_; ///< With `own_`.
    Answers advised_answers_;
    std::shared_ptr<const Advice> advice_;
    std::shared_ptr<const Appraisal> appraisal_;
    std::shared_ptr<const Survey> survey_;
};

} // namespace ridgepoint
