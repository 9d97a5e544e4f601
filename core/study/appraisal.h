// A study's fleets and costs, worked out together. It is what every "what if" is asked of.
#pragma once

#include "core/decision/decision.h"
#include "core/study/study.h"

namespace ridgepoint {

/// Its parts refer to one another, so it stays where it is made.
class Appraisal {
public:
    /// Sizes the shortlist unless `sized` is given. Leaves out the simulation.
    Appraisal(const Knowledge& knowledge, Study study, std::shared_ptr<const Fleets> sized = nullptr);
    Appraisal(const Appraisal&) = delete;
    Appraisal& operator=(const Appraisal&) = delete;

    const Study& study() const { return study_; }
    const std::shared_ptr<const Fleets>& fleets() const { return fleets_; }
    const Costing& costing() const { return costing_; }
    Context context() const { return {knowledge_.catalog, knowledge_.metrics, study_.basis, fleets_.get(), &costing_}; }

    Decision decision;

private:
    const Knowledge& knowledge_;
    Study study_;
    std::shared_ptr<const Fleets> fleets_; ///< Null without a workload.
    Costing costing_;
};

Chips shortlist_of(const Catalog& catalog, const Study& study);

} // namespace ridgepoint
