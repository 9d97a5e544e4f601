// The market's systems, offers and hosted APIs, searched, filtered and sorted as tables.
#pragma once

#include "core/report/views/catalog_listing.h"
#include "core/report/views/figure_details.h"

namespace ridgepoint {

/// The query's shelf, unless that has nothing under the words searched for and another has.
Shelf shelf_for(const StudyResults& results, const CatalogQuery& query);

struct MarketListing {
    std::size_t matches = 0;
    TableSpec table;
};

/// `shelf` must not be that of the chips.
MarketListing list_market(const StudyResults& results, const CatalogQuery& query, Shelf shelf);

/// Nothing for a listing that is no longer there.
std::optional<FigureDetails> explain_listing(const StudyResults& results, const FigureRef& ref);

/// The size, place, power and cooling of each, for its details.
std::vector<Citation> particulars_of(const System& system);
std::vector<Citation> particulars_of(const Offer& offer);
std::vector<Citation> particulars_of(const HostedApi& api);

} // namespace ridgepoint
