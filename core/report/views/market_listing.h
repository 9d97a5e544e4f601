// Offers as tables: the market's, searched, filtered and sorted, and the user's own.
#pragma once

#include "core/report/views/catalog_listing.h"
#include "core/report/views/figure_details.h"

namespace ridgepoint {

/// The one table of offers, with a row for each, in that order.
TableSpec offer_table(const Catalog& catalog, const std::vector<const Offer*>& offers);

/// The newest of the study's own. A row's reference has its index among them.
TableSpec own_offers_table(const StudyResults& results);

/// The query's shelf, unless that has nothing under the words searched for and the other has.
Shelf shelf_for(const StudyResults& results, const CatalogQuery& query);

struct MarketListing {
    std::size_t matches = 0;
    TableSpec table;
};

MarketListing list_market(const StudyResults& results, const CatalogQuery& query);

/// Nothing for an offer that is no longer there.
std::optional<FigureDetails> explain_listing(const StudyResults& results, const FigureRef& ref);

/// Its size, place, power, cooling or speed, for its details.
std::vector<Citation> particulars_of(const Offer& offer);

} // namespace ridgepoint
