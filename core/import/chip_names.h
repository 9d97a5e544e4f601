// The chips that a name in someone else's file may mean, where it leaves the form or the memory open.
#pragma once

#include "core/catalog/catalog.h"

namespace ridgepoint {

/// Ids, the most usual first. Some may be of forms that the catalog lacks. A memory, in the name or given, must match.
Strings chips_called(const Catalog& catalog, std::string_view name, std::optional<double> memory_gb = {});

/// Sellers count the same memory differently, as 180 or 192 GB.
inline constexpr double memory_tolerance = 0.1;
/// Those of `forms` whose memory is within that share of the figure.
Strings with_memory(const Catalog& catalog, Strings forms, double memory_gb, double within = memory_tolerance);
/// Those of `forms` that are of the form which `text` names, as "gpu_8x_h100_sxm5" does. All, if it names none of them.
Strings in_form_named(Strings forms, std::string_view text);
bool names_form(std::string_view text);
bool differ_in_memory(const Catalog& catalog, const Strings& forms);

/// A count in a name: "8x H100", "H100 × 8", "H100:8", "8-GPU node".
struct CountedName {
    int count = 1;
    std::string rest;
    std::string counted; ///< The word beside the count.
};
std::optional<CountedName> count_in(std::string_view name);

/// The most usual of those, if they differ only in their form. Otherwise null.
const Chip* usual_chip_called(const Catalog& catalog, std::string_view name);

} // namespace ridgepoint
