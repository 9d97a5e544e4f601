#include "core/io/dates.h"

#include "core/base/range.h"

#include <QDate>

#include <charconv>
#include <chrono>
#include <map>

namespace ridgepoint {
namespace {

QDate date_of(const std::string& text) {
    return QDate::fromString(QString::fromStdString(text).append("-01-01").left(10), Qt::ISODate);
}

std::string text_of(QDate date) {
    return date.toString(Qt::ISODate).toStdString();
}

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

std::string today() {
    return text_of(QDate::currentDate());
}

std::optional<std::string> full_date(const std::string& text) {
    const QDate date = date_of(text);
    return date.isValid() ? std::optional(text_of(date)) : std::nullopt;
}

std::optional<double> decimal_year(const std::string& text) {
    const QDate date = date_of(text);
    const std::map<std::size_t, int> days_to_middle{{4, 182}, {7, 15}};
    const int day = date.dayOfYear() + (days_to_middle.contains(text.size()) ? days_to_middle.at(text.size()) : 0);
    return date.isValid() ? std::optional(date.year() + day / 365.0) : std::nullopt;
}

std::string days_after(const std::string& date, int days) {
    return text_of(date_of(date).addDays(days));
}

bool is_older(const std::string& date, const std::string& reference, int months) {
    const QDate then = date_of(date);
    return then.isValid() && then.addMonths(months) < date_of(reference);
}

} // namespace ridgepoint
