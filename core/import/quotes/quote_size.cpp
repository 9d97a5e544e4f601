#include "core/import/quotes/quote_size.h"

#include "core/base/numbers.h"
#include "core/import/chip_names.h"
#include "core/import/prices/feed_rules.h"

namespace ridgepoint {
namespace {

/// "8x H100 node" counts the chips, and "2x 100GbE" does not.
std::optional<int> count_in_description(const RowReader& row, const Chip& chip) {
    Strings texts{row.text("offer")};
    append(texts, mapped(row.cells("note"), &RowReader::Cell::text));
    Strings names = words_of(chip.id + " " + chip.short_name);
    append(names, {"gpu", "gpus", "chip", "chips"});
    for (const std::string& text : texts) {
        if (const auto found = text.empty() ? std::nullopt : count_in(text); found && contains(names, found->counted)) {
            return found->count;
        }
    }
    return std::nullopt;
}

} // namespace

QuoteSizer::QuoteSizer(const ReferenceData& reference) : find_(reference.catalog) {
    for (const auto& [chip, listings] : reference.market.listings) {
        for (const auto& offer : listings.offers) {
            // A cloud's instances come by region. The others' have names such as "H100", which any seller may use.
            if (offer->chips && !offer->is_own()) {
                listed_.emplace(squashed(offer->name),
                                Listed{offer->region.empty() ? offer->provider : "", chip, *offer->chips});
            }
        }
        for (const auto& system : listings.systems) {
            if (!system->id.empty()) {
                listed_.emplace(squashed(system->id), Listed{"", chip, system->chips});
                listed_.emplace(squashed(system->name), Listed{"", chip, system->chips});
                listed_.emplace(squashed(system->name.substr(system->name.find(' ') + 1)),
                                Listed{"", chip, system->chips});
            }
        }
    }
    listed_.erase("");
}

const QuoteSizer::Listed* QuoteSizer::listed_as(const RowReader& row) const {
    const std::string provider = row.text("provider").empty() ? row.plan().provider : row.text("provider");
    const Listed* found = nullptr;
    for (const char* start : {"", "standard"}) {
        const auto [first, last] = listed_.equal_range(start + squashed(row.text("offer")));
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
