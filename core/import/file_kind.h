// What a user's file holds, as far as its first part shows, and the reader for each kind of price list.
#pragma once

#include "core/import/prices/feeds.h"

namespace ridgepoint {

enum class FileKind {
    sheet,
    rents_feed,
    apis_feed,
    instances_feed,
    benchmark,
    traffic_log,
    study,
    model_config,
    other_json
};

/// No more of a file is needed to tell its kind.
inline constexpr std::size_t telling_bytes = 400'000;

/// What is none of the others is left to be read as a sheet.
FileKind kind_of(std::string_view bytes);
bool is_price_feed(FileKind kind);
/// "a traffic log". For bytes that are no text or workbook at all, the name of their format.
std::string noun_for_file(std::string_view bytes);

/// `kind` must be a feed. `name` is how an error refers to the bytes.
Result<PriceList> read_price_feed(const ReferenceData& reference, FileKind kind, std::string_view bytes,
                                  const std::string& name, const FeedTerms& terms);

} // namespace ridgepoint
