#include "core/workloads/deployment.h"

#include "core/workloads/sizing.h"

namespace ridgepoint {

const char* no_software_reason() {
    return phrase("has no software on record for this kind of work");
}

std::vector<Deployment> deploy(const Estimator& estimator, const Workload& workload, const Chip& chip,
                               const std::vector<UnitShape>& shapes, Detail detail) {
    const SizingJob job{estimator, chip, workload.margin, shapes, detail};
    return std::visit([&](const auto& work) { return size_work(work, job); }, workload.work);
}

UnitShape shape_of(const Estimator& estimator, const Chip& chip, int chips) {
    const Machine machine = estimator.machine_of(chip);
    // Only whole servers have the network for a replica to span them. A lone chip is no server, unless it is a wafer.
    const bool joins = chip.segment() == Segment::datacenter && chips >= machine.node && (chips > 1 || machine.sram);
    return {chips, std::min(chips, machine.domain), joins};
}

Deployment smallest_deployment(const Estimator& estimator, const Workload& workload, const Chip& chip, Detail detail) {
    const Machine machine = estimator.machine_of(chip);
    std::vector<UnitShape> shapes{shape_of(estimator, chip, machine.node)};
    shapes.front().linked = machine.domain;
    for (int chips = 1; chips < machine.node && !machine.sram; chips *= 2) {
        shapes.push_back(shape_of(estimator, chip, chips));
    }
    // Where none will do, the first and largest has the reason worth giving. Past one server, servers are whole.
    return std::ranges::min(deploy(estimator, workload, chip, shapes, detail), {}, [&](const Deployment& each) {
        const bool in_servers = chip.segment() == Segment::datacenter && each.count() > machine.node;
        return each.sized() ? std::tuple(false, in_servers && each.shape != shapes.front(), each.count())
                            : std::tuple(true, false, 0.0);
    });
}

} // namespace ridgepoint
