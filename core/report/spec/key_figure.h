// A figure that is set large, with what it is.
#pragma once

#include <string>
#include <vector>

namespace ridgepoint {

struct KeyFigure {
    std::string value;
    std::string caption;
    std::string detail;
    bool operator==(const KeyFigure&) const = default;
};
using KeyFigures = std::vector<KeyFigure>;

} // namespace ridgepoint
