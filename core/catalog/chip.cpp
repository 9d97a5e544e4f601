#include "core/catalog/chip.h"

#include "core/base/lookup.h"

namespace ridgepoint {

std::optional<double> Chip::number(Field field) const {
    const Fact* found = fact(field);
    return found ? std::optional(found->number) : std::nullopt;
}

const std::string& Chip::text(Field field) const {
    static const std::string unknown;
    const Fact* found = fact(field);
    return found ? found->text : unknown;
}

Strings short_names(const Chips& chips) {
    return mapped(chips, &Chip::short_name);
}

} // namespace ridgepoint
