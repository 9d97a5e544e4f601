// A command's result in each of its formats.
#pragma once

#include "core/base/named.h"
#include "core/base/translation.h"
#include "core/io/node.h"
#include "core/study/study_results.h"

#include <array>

namespace ridgepoint {

enum class Format { text, json, csv };
constexpr auto names_of(Format /*tag*/) {
    return std::to_array<Named<Format>>(
        {{Format::text, "text", Phrase("Text")}, {Format::json, "json", "JSON"}, {Format::csv, "csv", "CSV"}});
}

/// Nothing for an empty list.
std::string bulleted(std::string_view heading, const Strings& items);
/// As JSON or CSV.
std::string one_record(const Node& record, Format format);
std::string records_output(const Node& records, Format format);
/// A list of flat objects as CSV, with the first one's keys for a header. Lists are joined with semicolons.
std::string records_to_csv(const Node& records);

/// "Title: text" for each.
Strings sentences_of(const std::vector<Reason>& reasons);
Node id_or_null(const Chip* chip);
} // namespace ridgepoint
