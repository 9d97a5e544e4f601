// Finds the options that one chip, or the hosted APIs, give for a workload.
#pragma once

#include "core/planning/cost_model.h"
#include "core/planning/option.h"

namespace ridgepoint {

/// Sizes each chip on each shape of unit once, however many prices are then tried on it.
class Deployments {
public:
    /// The workload, if there is one, must outlive this.
    Deployments(const Estimator& estimator, const Workload* workload, Detail detail)
        : estimator_(&estimator), workload_(workload), detail_(detail) {}

    /// Sizing several shapes at once is faster than sizing them in turn.
    void prepare(const Chip& chip, const std::vector<UnitShape>& shapes);
    /// Null without a workload. A training run on a `typed` count takes as long as it takes.
    std::shared_ptr<const Deployment> on(const Chip& chip, UnitShape shape, std::optional<double> typed = {});
    /// In units of any size, for a chip that cannot be had in any that suits.
    std::shared_ptr<const Deployment> smallest(const Chip& chip, std::optional<double> typed);

private:
    const Estimator* estimator_;
    const Workload* workload_;
    Detail detail_;
    /// By chip, shape and the typed chips of a training run.
    std::map<std::tuple<const Chip*, UnitShape, double>, std::shared_ptr<const Deployment>> known_;
};

/// A what-if: all of one contender's prices for one way of paying, times a factor.
struct Repricing {
    const Chip* contender = nullptr;
    Way way = Way::buy;
    double factor = 1;
    std::string provider; ///< Of an API.
};

/// In every way of paying, allowed or not, with the cheapest region of each kind of instance. A chip that has none
/// gets one without a price, which says why.
std::vector<Option> options_on(const CostModel& model, const Chip& chip, Deployments& deployments,
                               const Repricing& repricing = {});

std::vector<Option> hosted_options(const CostModel& model, const Repricing& repricing = {});

} // namespace ridgepoint
