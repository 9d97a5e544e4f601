#include "core/planning/offers/sizing_cache.h"

namespace ridgepoint {

Sizing::Sizing(std::vector<Configuration> configurations, int unit_chips)
    : configurations_(std::move(configurations)), unit_chips_(unit_chips),
      curve_(mapped(configurations_, &Configuration::pool), unit_chips) {
    for (std::size_t index = configurations_.size(); index-- > 0;) {
        const PackedPool packing(configurations_[index].pool, unit_chips);
        best_ = packing.units_per_load() == curve_.units_per_load() ? index : best_;
        spans_units_ = spans_units_ || packing.spans_units();
    }
}

std::shared_ptr<const Deployment> Sizing::deployment(double load, double units) const {
    const Configuration& chosen = *std::ranges::min_element(configurations_, {}, [&](const Configuration& each) {
        return std::max(PackedPool(each.pool, unit_chips_).units_for(load), units + 1e-9);
    });
    std::shared_ptr<const Deployment>& known = deployments_[{&chosen, load}];
    return known ? known : known = std::make_shared<const Deployment>(chosen.describe(load));
}

Sizer& SizingCache::sizer(const Chip& chip) {
    std::unique_ptr<Sizer>& known = sizers_[&chip];
    return known ? *known : *(known = sizer_for(estimator_, workload_, chip));
}

const Sizing* SizingCache::find(const SizingRequest& request) {
    const auto [known, is_new] = sizings_.try_emplace(request);
    if (is_new) {
        std::vector<Configuration> all =
            sizer(*request.chip).configurations(request.shape, request.confidence, request.heaviest);
        std::erase_if(all, [&](const Configuration& each) {
            return (request.measured_only && !each.measured) ||
                   (request.within_units && PackedPool(each.pool, request.shape.chips).spans_units());
        });
        if (!all.empty()) {
            known->second.emplace(std::move(all), request.shape.chips);
        }
    }
    return known->second ? &*known->second : nullptr;
}

const Sizing* SizingCache::cluster(const Chip& chip, UnitShape shape, double units, double confidence) {
    const auto [known, is_new] = clusters_.try_emplace({&chip, shape, confidence, units});
    if (is_new) {
        const Deployment run =
            train_on(estimator_, *workload_.as<Training>(), chip, units * shape.chips, shape, confidence);
        if (run.sized()) {
            const Configuration only{.pool = run.pool,
                                     .measured = run.measured(),
                                     .software_on_record = run.software_on_record,
                                     .run_time = run.as<TrainingPerformance>()->duration * run.slowness,
                                     .describe = [run](double /*load*/) { return Deployment(run); }};
            known->second.emplace(std::vector{only}, shape.chips);
        }
    }
    return known->second ? &*known->second : nullptr;
}

} // namespace ridgepoint
