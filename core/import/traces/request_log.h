// A log with a time and two counts of tokens for each request, read in one pass.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/result.h"
#include "core/import/traces/log_columns.h"
#include "core/io/encoding.h"

#include <deque>
#include <map>
#include <memory>

namespace ridgepoint {

inline constexpr std::size_t most_logged_requests = 20'000'000;

struct RequestLog {
    std::deque<double> times; ///< In order, and in `unit`.
    TimeUnit unit = TimeUnit::seconds;
    bool unit_assumed = false;
    /// The seconds by which its clock is ahead of the times. Nothing where they count from the log's own start.
    std::optional<double> zone;

    double input_tokens = 0; ///< The mean, as is the next.
    double output_tokens = 0;
    double p95_input_tokens = 0;
    double p95_output_tokens = 0;
    std::optional<double> cached_share;
    bool cache_from_blocks = false;                       ///< It is what a cache could hold, and not what one did.
    std::size_t uncounted = 0;                            ///< Rows with no counts of tokens, which are left out.
    std::size_t other_calls = 0;                          ///< Requests that generated no text, which are left out.
    std::size_t repeated = 0;                             ///< Rows that continue the request before them.
    std::map<std::string, std::size_t> requests_by_model; ///< Of the first hundred that it names.
};

using SharedLog = std::shared_ptr<const RequestLog>;

/// CSV and its kin, JSON Lines or a JSON list. Cancelling it throws.
Result<SharedLog> read_request_log(const std::string& path, const Encoding& encoding = {},
                                   const std::stop_token& stop = {}, const Progress& progress = {});
/// The same for text in memory. `name` is how an error refers to it.
Result<SharedLog> parse_request_log(std::string_view text, const std::string& name);

} // namespace ridgepoint
