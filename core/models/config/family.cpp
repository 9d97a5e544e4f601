#include "core/models/config/family.h"

#include "core/base/lookup.h"

namespace ridgepoint {
namespace {

ModuleNames with_names(ModuleNames names, const Reader& table) {
    table.allow_keys(all_ids<Module>());
    for (const Reader& entry : table.members()) {
        names[*from_id<Module>(entry.key())] = entry.texts();
    }
    return names;
}

ConfigFamily read_family(const Reader& entry, const ConfigFamily& usual) {
    entry.allow_keys({"types", "tied", "tied_outside", "head_norms", "gated_output", "two_matrices", "biases",
                      "global_every", "recurrence", "usual", "told_by", "keys", "modules"});
    ConfigFamily family{.types = entry["types"].texts(),
                        .tied = entry["tied"].flag_or(),
                        .tied_outside = entry["tied_outside"].flag_or(),
                        .head_norms = entry["head_norms"].flag_or(),
                        .gated_output = entry["gated_output"].flag_or(),
                        .two_matrices = entry["two_matrices"].flag_or(),
                        .biases = entry["biases"].flag_or(),
                        .global_every = entry["global_every"].integer_or(0, {0, 100}),
                        .recurrence = entry["recurrence"].optional_choice<RecurrenceType>(),
                        .told_by = entry["told_by"].text_or(),
                        .keys = entry["keys"].texts(),
                        .modules = with_names(usual.modules, entry["modules"]),
                        .other_spellings = usual.other_spellings};
    for (const Reader& value : entry["usual"].members()) {
        family.usual[value.key()] = value.integer({0, 1e9});
    }
    return family;
}

ConfigKeys read_config_keys(const Reader& table) {
    table.allow_keys({"read", "harmless", "only", "of_listed", "shaping", "per_layer"});
    ConfigKeys keys{.read = table["read"].texts(),
                    .harmless = table["harmless"].texts(),
                    .of_listed = table["of_listed"].texts(),
                    .shaping = table["shaping"].texts(),
                    .per_layer = table["per_layer"].texts()};
    for (const Reader& values : table["only"].members()) {
        keys.only[values.key()] = values.texts();
    }
    return keys;
}

} // namespace

ConfigFamilies read_config_families(const DataFile& file) {
    const Reader root = Reader::toml(file);
    ModuleNames none;
    for (const Named<Module>& each : names_of(Module{})) {
        none[each.value] = {};
    }
    const ConfigFamily usual{.modules = with_names(none, root["modules"]),
                             .other_spellings = with_names(none, root["other_spellings"])};
    return {mapped(root["family"].items(), [&](const Reader& entry) { return read_family(entry, usual); }),
            read_family(root["unlisted"], usual), read_config_keys(root["keys"])};
}

} // namespace ridgepoint
