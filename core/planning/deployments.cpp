#include "core/planning/deployments.h"

namespace ridgepoint {

void Deployments::prepare(const Chip& chip, const std::vector<UnitShape>& shapes) {
    std::vector<UnitShape> wanted = shapes;
    std::erase_if(wanted, [&](UnitShape shape) { return known_.contains({&chip, shape, 0}); });
    if (workload_ && !wanted.empty()) {
        std::vector<Deployment> sized = deploy(*estimator_, *workload_, chip, wanted, detail_);
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            known_[{&chip, wanted[index], 0}] = std::make_shared<const Deployment>(std::move(sized[index]));
        }
    }
}

std::shared_ptr<const Deployment> Deployments::on(const Chip& chip, UnitShape shape, std::optional<double> typed) {
    if (!workload_) {
        return nullptr;
    }
    if (const auto* training = workload_->as<Training>(); training && typed) {
        auto& known = known_[{&chip, shape, *typed}];
        known =
            known ? known : std::make_shared<const Deployment>(train_on(*estimator_, *training, chip, *typed, shape));
        return known;
    }
    prepare(chip, {shape});
    return known_.at({&chip, shape, 0});
}

std::shared_ptr<const Deployment> Deployments::smallest(const Chip& chip, std::optional<double> typed) {
    if (!workload_) {
        return nullptr;
    }
    auto& known = known_[{&chip, UnitShape{.chips = 0}, typed.value_or(0)}];
    if (!known) {
        const auto* training = workload_->as<Training>();
        known = std::make_shared<const Deployment>(training && typed
                                                       ? train_on(*estimator_, *training, chip, *typed)
                                                       : smallest_deployment(*estimator_, *workload_, chip, detail_));
    }
    return known;
}

} // namespace ridgepoint
