// How each serving engine is started for a benchmark. data/launchers.toml explains each member.
#pragma once

#include "core/catalog/catalog.h"
#include "core/models/number_format.h"

#include <map>

namespace ridgepoint {

/// What one feature adds to a command. Each is a template with `@name@` placeholders.
struct LaunchPart {
    std::string before;
    Strings flags;
    std::string config;
};

/// How a command reaches several servers.
enum class Spanning { ray, slurm, ranks };
constexpr auto names_of(Spanning /*tag*/) {
    return std::to_array<Named<Spanning>>(
        {{Spanning::ray, "ray", "Ray"}, {Spanning::slurm, "slurm", "Slurm"}, {Spanning::ranks, "ranks", "NODE_RANK"}});
}

struct Launcher {
    std::string id;
    Strings engines;
    Strings stacks;
    std::map<std::string, LaunchPart> parts; ///< By feature.
    std::map<NumberFormat, std::string> cache_types;
    Spanning cluster = Spanning::ray;
    std::string remote_code_flag;
    bool gguf = false;
    double most_requests = 1e9;
};

struct Launchers {
    std::vector<Launcher> all;
    std::map<std::string, int> devices; ///< By chip id.
    Strings remote_code;                ///< Ids of models.

    /// Null where no command is on record.
    const Launcher* find(const std::string& engine, const Chip& chip) const;
    /// How many devices an engine sees in one such chip.
    int devices_in(const Chip& chip) const;
};

/// Inside `guarded`.
Launchers read_launchers(const DataFile& file, const Catalog& catalog);

} // namespace ridgepoint
