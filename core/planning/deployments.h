// Sizes each chip on each shape of unit once, however many prices are then tried on it.
#pragma once

#include "core/workloads/deployment.h"
#include "core/workloads/workload.h"

#include <map>
#include <memory>

namespace ridgepoint {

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

} // namespace ridgepoint
