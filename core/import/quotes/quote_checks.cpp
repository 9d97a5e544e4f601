#include "core/import/quotes/quote_checks.h"

#include "core/base/numbers.h"
#include "core/import/cells/units.h"
#include "core/import/unlisted_columns.h"

namespace ridgepoint {

void check_settled(const RowReader& row, const char* column) {
    for (const RowReader::Cell& cell : row.cells("adjustment")) {
        if (cell.text.find_first_of("123456789") != std::string::npos) {
            row.refuse(column,
                       say("could be before or after the {} under {}. Give the price that you pay, without that column",
                           in_quotes(cell.text), in_quotes(cell.header)));
        }
    }
    const Strings said = words_of(row.header(column) + " " + row.text("per"));
    const bool is_for_one = row.is_per_chip(column) || says_per_system(joined(said, " ")) || contains(said, "unit") ||
                            contains(said, "each");
    for (const RowReader::Cell& cell : row.cells("quantity")) {
        if (!is_for_one && parse_number(replaced(lower(cell.text), "x", "")).value_or(2) > 1) {
            row.refuse(column, say("could be for one or for all of the {} under {}. Head that column \"GPUs\" if it "
                                   "counts the chips that the price covers, or else remove it",
                                   in_quotes(cell.text), in_quotes(cell.header)));
        }
    }
}

/// A price far from all the catalog's probably covers another number of chips, or of hours.
void QuoteChecker::check_usual(const RowReader& row, const Chip& chip, const Offer& offer) {
    const auto is_usual = [&](double factor) {
        return offer.pricing == pricing::purchase
                   ? usual_.is_usual(chip, *offer.chip_usd() * factor * unit::usd)
                   : usual_.is_usual(chip, offer.pricing, *offer.chip_usd() * factor * unit::usd_per_hour);
    };
    if (is_usual(1)) {
        return;
    }
    if (row.text("unit_chips").empty() && is_usual(offer.chips.value_or(1))) {
        row.refuse("chip_id", say("comes as {}, but its price looks like one chip's. Add \"per GPU\" to the price's "
                                  "header, or a column \"GPUs\" if it covers them all",
                                  counted(*offer.chips, "chip")));
    }
    if (const std::optional<double> hours = hours_priced(row.text("per")); hours && is_usual(*hours)) {
        row.refuse("per",
                   say("says {}, but the price looks like an hour's. Add \"per hour\" to the price's header if it is",
                       in_quotes(row.text("per"))));
    }
    row.warn("chip_id", say("comes to {} for one chip, far from every price in the catalog. Check how many chips, and "
                            "how long, the price covers",
                            format_usd(*offer.chip_usd())));
}

/// Two prices for what was read as one offer show that something unread matters, in whatever language it is.
void QuoteChecker::check_distinct(const RowReader& row, const Chip& chip, const Offer& offer) {
    const std::string key = fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}", chip.id, offer.provider, id_of(offer.pricing),
                                        offer.chips.value_or(0), offer.name, offer.region, offer.as_of);
    const std::vector<RowReader::Cell> unread = row.unread();
    const Seen& first = seen_.try_emplace(key, Seen{row.number(), *offer.chip_usd(), unread}).first->second;
    for (std::size_t index = 0; index < unread.size() && first.usd != *offer.chip_usd(); ++index) {
        const RowReader::Cell& cell = unread[index];
        if (cell == first.unread[index] || changes_no_price(cell.header)) {
            continue;
        }
        row.refuse("chip_id", cell.header.empty()
                                  ? say("has another price than in row {}, under the heading {}, which is not "
                                        "understood. Add a column \"Terms\" or \"Description\"",
                                        first.row, in_quotes(cell.text))
                                  : say("has another price than in row {}, and differs under {}, which is not read. "
                                        "Head that column \"Terms\", \"GPUs\" or \"Description\"",
                                        first.row, in_quotes(cell.header)));
    }
}

void QuoteChecker::operator()(const RowReader& row, const Chip& chip, const std::vector<Offer>& offers) {
    // CSV keeps only the first cell of those that a spreadsheet merges.
    if (follows_discount_ && row.cells("kind").empty() && row.text("provider").empty() &&
        !row.header("provider").empty()) {
        row.refuse("kind", phrase("is empty, as is the provider, below a row with other terms than on demand. Fill in "
                                  "both on every row"));
    }
    follows_discount_ = !row.cells("kind").empty() && !offers.empty() && offers.front().pricing != pricing::on_demand;
    for (const Offer& offer : offers) {
        check_usual(row, chip, offer);
        check_distinct(row, chip, offer);
    }
}

} // namespace ridgepoint
