#include "core/workloads/sizing.h"

#include "core/base/numbers.h"

namespace ridgepoint {

Deployment refused(Deployment::Outcome outcome, std::string reason) {
    return {.outcome = outcome, .reason = std::move(reason)};
}

Deployment too_uncertain(double confidence) {
    return refused(Deployment::Outcome::infeasible,
                   say("meets the targets by its central estimate, but not with {} confidence; relax the target, lower "
                       "the confidence, or benchmark it",
                       format_percent(confidence)));
}

bool outdoes(const Configuration& one, const Configuration& other, int unit_chips) {
    return (one.measured || !other.measured) &&
           PackedPool(one.pool, unit_chips).is_as_good_as(PackedPool(other.pool, unit_chips));
}

Machine confined(Machine machine, UnitShape shape) {
    if (shape.joins) {
        machine.domain = shape.linked;
    } else {
        machine.most_chips = shape.chips;
        machine.node_assumed = false;
    }
    return machine;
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
