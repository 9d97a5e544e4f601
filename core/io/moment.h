// A moment, as a log writes it.
#pragma once

#include <optional>
#include <string_view>

namespace ridgepoint {

struct Moment {
    double since_1970 = 0; ///< In seconds, in UTC if it names a zone.
    double zone = 0;       ///< The seconds by which its clock is ahead.
};

/// "2026-11-27 18:15:46.68", with or without the seconds, a T or a zone. It is quick enough for millions.
std::optional<Moment> moment_of(std::string_view text);

} // namespace ridgepoint
