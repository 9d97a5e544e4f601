#include "core/study/appraisal.h"

#include "core/base/lookup.h"

namespace ridgepoint {

Appraisal::Appraisal(const Knowledge& knowledge, Study study, std::shared_ptr<const Fleets> sized)
    : knowledge_(knowledge), study_(std::move(study)), fleets_(std::move(sized)),
      costing_(knowledge.catalog, knowledge.costs, study_.costs, study_.basis.prices, study_.workload) {
    const Chips chips = shortlist_of(knowledge.catalog, study_);
    if (!fleets_ && study_.workload.kind != WorkKind::none) {
        fleets_ = std::make_shared<Fleets>(size_fleets(knowledge.estimator, study_.workload, chips));
    }
    decision = decide(context(), study_.priorities.requirements, chips);
}

Chips shortlist_of(const Catalog& catalog, const Study& study) {
    return mapped(study.shortlist, [&](const Shortlisted& entry) { return catalog.chip(entry.id); });
}

} // namespace ridgepoint
