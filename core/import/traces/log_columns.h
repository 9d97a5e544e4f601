// Which of a traffic log's columns or keys give what.
#pragma once

#include "core/base/named.h"
#include "core/base/text.h"

#include <array>

namespace ridgepoint {

enum class TimeUnit { seconds, milliseconds, microseconds, nanoseconds };
constexpr auto names_of(TimeUnit /*tag*/) {
    using enum TimeUnit;
    return std::to_array<Named<TimeUnit>>({{seconds, "s", Phrase("Seconds")},
                                           {milliseconds, "ms", Phrase("Milliseconds")},
                                           {microseconds, "us", Phrase("Microseconds")},
                                           {nanoseconds, "ns", Phrase("Nanoseconds")}});
}

enum class LogField {
    time,
    input,
    output,
    cached,
    cache_read,
    cache_written,
    reasoning,
    total,
    blocks,
    count,
    model,
    id,
    call
};
inline constexpr std::size_t log_fields = 13;

struct LogColumn {
    LogField field = LogField::time;
    std::size_t rank = 0;         ///< Of two names for one field, the lower is the likelier.
    std::optional<TimeUnit> unit; ///< Where a time's name gives it.
};

std::optional<LogColumn> log_column_called(std::string_view name);
/// Whether they name a time and both counts of tokens, and no measured speed.
bool is_log_header(const Strings& names);
/// Whether it names a call that generates no text, such as "/v1/embeddings".
bool is_other_call(std::string_view text);

struct JsonLog {
    /// The key of the list that holds the requests; empty if the file is that list. Nothing for JSON Lines.
    std::optional<std::string> list;
};
/// From the start of a file. Nothing unless one of its early records has a log's keys, at any depth.
std::optional<JsonLog> json_log_form(std::string_view text);

} // namespace ridgepoint
