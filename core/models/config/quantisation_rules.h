// What a quantisation config says: which modules are stored in which format.
#pragma once

#include "core/models/config/module_pattern.h"

namespace ridgepoint {

struct Storage {
    NumberFormat format = NumberFormat::bf16;
    double bits = wide_bits; ///< With its share of the scales.
};

struct QuantisationRule {
    std::variant<ModulePattern, std::vector<Module>> modules; ///< A pattern, or whole blocks and tables.
    Storage storage;
    Reader place;
};

/// The first rule that matches a matrix decides it. Inside `guarded`.
std::vector<QuantisationRule> quantisation_rules(const Config& config, const Reader& quantisation);

} // namespace ridgepoint
