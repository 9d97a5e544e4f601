#include "core/performance/fleet.h"

#include "core/base/translation.h"
#include "core/performance/sizing.h"

#include <cmath>

namespace ridgepoint {

const Fleet* Fleets::of(const Chip& chip) const {
    const auto found = by_chip.find(&chip);
    return found == by_chip.end() ? nullptr : &found->second;
}

Fleet size_fleet(const Estimator& estimator, const Workload& workload, const Chip& chip) {
    switch (workload.kind) {
    case WorkKind::serving:
        return size_serving(estimator, workload, chip);
    case WorkKind::training:
        return size_training(estimator, workload, chip);
    case WorkKind::vision:
        return size_vision(estimator, workload, chip);
    case WorkKind::none:
        break;
    }
    return refusal(chip, Fleet::Outcome::unknown, phrase("has no workload to run"));
}

Fleets size_fleets(const Estimator& estimator, const Workload& workload, const Chips& chips) {
    Fleets fleets{workload};
    for (const Chip* chip : chips) {
        if (!fleets.of(*chip)) {
            fleets.by_chip[chip] = size_fleet(estimator, workload, *chip);
        }
    }
    return fleets;
}

Fleet refusal(const Chip& chip, Fleet::Outcome outcome, std::string reason) {
    return {.chip = &chip, .outcome = outcome, .reason = std::move(reason)};
}

double obtainable_count(const Chip& chip, const Machine& machine, double chips) {
    const double node = machine.node;
    if (chip.segment() != Segment::datacenter) {
        return std::ceil(chips);
    }
    if (chips >= node) {
        return std::ceil(chips / node) * node;
    }
    double smallest = machine.node_assumed && chip.offers.empty() ? 1 : node;
    for (const Offer& offer : chip.offers) {
        smallest = std::min<double>(smallest, offer.chips);
    }
    return std::min(std::exp2(std::ceil(std::log2(std::max(chips, smallest)))), node);
}

std::string arithmetic_note(const Arithmetic& arithmetic, NumberFormat weights) {
    if (arithmetic.format == weights || bits_of(weights) == 16) {
        return {};
    }
    const std::string cause = weights == NumberFormat::int4 ? phrase("INT4 is for storage only")
                                                            : say("No {} rate is on record", label_of(weights));
    return say("{}, so the arithmetic is done in {}.", cause, label_of(arithmetic.format));
}

} // namespace ridgepoint
