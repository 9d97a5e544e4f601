#include "core/models/config/family.h"

namespace ridgepoint {

std::vector<ConfigFamily> read_config_families(const DataFile& file) {
    return mapped(Reader::toml(file)["family"].items(), [](const Reader& entry) {
        entry.allow_keys({"types", "tied", "head_norms", "gated_output", "two_matrices", "biases", "global_every",
                          "recurrence", "usual"});
        ConfigFamily family{.types = entry["types"].texts(),
                            .tied = entry["tied"].flag_or(),
                            .head_norms = entry["head_norms"].flag_or(),
                            .gated_output = entry["gated_output"].flag_or(),
                            .two_matrices = entry["two_matrices"].flag_or(),
                            .biases = entry["biases"].flag_or(),
                            .global_every = entry["global_every"].integer_or(0, {0, 100}),
                            .recurrence = entry["recurrence"].optional_choice<RecurrenceType>()};
        for (const Reader& value : entry["usual"].members()) {
            family.usual[value.key()] = value.integer({0, 1e9});
        }
        return family;
    });
}

} // namespace ridgepoint
