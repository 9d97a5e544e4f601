#include "core/import/chip_finder.h"

#include "core/catalog/chip_search.h"
#include "core/import/chip_names.h"

namespace ridgepoint {

ChipFinder::ChipFinder(const Catalog& catalog) : catalog_(&catalog) {
    for (const Chip& chip : catalog.chips) {
        const auto [entry, is_new] = known_.emplace(chip.name(), &chip);
        entry->second = is_new ? &chip : nullptr;
    }
}

const Chip& ChipFinder::operator()(const RowReader& row) {
    const std::string name = row.text("chip_id");
    const Chip*& chip = known_[name];
    if (!chip) {
        const Result<const Chip*> found = resolve_chip(*catalog_, name);
        chip = found ? *found : usual_chip_called(*catalog_, name);
        if (!chip) {
            row.refuse("chip_id", name.empty() ? phrase("is missing") : found.error().message);
        }
        if (chips_called(*catalog_, name).size() > 1) {
            row.warn("chip_id",
                     say("{} is taken as {}. Name its form if it is another", in_quotes(name), chip->short_name));
        }
    }
    return *chip;
}

} // namespace ridgepoint
