// Runs the stages in turn. Each remembers its last inputs, so that moving a weight does not redo the rest.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

class Evaluator {
public:
    explicit Evaluator(const SharedReference& shipped) : shipped_(shipped), reference_(shipped) {}

    const SharedReference& shipped() const { return shipped_; }
    /// Up to that stage, however long it takes.
    StudyResults evaluate(const Study& study, Readiness wanted = Readiness::everything,
                          const std::stop_token& stop = {});
    /// With the stages that are already known. One workload on a shortlist, with no growth or budget, is also planned,
    /// which is quick.
    StudyResults evaluate_quickly(const Study& study);
    /// With any number of chips planned in place of the shortlist.
    StudyResults evaluate_over(const Study& study, const Strings& chip_ids);
    /// Takes what a worker has found, if it is still for the study's terms.
    void keep(std::shared_ptr<const BackgroundResults> background);

private:
    void prepare(const Study& study, PlanTerms terms);
    void advance(const Study& study, const std::stop_token& stop = {});
    StudyResults results_of(const Study& study);

    SharedReference shipped_;
    Shared<UserData> own_;
    Shared<PriceUpdates> prices_;
    SharedReference reference_; ///< With those two.
    Answers advised_answers_;
    std::shared_ptr<const Advice> advice_;
    std::shared_ptr<const BackgroundResults> background_;
    SharedPlan stand_in_; ///< Until there is a plan for the same terms, or where none is wanted.
};

} // namespace ridgepoint
