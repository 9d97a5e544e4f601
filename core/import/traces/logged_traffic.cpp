#include "core/import/traces/logged_traffic.h"

#include "core/base/numbers.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr double minute = 60;
constexpr double hour = 3600;
constexpr std::size_t day_hours = 24;
constexpr std::size_t week_hours = 168;
/// A log that is cut at midnight has no request at its very ends.
constexpr double slack_hours = 0.5;

/// In requests a second, for each hour of the day or the week. `per_second` is how many of its units make one.
std::vector<double> hourly_rates(const RequestLog& log, double per_second, std::size_t hours) {
    // 1970 began on a Thursday.
    const double origin = log.zone ? -*log.zone - 3 * day_hours * hour : log.times.front() / per_second;
    const auto clock = [&](double time) { return (time / per_second - origin) / hour; };
    const auto slot = [hours](double at) {
        const auto period = static_cast<double>(hours);
        return static_cast<std::size_t>(at - std::floor(at / period) * period) % hours;
    };
    std::vector<double> requests(hours);
    for (const double time : log.times) {
        ++requests[slot(clock(time))];
    }
    std::vector<double> covered(hours);
    const Range span{clock(log.times.front()), clock(log.times.back())};
    for (auto whole = std::llround(std::floor(span.low)); static_cast<double>(whole) < span.high; ++whole) {
        const auto start = static_cast<double>(whole);
        covered[slot(start)] += std::min(start + 1, span.high) - std::max(start, span.low);
    }
    std::ranges::transform(requests, covered, requests.begin(),
                           [](double count, double time) { return count / (time * hour); });
    return requests;
}

} // namespace

Result<LoggedTraffic> traffic_in(const SharedLog& log, std::optional<TimeUnit> unit) {
    LoggedTraffic traffic{log, log->unit_assumed ? unit.value_or(log->unit) : log->unit};
    const double per_second = std::pow(1000, static_cast<int>(traffic.unit));
    const double seconds = (log->times.back() - log->times.front()) / per_second;
    traffic.duration = seconds * unit::second;
    if (seconds < 1) {
        return fail("The log's requests all fall within a second, so it shows no rate. Check its times and their unit");
    }
    if (std::abs(log->times.front() / per_second) > 1e12) {
        return fail(
            "The log's times are too large to count from its start or from 1970. Write dates as 2026-11-27 18:15:46");
    }
    if (traffic.duration > 10 * unit::year) {
        return fail("The log's times span {} years. Check for a wrong time, and check their unit",
                    format_figure(traffic.duration / unit::year));
    }
    double fullest = 0;
    double count = 0;
    double current = 0;
    for (const double time : log->times) {
        const double place = std::floor((time - log->times.front()) / per_second / minute);
        count = place == current ? count + 1 : 1;
        current = place;
        fullest = std::max(fullest, count);
    }
    traffic.mean = static_cast<double>(log->times.size()) / traffic.duration;
    traffic.peak = std::max(fullest / minute * unit::per_second, traffic.mean);
    if (const double hours = seconds / hour + slack_hours; hours >= day_hours) {
        const std::vector<double> rates = hourly_rates(*log, per_second, hours >= week_hours ? week_hours : day_hours);
        const double busiest = std::ranges::max(rates);
        traffic.hours = mapped(rates, [busiest](double rate) { return std::round(1000 * rate / busiest) / 1000; });
    }
    return traffic;
}

Load load_for(const LoggedTraffic& traffic, PerSecond peak, Load load) {
    if (!traffic.hours.empty()) {
        load.shape = TrafficShape::hourly;
        load.hourly = traffic.hours;
    }
    load.burst_factor = 1;
    load.burst_factor =
        std::clamp(to_significant(peak * load.mean_share() / traffic.mean, 4), burst_factors.low, burst_factors.high);
    return load;
}

Result<Workload> filled_in(Workload serving, const LoggedTraffic& traffic) {
    const RequestLog& log = *traffic.log;
    Serving& work = *serving.as<Serving>();
    work.input_tokens = std::round(log.input_tokens);
    work.output_tokens = std::max(std::round(log.output_tokens), 1.0);
    work.requests_per_s = to_significant(traffic.peak / unit::per_second, 3);
    work.users = work.requests_per_day = 0;
    work.cached_prefix_share =
        log.cached_share ? std::round(*log.cached_share * 1000) / 1000 : work.cached_prefix_share;
    serving.load = load_for(traffic, work.request_rate(), serving.load);
    for (const NumberInput& input : serving.numbers()) {
        const double value = *serving.number(input.id);
        if (const std::string complaint = range_complaint(value, input.valid);
            !complaint.empty() && !input.when_empty) {
            return fail("From this log, {} {}", in_quotes(input.label), complaint);
        }
    }
    return serving.check().map([&] { return serving; });
}

} // namespace ridgepoint
