#include "core/workloads/sizing.h"

namespace ridgepoint {

Deployment refusal(Deployment::Outcome outcome, std::string reason) {
    return {.outcome = outcome, .reason = std::move(reason)};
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
