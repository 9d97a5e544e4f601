// The catalog searched, filtered and sorted, as a table.
#pragma once

#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

enum class Shelf { chips, offers };

constexpr auto names_of(Shelf /*tag*/) {
    return std::to_array<Named<Shelf>>(
        {{Shelf::chips, "chips", Phrase("Chips")}, {Shelf::offers, "offers", Phrase("Offers")}});
}

/// Empty members do not filter.
struct CatalogQuery {
    std::string text;
    std::string class_id;
    std::string vendor;
    std::optional<Segment> segment;
    std::optional<Availability> availability;
    std::optional<double> from_year;
    std::optional<double> least_memory_gb;
    std::optional<double> most_power_w;

    Strings columns{"class", "release_year", "compute", "memory_gb", "memory_bandwidth_gbs", "tdp_w", "price_per_hour"};
    /// A metric's id, or empty for the chip's name. Unknown figures sort last in both directions.
    std::string sort_by = "compute";
    bool descending = true;
    /// Only so many are laid out as a table, which keeps a listing of thousands quick.
    std::size_t most_rows = 150;

    /// The rest is for the offers, which also heed the text, the class and the vendor.
    Shelf shelf = Shelf::chips;
    std::string provider;
    std::string area;
    std::optional<Pricing> pricing;
    std::optional<Cooling> cooling;
    std::optional<std::size_t> listing_column; ///< To sort by. Nothing for the name.
    bool listing_descending = false;
};

struct CatalogListing {
    Chips chips; ///< Sorted as far as the table goes.
    /// Those left out only because a figure that a filter needs is unknown.
    Chips unverified;
    TableSpec table;
};

CatalogListing list_catalog(const StudyResults& results, const CatalogQuery& query);

} // namespace ridgepoint
