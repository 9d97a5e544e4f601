#include "core/import/file_kind.h"

#include "core/import/traces/log_columns.h"
#include "core/io/dates.h"
#include "core/io/delimited.h"
#include "core/io/files.h"

namespace ridgepoint {
namespace {

FileKind kind_of_json(std::string_view text) {
    const auto has = [text](std::string_view key) {
        return text.find(fmt::format("\"{}\"", key)) != std::string_view::npos;
    };
    if (has("ridgepoint-study") || has("ridgepoint-library") || has("ridgepoint-prices")) {
        return FileKind::study;
    }
    if (has("output_throughput") || has("benchmarks") || has("output_token_throughput") || has("aiperf_version") ||
        has("avg_ts")) {
        return FileKind::benchmark;
    }
    if (json_log_form(text)) {
        return FileKind::traffic_log;
    }
    if (has("usd_hr")) {
        return FileKind::rents_feed;
    }
    if (has("models") && (has("cost") || has("modalities"))) {
        return FileKind::apis_feed;
    }
    if (has("model_type") || has("hidden_size") || has("n_layers") || has("architectures")) {
        return FileKind::model_config;
    }
    return FileKind::other_json;
}

FileKind kind_of_table(std::string_view text) {
    const auto is_instances = [](const Strings& cells) {
        const Strings names = mapped(cells, squashed);
        return contains(names, "acceleratorname") && contains(names, "acceleratorcount") &&
               contains(names, "instancetype");
    };
    const auto is_known = [&](const Strings& cells) { return is_instances(cells) || is_log_header(cells); };
    const Strings header = first_row_where(text, is_known).cells;
    if (header.empty()) {
        return FileKind::sheet;
    }
    return is_instances(header) ? FileKind::instances_feed : FileKind::traffic_log;
}

Result<std::string> contents_by(const PieceDecoder& decode, std::string_view bytes, const std::string& name) {
    if (is_workbook(bytes)) {
        return std::string(bytes);
    }
    return decode(bytes).map_error([&](const Error& error) {
        if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
            return unreadable(
                name,
                {phrase("it is an old or password-protected Excel file: save it as XLSX or CSV, with no password")});
        }
        const std::string foreign = foreign_kind_of(bytes);
        return unreadable(
            name, foreign.empty() ? error
                                  : Error{say("it is a file of the type {}, not a table or JSON", in_quotes(foreign))});
    });
}

} // namespace

Result<std::string> contents_of(std::string_view bytes, const std::string& name, const Encoding& encoding) {
    return contents_by([&](std::string_view all) { return decode_text(all, encoding); }, bytes, name);
}

Result<std::string> first_contents_of(const std::string& path, const Encoding& encoding) {
    return read_start(path, telling_bytes).and_then([&](const std::string& start) {
        return contents_by(piece_decoder(start, encoding), start, path);
    });
}

bool is_workbook(std::string_view contents) {
    return contents.starts_with("PK\x03\x04");
}

FileKind kind_of(std::string_view contents) {
    const std::string_view text = contents.substr(0, is_workbook(contents) ? 0 : telling_bytes);
    const std::string_view start = trimmed(text);
    const std::string_view second = trimmed(start.substr(start.empty() ? 0 : 1));
    // A sheet's title may stand in brackets too.
    const bool is_json = start.starts_with('{') || (start.starts_with('[') && second.find_first_of("{[]") == 0);
    return is_json ? kind_of_json(start) : kind_of_table(text);
}

bool is_price_feed(FileKind kind) {
    return kind == FileKind::rents_feed || kind == FileKind::apis_feed || kind == FileKind::instances_feed;
}

std::string noun_for_file(std::string_view contents) {
    switch (kind_of(contents)) {
    case FileKind::rents_feed:
        return phrase("gpurentalprices.com's list of prices");
    case FileKind::apis_feed:
        return phrase("models.dev's list of prices");
    case FileKind::instances_feed:
        return phrase("a list of prices in SkyPilot's format");
    case FileKind::benchmark:
        return phrase("a benchmark's results");
    case FileKind::traffic_log:
        return phrase("a traffic log");
    case FileKind::study:
        return phrase("one of Ridgepoint's own files");
    case FileKind::model_config:
        return phrase("a model's config");
    case FileKind::other_json:
        return phrase("JSON of no kind that Ridgepoint reads");
    case FileKind::sheet:
        break;
    }
    const std::string foreign = foreign_kind_of(contents);
    return foreign.empty() ? phrase("a spreadsheet or plain text") : say("a file of the type {}", in_quotes(foreign));
}

Result<PriceList> read_price_feed(const ReferenceData& reference, FileKind kind, std::string_view text,
                                  const std::string& name, const FeedTerms& terms) {
    return guarded([&] {
        if (kind != FileKind::rents_feed && terms.as_of.empty()) {
            reject("The file has no date. Give the day on which its prices held, such as {}", today());
        }
        if (kind != FileKind::rents_feed && (full_date(terms.as_of) != terms.as_of || is_future(terms.as_of))) {
            reject("The prices' date must be written as 2026-11-27, and not be in the future");
        }
        if (kind == FileKind::rents_feed) {
            return read_rents_feed(reference, text, name);
        }
        return kind == FileKind::apis_feed ? read_apis_feed(reference, text, name, terms)
                                           : read_instances_feed(reference, text, name, terms);
    });
}

} // namespace ridgepoint
