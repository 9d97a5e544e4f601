#include "core/import/quotes/quote_size.h"

#include "core/base/numbers.h"
#include "core/import/chip_names.h"
#include "core/import/prices/feed_rules.h"

namespace ridgepoint {
namespace {

/// "8x H100 node" counts the chips, and "2x 100GbE" does not. In a note, "4 GPUs" may be a limit.
std::optional<int> count_in_description(const RowReader& row, const Chip& chip) {
    for (const std::string& text : row.remarks()) {
        const std::optional<CountedName> found = count_in(text);
        Strings names = words_of(chip.id + " " + chip.short_name);
        if (text == row.text("offer") || lower(text).starts_with("price for")) {
            append(names, {"gpu", "gpus", "chip", "chips"});
        }
        if (found && contains(names, found->counted)) {
            return found->count;
        }
    }
    return std::nullopt;
}

} // namespace

QuoteSizer::QuoteSizer(const ReferenceData& reference) : find_(reference.catalog) {
    for (const SharedOffer& offer : reference.market.all()) {
        if (!offer->chips || offer->is_own()) {
            continue;
        }
        // A name such as "H100" says nothing of another seller's size.
        const bool is_generic = offer->rental() != nullptr && offer->region.empty() &&
                                !chips_called(reference.catalog, offer->name).empty();
        const Listed listed{is_generic ? offer->provider : "", offer->chip, *offer->chips};
        listed_.emplace(squashed(offer->name), listed);
        if (offer->system()) {
            listed_.emplace(squashed(offer->id), listed);
            listed_.emplace(squashed(offer->name.substr(offer->name.find(' ') + 1)), listed);
        }
    }
    listed_.erase("");
}

const QuoteSizer::Listed* QuoteSizer::listed_as(const RowReader& row) {
    const std::string provider = row.provider();
    const std::string name = squashed(row.text(row.header("offer").empty() && !find_.knows(row) ? "chip_id" : "offer"));
    const Listed* found = nullptr;
    for (const char* start : {"", "standard"}) {
        const auto [first, last] = listed_.equal_range(start + name);
        for (auto entry = first; entry != last; ++entry) {
            const Listed& each = entry->second;
            if (each.provider.empty() ||
                provider_called(provider, {each.provider}, feed_rules().providers) == each.provider) {
                if (found != nullptr && found->chips != each.chips) {
                    return nullptr;
                }
                found = &each;
            }
        }
    }
    return found;
}

QuotedChips QuoteSizer::operator()(const RowReader& row) {
    std::optional<int> count = find_.count(row, "unit_chips");
    const Listed* instance = listed_as(row);
    const Chip* chip = find_(row, count.value_or(instance ? instance->chips : 1), instance ? instance->chip : "");
    if (chip != nullptr && !count) {
        count = instance != nullptr && instance->chip == chip->id ? instance->chips : count_in_description(row, *chip);
    }
    if (chip != nullptr && !count && !row.header("unit_chips").empty()) {
        row.refuse("unit_chips", phrase("is missing, so it is not clear how many chips the price covers"));
    }
    if (const std::string complaint = range_complaint(count.value_or(1), offer_sizes); !complaint.empty()) {
        row.refuse("unit_chips", complaint);
    }
    return {chip, count};
}

} // namespace ridgepoint
