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

/// Finds the objects that stand in a JSON text's outermost lists, where the text comes in pieces.
class ListedObjects {
public:
    /// Is given the last text before an object's list, which is its key if it has one, and the object.
    using Taker = std::function<void(const std::string& list, std::string_view object)>;
    /// Returns how many bytes it used. The rest are to be given again, with what follows them.
    std::size_t take(std::string_view text, const Taker& take_object);
    /// Whether all that has been opened has been closed.
    bool is_whole() const { return open_.empty(); }

private:
    std::string key_;
    std::string open_; ///< The brackets and braces around the place reached.
};

} // namespace ridgepoint
