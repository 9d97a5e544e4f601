// Calendar dates, written as in 2026-11-27.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ridgepoint {

std::string today();
/// The first day of a year or a month that is given alone. Nothing for text that is no date.
std::optional<std::string> full_date(const std::string& text);
/// In years, as 2026.5 is the middle of 2026. A year or a month that is given alone counts from its middle.
std::optional<double> decimal_year(const std::string& text);
/// A moment, as a log writes it.
struct Moment {
    double since_1970 = 0; ///< In seconds, in UTC if it names a zone.
    double zone = 0;       ///< The seconds by which its clock is ahead.
};
/// "2026-11-27 18:15:46.68", with or without the seconds, a T or a zone. It is quick enough for millions.
std::optional<Moment> moment_of(std::string_view text);

std::string days_after(const std::string& date, int days);
/// Whether `date` is more than that many months before `reference`. An unknown date is not.
bool is_older(const std::string& date, const std::string& reference, int months);

} // namespace ridgepoint
