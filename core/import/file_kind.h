// What a user's file holds, as far as its first part shows, and the reader for each kind of price list.
#pragma once

#include "core/import/prices/feeds.h"
#include "core/io/encoding.h"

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

/// What the readers take: a workbook's bytes as they are, or any other file's text as UTF-8.
Result<std::string> contents_of(std::string_view bytes, const std::string& name, const Encoding& encoding = {});
/// The same, for as much of a file of any size as tells its kind.
Result<std::string> first_contents_of(const std::string& path, const Encoding& encoding);
bool is_workbook(std::string_view contents);

/// What is none of the others is left to be read as a sheet.
FileKind kind_of(std::string_view contents);
bool is_price_feed(FileKind kind);
/// "a traffic log". For a format that is not a table at all, its name.
std::string noun_for_file(std::string_view contents);

/// `kind` must be a feed. `name` is how an error refers to the text.
Result<PriceList> read_price_feed(const ReferenceData& reference, FileKind kind, std::string_view text,
                                  const std::string& name, const FeedTerms& terms);

} // namespace ridgepoint
