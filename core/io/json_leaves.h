// The numbers and texts in one JSON value, with no tree built: for files of millions of small records.
#pragma once

#include "core/base/result.h"

#include <functional>

namespace ridgepoint {

/// Each number or text belongs to the last key before it, at whatever depth.
struct LeafTakers {
    std::function<void(const std::string&)> key;
    std::function<void(double)> number;
    std::function<void(const std::string&)> text;
};

/// Inside `guarded`.
void read_json_leaves(std::string_view json, const LeafTakers& take);

} // namespace ridgepoint
