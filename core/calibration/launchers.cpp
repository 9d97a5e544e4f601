#include "core/calibration/launchers.h"

#include "core/catalog/chip_reader.h"
#include "core/io/reader.h"

namespace ridgepoint {
namespace {

LaunchPart read_part(const Reader& entry) {
    const auto lines = [](const Reader& flags) {
        return flags.present() ? mapped(flags.one_or_many(), &Reader::text) : Strings();
    };
    if (entry.kind() != Node::Kind::object) {
        return {.flags = lines(entry)};
    }
    entry.allow_keys({"before", "flags", "config"});
    return {entry["before"].text_or(), lines(entry["flags"]), entry["config"].text_or()};
}

Launcher read_launcher(const Reader& entry, const std::vector<Launcher>& earlier) {
    entry.allow_keys({"id", "like", "without", "engines", "stacks", "parts", "cache_types", "cluster",
                      "remote_code_flag", "gguf", "most_requests", "sources"});
    Launcher launcher =
        entry["like"].present() ? *with_id(earlier, entry["like"].one_of(mapped(earlier, &Launcher::id))) : Launcher{};
    launcher.id = entry["id"].text();
    launcher.engines = entry["engines"].texts();
    launcher.stacks = entry["stacks"].texts();
    launcher.cluster = entry["cluster"].choice_or(launcher.cluster);
    launcher.remote_code_flag = entry["remote_code_flag"].text_or(launcher.remote_code_flag);
    launcher.gguf = entry["gguf"].flag_or(launcher.gguf);
    launcher.most_requests = entry["most_requests"].number_or(launcher.most_requests, {1, 1e9}, true);
    for (const std::string& feature : entry["without"].texts()) {
        launcher.parts.erase(feature);
    }
    for (const Reader& part : entry["parts"].members()) {
        launcher.parts[part.key()] = read_part(part);
    }
    if (const Reader types = entry["cache_types"]; types.present()) {
        types.allow_keys(all_ids<NumberFormat>());
        launcher.cache_types.clear();
        for (const Reader& type : types.members()) {
            launcher.cache_types[*from_id<NumberFormat>(type.key())] = type.text();
        }
    }
    return launcher;
}

} // namespace

const Launcher* Launchers::find(const std::string& engine, const Chip& chip) const {
    return first_where(all, [&](const Launcher& each) {
        return contains(each.engines, engine) &&
               (each.stacks.empty() || contains(each.stacks, chip.text(Field::stack)));
    });
}

int Launchers::devices_in(const Chip& chip) const {
    const auto found = devices.find(chip.catalog_id());
    return found == devices.end() ? 1 : found->second;
}

Launchers read_launchers(const DataFile& file, const Catalog& catalog) {
    const Reader root = Reader::toml(file);
    const auto check_sources = [&](const Reader& entry) {
        std::ranges::for_each(entry["sources"].one_or_many(), [&](const Reader& id) { source_of(id, catalog); });
    };
    Launchers launchers;
    for (const Reader& entry : root["launcher"].items()) {
        check_sources(entry);
        launchers.all.push_back(read_launcher(entry, launchers.all));
    }
    for (const Reader& entry : root["devices_per_chip"].members()) {
        check_sources(entry);
        launchers.devices[entry.key()] = entry["devices"].integer({1, 64});
    }
    for (const Reader& entry : root["remote_code"].items()) {
        check_sources(entry);
        append(launchers.remote_code, entry["models"].texts());
    }
    return launchers;
}

} // namespace ridgepoint
