// All of the user's own figures, as a study or the personal library holds them.
#pragma once

#include "core/catalog/own_chips.h"
#include "core/decision/knowledge.h"
#include "core/performance/own_runs.h"

namespace ridgepoint {

struct OwnData {
    std::vector<OwnChip> chips;
    std::vector<OwnRun> runs;
    bool correct_estimates = true;

    bool empty() const { return chips.empty() && runs.empty(); }
    /// The entry for that id, made if there is none.
    OwnChip& entry(const std::string& id);
    /// Drops entries that no longer say anything.
    void tidy();
    bool operator==(const OwnData&) const = default;
};

/// `earlier` with `later` added: a later fact, or a later quote on the same terms, replaces the earlier one.
/// Refuses a result that is past the limits.
Result<OwnData> merged(OwnData earlier, const OwnData& later);
/// What `data` holds about one chip.
OwnData part_about(const OwnData& data, const std::string& chip_id);

/// The shipped knowledge with the user's figures laid over it. A run that no longer fits its chip is left out.
SharedKnowledge with_own(const SharedKnowledge& shipped, const OwnData& data);

} // namespace ridgepoint
