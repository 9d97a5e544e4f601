#include "core/report/views/catalog_listing.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/catalog/chip_search.h"
#include "core/report/views/metric_cells.h"
#include "core/report/views/tables.h"

namespace ridgepoint {
namespace {

Admission filter(const CatalogQuery& query, const Chip& chip) {
    if ((!query.class_id.empty() && chip.class_id() != query.class_id) ||
        (!query.vendor.empty() && chip.vendor() != query.vendor) ||
        (query.segment && chip.segment() != query.segment)) {
        return Admission::out;
    }
    Admission verdict = Admission::eligible;
    const auto test = [&](const auto& wanted, const auto& actual, const auto& passes) {
        if (wanted && !actual) {
            verdict = std::max(verdict, Admission::unverified);
        } else if (wanted && !passes(*actual, *wanted)) {
            verdict = Admission::out;
        }
    };
    test(query.availability, chip.availability(), [](Availability actual, Availability wanted) {
        return actual == wanted ||
               (actual == Availability::both && (wanted == Availability::buy || wanted == Availability::rent));
    });
    test(query.from_year, chip.number(Field::release_year), std::greater_equal{});
    test(query.least_memory_gb, chip.number(Field::memory_gb), std::greater_equal{});
    test(query.most_power_w, chip.number(Field::tdp_w), std::less_equal{});
    return verdict;
}

void sort_chips(const MetricContext& context, const CatalogQuery& query, Chips& chips) {
    struct Keyed {
        int tier; ///< Comparable figures, then incomparable ones, then unknowns.
        std::pair<double, std::string> key;
        const Chip* chip;
    };
    const Metric* metric = with_id(context.metrics, query.sort_by);
    auto keyed = mapped(chips, [&](const Chip* chip) {
        if (!metric) {
            return Keyed{0, {0, lower(chip->short_name)}, chip};
        }
        const Figure figure = context.measure(*metric, *chip);
        const int tier_if_known = figure.comparable ? 0 : 1;
        return Keyed{figure.known() ? tier_if_known : 2, {figure.value, lower(figure.text)}, chip};
    });
    // Only the rows that are shown need their exact order.
    const auto shown = keyed.begin() + static_cast<std::ptrdiff_t>(std::min(query.most_rows, keyed.size()));
    std::ranges::partial_sort(keyed, shown, [&](const Keyed& a, const Keyed& b) {
        if (a.tier != b.tier) {
            return a.tier < b.tier;
        }
        if (a.key == b.key) {
            return a.chip < b.chip;
        }
        return query.descending ? b.key < a.key : a.key < b.key;
    });
    chips = mapped(keyed, &Keyed::chip);
}

Row chip_row(const StudyResults& results, const std::vector<const Metric*>& metrics, const Chip& chip) {
    const std::string status = results.catalog().status_of(chip);
    Row row{.label = chip.short_name,
            .unit = chip.vendor() + (status.empty() ? "" : " · " + status),
            .help = chip.name(),
            .cells =
                mapped(metrics, [&](const Metric* metric) { return figure_cell(results.context(), *metric, chip); }),
            .ref = {FigureRef::Kind::chip, chip.id}};
    if (const auto colour = results.colour_of(chip)) {
        row.ink = Ink::chip(*colour);
        row.strong = true;
    }
    return row;
}

} // namespace

CatalogListing list_catalog(const StudyResults& results, const CatalogQuery& query) {
    const MetricContext context = results.context();
    CatalogListing listing;
    for (const Chip* chip : search_chips(results.catalog(), query.text)) {
        if (const Admission verdict = filter(query, *chip); verdict != Admission::out) {
            (verdict == Admission::eligible ? listing.chips : listing.unverified).push_back(chip);
        }
    }
    sort_chips(context, query, listing.chips);

    const auto metrics = mapped(query.columns, [&](const std::string& id) { return &context.metric(id); });
    listing.table = {.corner = phrase("Chip"),
                     .columns = mapped(metrics,
                                       [&](const Metric* metric) {
                                           return Column{.title = context.label(*metric),
                                                         .subtitle = context.unit(*metric),
                                                         .words = !metric->quantitative(),
                                                         .help = metric->tooltip()};
                                       }),
                     .rows = mapped(std::span(listing.chips).first(std::min(query.most_rows, listing.chips.size())),
                                    [&](const Chip* chip) { return chip_row(results, metrics, *chip); }),
                     .note = say("Double-click a chip to shortlist it  ·  {} estimate  ·  {} unknown, not zero "
                                 " ·  {} SRAM or a whole wafer: not comparable per chip",
                                 estimate_mark, unknown_mark, incomparable_mark)};
    if (!listing.unverified.empty()) {
        listing.table.note = say("Left out because a filtered figure is unknown: {}.",
                                 listed(short_names(listing.unverified), "and", 6));
    }
    return listing;
}

} // namespace ridgepoint
