// Reads the formats in which prices are published.
#pragma once

#include "core/import/left_out.h"
#include "core/market/price_updates.h"
#include "core/reference/reference_data.h"

namespace ridgepoint {

/// What some formats do not say.
struct FeedTerms {
    std::string provider; ///< Empty to tell it from the instances' names.
    std::string as_of;
};

struct PriceList {
    /// As the feed gives them. An API for a model that is not in the library has no `model_key`.
    PriceUpdates prices;
    LeftOut left_out;
};

/// Each is called inside `guarded`. `name` is how an error refers to the text.
PriceList read_rents_feed(const ReferenceData& reference, std::string_view text, const std::string& name);
PriceList read_apis_feed(const ReferenceData& reference, std::string_view text, const std::string& name,
                         const FeedTerms& terms);
PriceList read_instances_feed(const ReferenceData& reference, std::string_view text, const std::string& name,
                              const FeedTerms& terms);

} // namespace ridgepoint
