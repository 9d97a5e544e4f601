// Calendar dates, written as in 2026-11-27.
#pragma once

#include <optional>
#include <string>

namespace ridgepoint {

std::string today();
/// The first day of a year or a month that is given alone. Nothing for text that is no date.
std::optional<std::string> full_date(const std::string& text);
/// In years, as 2026.5 is the middle of 2026. A year or a month that is given alone counts from its middle.
std::optional<double> decimal_year(const std::string& text);

std::string days_after(const std::string& date, int days);
/// Whether it has yet to come in every time zone.
bool is_future(const std::string& date);
/// Whether `date` is more than that many months before `reference`. An unknown date is not.
bool is_older(const std::string& date, const std::string& reference, int months);

} // namespace ridgepoint
