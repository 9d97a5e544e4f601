// All of the user's own figures, as a study or the personal library holds them.
#pragma once

#include "core/catalog/own_chips.h"
#include "core/market/price_updates.h"
#include "core/reference/reference_data.h"
#include "core/workloads/own_runs.h"

namespace ridgepoint {

inline constexpr std::size_t most_own_offers = 20'000;

struct UserData {
    std::vector<OwnChip> chips;
    std::vector<OwnRun> runs;
    std::vector<Offer> offers;
    bool correct_estimates = true;

    bool empty() const { return chips.empty() && runs.empty() && offers.empty(); }
    /// The entry for that id, made if there is none.
    OwnChip& entry(const std::string& id);
    /// Drops entries that no longer say anything.
    void tidy();
    bool operator==(const UserData&) const = default;
};

/// `earlier` with `later` added: a later fact, or a later offer on the same terms, replaces the earlier one.
/// Refuses a result that is past the limits.
Result<UserData> merged(UserData earlier, const UserData& later);
/// The ids of the chips whose figures `merged` would replace, or mix with those of what may be another chip.
Strings clashes(const Catalog& shipped, const UserData& earlier, const UserData& later);
/// With new ids for those of these chips that are not the catalog's, so that they can stand beside their namesakes.
UserData set_apart(const Catalog& shipped, UserData data, const Strings& chip_ids);
/// What `data` holds about one chip.
UserData part_about(const UserData& data, const std::string& chip_id);

/// The shipped data with updated prices, and then the user's figures, laid over it. A run that no longer fits its chip
/// is left out.
SharedReference with_own(const SharedReference& shipped, const UserData& data, const PriceUpdates& prices = {});

} // namespace ridgepoint
