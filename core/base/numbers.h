// Numbers to and from text, the same in every locale.
#pragma once

#include "core/base/range.h"
#include "core/base/result.h"

#include <string>
#include <string_view>

namespace ridgepoint {

inline constexpr std::string_view unknown_mark = "—";

/// Reads "1.5", "3e11", "25,000", "1 000" or "300B". A comma must separate thousands; infinity and NaN are refused.
Result<double> parse_number(std::string_view text);
/// As `parse_number`, for a number that has to lie in `valid`.
Result<double> parse_number_in(std::string_view text, Range valid, bool whole = false);
/// Why `value` is not allowed, as in "must be from 0 to 10, not 12"; empty if it is.
std::string range_complaint(double value, Range valid, bool whole = false);

/// Three significant figures, with thousands separators: 1979 is "1,980" and 80 is "80".
std::string format_figure(double value);
/// Every digit that the value has, with thousands separators.
std::string format_exact(double value);
/// Three significant figures with a letter for large numbers: "1.5k", "70.6B", "15T".
std::string format_compact(double value);
/// "$2.99", "$0.0421", "$8,410", "$25.7k", "$2.4M".
std::string format_usd(double value);
/// The same, but in whole dollars from $10, since an estimate is not good to the cent.
std::string format_usd_estimate(double value);
/// A share as a whole percentage: 0.256 is "26%".
std::string format_percent(double share);
/// "+3%" or "−3%", and "0%" for what rounds to nothing.
std::string signed_percent(double share);
/// "2.3×".
std::string format_ratio(double ratio);

/// Up to the three figures that are printed, so that typing in the printed figure is enough.
double rounded_up(double value);

double to_significant(double value, int figures);
/// Twelve digits drop the binary noise of dividing an amount and multiplying it back up.
double without_noise(double value);

} // namespace ridgepoint
