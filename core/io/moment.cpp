#include "core/io/moment.h"

#include "core/base/range.h"

#include <charconv>
#include <chrono>
#include <string>

namespace ridgepoint {
namespace {

/// The number in exactly those places, or -1.
int digits_at(std::string_view text, std::size_t at, std::size_t count) {
    const std::string_view part = text.substr(std::min(at, text.size()), count);
    int value = -1;
    const char* const end = part.data() + part.size();
    return part.size() == count && std::from_chars(std::to_address(part.begin()), end, value).ptr == end ? value : -1;
}

/// In seconds ahead of UTC.
std::optional<double> zone_of(std::string_view text) {
    text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    if (text.empty() || text == "Z" || text == "UTC") {
        return 0;
    }
    const int hours = digits_at(text, 1, 2);
    const int minutes = text.size() == 3 ? 0 : digits_at(text, text.size() - 2, 2);
    if ((text[0] != '+' && text[0] != '-') || text.size() > 6 || hours < 0 || minutes < 0) {
        return std::nullopt;
    }
    return (text[0] == '-' ? -60 : 60) * (hours * 60 + minutes);
}

} // namespace

std::optional<Moment> moment_of(std::string_view text) {
    namespace chrono = std::chrono;
    // Spreadsheets write nine o'clock as 9:00.
    std::string padded;
    if (text.size() > 12 && text[12] == ':') {
        text = padded = std::string(text).insert(11, "0");
    }
    const int year = digits_at(text, 0, 4);
    const chrono::year_month_day date{chrono::year(year), chrono::month(static_cast<unsigned>(digits_at(text, 5, 2))),
                                      chrono::day(static_cast<unsigned>(digits_at(text, 8, 2)))};
    int hour = digits_at(text, 11, 2);
    if ((text.ends_with(" AM") || text.ends_with(" PM")) && hour >= 1 && hour <= 12 && text.size() > 18) {
        hour = hour % 12 + (text.ends_with(" PM") ? 12 : 0);
        text.remove_suffix(3);
    }
    const int minute = digits_at(text, 14, 2);
    if (year < 0 || !date.ok() || hour < 0 || hour > 23 || minute < 0 || minute > 59 || text[13] != ':') {
        return std::nullopt;
    }
    double second = 0;
    text.remove_prefix(16);
    if (text.starts_with(':')) {
        const char* const stop = std::from_chars(text.data() + 1, text.data() + text.size(), second).ptr;
        text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
    }
    const std::optional<double> zone = zone_of(text);
    if (!zone || !Range{0, 61}.contains(second)) {
        return std::nullopt;
    }
    const auto days = static_cast<double>(chrono::sys_days(date).time_since_epoch().count());
    return Moment{((days * 24 + hour) * 60 + minute) * 60 + second - *zone, *zone};
}

} // namespace ridgepoint
