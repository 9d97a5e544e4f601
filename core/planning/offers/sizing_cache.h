// Sizes one workload on each chip and shape of unit once, however many prices and loads are then tried.
#pragma once

#include "core/planning/offers/capacity_curve.h"

namespace ridgepoint {

/// Some of a workload's configurations on one shape of unit.
class Sizing {
public:
    /// There must be at least one.
    Sizing(std::vector<Configuration> configurations, int unit_chips);

    const CapacityCurve& curve() const { return curve_; }
    /// The one that does the most for each unit.
    const Configuration& best() const { return configurations_[best_]; }
    bool spans_units() const { return spans_units_; }
    /// The simplest that carries that load on so many units, or else the one that needs the fewest.
    std::shared_ptr<const Deployment> deployment(double load, double units) const;

private:
    std::vector<Configuration> configurations_;
    int unit_chips_;
    CapacityCurve curve_;
    std::size_t best_ = 0;
    bool spans_units_ = false;
    mutable std::map<std::pair<const Configuration*, double>, std::shared_ptr<const Deployment>> deployments_;
};

struct SizingRequest {
    const Chip* chip = nullptr;
    UnitShape shape;
    double confidence = central_estimate;
    double heaviest = 1; ///< As for `Sizer::configurations`.
    bool measured_only = false;
    bool within_units = false; ///< Without those that would need a cluster fabric.

    auto operator<=>(const SizingRequest&) const = default;
};

class SizingCache {
public:
    SizingCache(const Estimator& estimator, Workload workload)
        : estimator_(estimator), workload_(std::move(workload)) {}

    const Workload& workload() const { return workload_; }
    Sizer& sizer(const Chip& chip);
    /// Null where there is no configuration. It lives as long as this does.
    const Sizing* find(const SizingRequest& request);
    /// A training run on so many units, however long it takes.
    const Sizing* cluster(const Chip& chip, UnitShape shape, double units, double confidence);

private:
    const Estimator& estimator_;
    Workload workload_;
    std::map<const Chip*, std::unique_ptr<Sizer>> sizers_;
    std::map<SizingRequest, std::optional<Sizing>> sizings_;
    std::map<SizingRequest, std::optional<Sizing>> clusters_;
};

} // namespace ridgepoint
