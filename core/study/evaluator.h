// Runs the stages in turn. Each remembers its last inputs, so that moving a weight does not redo the rest.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

class Evaluator {
public:
    explicit Evaluator(const SharedReference& shipped) : shipped_(shipped), reference_(shipped) {}

    const SharedReference& shipped() const { return shipped_; }
    /// Every stage, however long it takes.
    StudyResults evaluate(const Study& study);
    /// With all that the recommendation needs, but without the what-ifs.
    StudyResults evaluate_answer(const Study& study, const std::stop_token& stop = {});
    /// Leaves out the background results, unless those last given to `keep` still serve.
    StudyResults evaluate_quickly(const Study& study);
    /// The same, with any number of chips ranked in place of the shortlist. A plan takes no notice of them.
    StudyResults evaluate_over(const Study& study, const Strings& chip_ids);
    void keep(std::shared_ptr<const BackgroundResults> background) { background_ = std::move(background); }

private:
    std::shared_ptr<const Ranking> ranking_for(RankingTerms terms, bool is_ranked);
    void lay_over(const Study& study);
    bool background_serves(const Study& study) const;

    SharedReference shipped_;
    Shared<UserData> own_;
    Shared<PriceUpdates> prices_;
    SharedReference reference_; ///< With those two.
    Answers advised_answers_;
    std::shared_ptr<const Advice> advice_;
    std::pair<RankingTerms, bool> ranked_; ///< The terms of `ranking_`, and whether they were ranked.
    std::shared_ptr<const Ranking> ranking_;
    std::shared_ptr<const BackgroundResults> background_;
};

} // namespace ridgepoint
