#include "core/import/traces/log_tally.h"

#include "core/base/lookup.h"
#include "core/base/range.h"

#include <cmath>

namespace ridgepoint {
namespace {

double p95_of(std::deque<float>& values) {
    const auto rank = static_cast<std::ptrdiff_t>(std::ceil(0.95 * static_cast<double>(values.size()))) - 1;
    std::ranges::nth_element(values, values.begin() + rank);
    return values.begin()[rank];
}

} // namespace

void LogTally::add(const LoggedRequest& request) {
    if (request.input.value_or(0) == 0) {
        ++log_.uncounted;
        return;
    }
    if (!request.time) {
        reject("it has no time");
    }
    if (request.is_other_call || request.output.value_or(0) == 0) {
        ++log_.other_calls;
        return;
    }
    // A streamed reply is logged in parts, each with the whole prompt and the output so far.
    if (!keep_if_new(last_id_, request.id) && !request.id.empty() &&
        inputs_.back() == static_cast<float>(*request.input)) {
        ++log_.repeated;
        const float output = std::max(outputs_.back(), static_cast<float>(*request.output));
        log_.output_tokens += output - std::exchange(outputs_.back(), output);
        return;
    }
    if (log_.times.size() == most_logged_requests) {
        reject("it passes the limit of {}. Import a part of the log", counted(most_logged_requests, "request"));
    }
    if (log_.times.empty()) {
        log_.zone = request.zone;
    } else if (log_.zone.has_value() != request.zone.has_value()) {
        reject("its time is not written as the first request's is");
    }
    log_.times.push_back(*request.time);
    inputs_.push_back(static_cast<float>(*request.input));
    outputs_.push_back(static_cast<float>(*request.output));
    log_.input_tokens += *request.input;
    log_.output_tokens += *request.output;
    if (request.cached) {
        cached_ = cached_.value_or(0) + std::min(*request.cached, *request.input);
    }
    reuse_.add(request.blocks, *request.input);
    constexpr std::size_t most_models = 100;
    if (!request.model.empty() &&
        (log_.requests_by_model.size() < most_models || log_.requests_by_model.contains(request.model))) {
        ++log_.requests_by_model[request.model];
    }
}

SharedLog LogTally::finish(std::optional<TimeUnit> stated) {
    if (log_.times.size() < 2) {
        reject("it has {} with tokens in and out, and a rate takes two",
               counted(static_cast<double>(log_.times.size()), "request"));
    }
    if (!std::ranges::is_sorted(log_.times)) {
        std::ranges::sort(log_.times);
    }
    log_.cache_from_blocks = !cached_ && !reuse_.empty();
    if (cached_ || log_.cache_from_blocks) {
        log_.cached_share = cached_ ? *cached_ / log_.input_tokens : reuse_.share();
    }
    log_.input_tokens /= static_cast<double>(log_.times.size());
    log_.output_tokens /= static_cast<double>(log_.times.size());
    log_.p95_input_tokens = p95_of(inputs_);
    log_.p95_output_tokens = p95_of(outputs_);
    if (!log_.zone) {
        settle_unit(stated);
    }
    return std::make_shared<const RequestLog>(std::move(log_));
}

void LogTally::settle_unit(std::optional<TimeUnit> stated) {
    // A time since 1970 shows its unit by its size: these seconds are the years 2001 to 2096.
    for (double scale = 1; const auto& unit : names_of(TimeUnit{})) {
        if (Range{1e9, 4e9}.contains(log_.times.front() / scale) && stated.value_or(unit.value) == unit.value) {
            log_.unit = unit.value;
            log_.zone = 0;
            return;
        }
        scale *= 1000;
    }
    // A spreadsheet counts days, and these are the years 2009 to 2064.
    if (!stated && Range{4e4, 6e4}.contains(log_.times.front()) && log_.times.back() - log_.times.front() < 400) {
        reject("its times could be seconds or a spreadsheet's days. Write dates as 2026-11-27 18:15:46, or call the "
               "column time_s");
    }
    // Mooncake's format, which is the one with blocks, counts whole milliseconds.
    const bool whole = std::ranges::all_of(log_.times, [](double time) { return time == std::floor(time); });
    log_.unit = stated.value_or(whole && !reuse_.empty() ? TimeUnit::milliseconds : TimeUnit::seconds);
    log_.unit_assumed = !stated;
}

} // namespace ridgepoint
