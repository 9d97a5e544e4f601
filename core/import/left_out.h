// What a reader passed over, gathered by its reason.
#pragma once

#include "core/base/text.h"

namespace ridgepoint {

class LeftOut {
public:
    /// `reason` is a phrase with no verb of its own to agree: "older than the price on record".
    void add(const std::string& reason, const std::string& example);
    /// One for each reason, with how many there were and the first few.
    Strings sentences() const;

private:
    struct Group {
        std::string id;
        std::size_t count = 0;
        Strings examples;
    };

    std::vector<Group> groups_;
};

} // namespace ridgepoint
