// Regular expressions and wildcards, as Python's tools write them into files.
#pragma once

#include "core/base/result.h"

#include <memory>

class QRegularExpression;

namespace ridgepoint {

class Pattern {
public:
    /// Matches from the start of a text, as Python's re.match does. An error says what is wrong with it.
    static Result<Pattern> regular(std::string_view expression);
    /// Matches a whole text, with *, ? and [ ].
    static Result<Pattern> wildcard(std::string_view glob);

    /// Inside `guarded`, since a match that takes too long is rejected.
    bool matches(std::string_view text) const;

private:
    std::shared_ptr<const QRegularExpression> expression_;
};

} // namespace ridgepoint
