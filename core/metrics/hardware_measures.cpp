// Measures of a chip's own figures and prices.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/catalog/citations.h"
#include "core/catalog/own_chips.h"
#include "core/market/price_citations.h"
#include "core/metrics/hourly_price.h"
#include "core/metrics/measures.h"

namespace ridgepoint::measures {
namespace {

constexpr Phrase wafer_note =
    Phrase("A whole wafer is not comparable with one chip, so this never wins a row and spans its scale in scores.");
constexpr Phrase sram_note = Phrase(
    "This is on-chip SRAM: it is not comparable with external memory, so it never wins a row and spans its scale "
    "in scores.");

/// Why the field cannot be set against other chips'; empty if it can.
std::string_view incomparable_because(const Catalog& catalog, const Chip& chip, Field field) {
    if (field == Field::sram_bandwidth_gbs || (field == Field::memory_bandwidth_gbs && chip.sram_only())) {
        return sram_note;
    }
    const bool grows_with_size = info_of(field).numeric() && field != Field::release_year &&
                                 field != Field::process_nm && field != Field::chips_per_node;
    return grows_with_size && catalog.class_of(chip).whole_wafer ? wafer_note : Phrase();
}

void mark_incomparable(Figure& figure, std::string_view reason, Explanation* why) {
    figure.comparable = reason.empty();
    if (why && !reason.empty()) {
        add_once(why->notes, std::string(reason));
    }
}

void mark_estimated(Figure& figure, const Catalog& catalog) {
    const double spread = catalog.policy.estimate_spread;
    figure.origin = Origin::estimated;
    figure.range = {figure.range.low * (1 - spread), figure.range.high * (1 + spread)};
}

Figure absent(const Catalog& catalog, const Chip& chip, Field field, Explanation* why) {
    const ChipClass& chip_class = catalog.class_of(chip);
    const bool unsupported = contains(chip_class.unsupported, field);
    if (why) {
        add_once(why->notes, unsupported ? say("{}s have no {} arithmetic.", chip_class.label, info_of(field).label)
                                         : say("No source in the catalog gives this chip's {}. That is not the "
                                               "same as zero or unsupported.",
                                               in_sentence(std::string(info_of(field).label))));
    }
    return {.presence = unsupported ? Presence::unsupported : Presence::unknown};
}

Figure read_fact(const Catalog& catalog, const Chip& chip, Field field, Explanation* why) {
    const Fact* fact = chip.fact(field);
    if (!fact) {
        return absent(catalog, chip, field, why);
    }
    Figure figure = Figure::of(fact->number, is_own_source(fact->source) ? Origin::user : Origin::sourced);
    if (!info_of(field).numeric()) {
        figure.text = catalog.describe(field, *fact);
    }
    if (fact->estimate) {
        mark_estimated(figure, catalog);
    }
    mark_incomparable(figure, incomparable_because(catalog, chip, field), why);
    if (why) {
        for (const Fact& each : chip.all(field)) {
            add_once(&each == fact ? why->inputs : why->disagreeing, citation_of(catalog, field, each));
        }
        if (fact->estimate) {
            add_once(why->notes, say("The source calls this an estimate. Its range, {} either way, is an assumption.",
                                     format_percent(catalog.policy.estimate_spread)));
        }
    }
    return figure;
}

Figure of_whole_chip(Figure figure, const MetricContext& context, const Chip& chip, Explanation* why) {
    mark_incomparable(figure, context.catalog.class_of(chip).whole_wafer ? wafer_note : Phrase(), why);
    return figure;
}

} // namespace

Measure fact(Field field) {
    return [field](const MetricContext& context, const Chip& chip, Explanation* why) {
        if (field == Field::list_price_usd && chip.availability() == Availability::rent) {
            if (why) {
                why->notes.emplace_back(phrase("It can only be rented, so no purchase price is used."));
            }
            return Figure{};
        }
        return read_fact(context.catalog, chip, field, why);
    };
}

Measure peak_rate() {
    return [](const MetricContext& context, const Chip& chip, Explanation* why) {
        const RateBasis basis = context.basis.precision;
        return read_fact(context.catalog, chip, fastest_format(chip, basis).value_or(fields_of(basis).front()), why);
    };
}

Measure price_per_hour() {
    return [](const MetricContext& context, const Chip& chip, Explanation* why) {
        const auto price = hourly_price(context.costs, chip, why);
        if (!price) {
            return Figure{};
        }
        const bool quoted = !price->owned() && price->offer->is_own();
        Figure figure = Figure::of(price->rate / unit::usd_per_hour, quoted ? Origin::user : Origin::sourced);
        figure.range = price->on_terms;
        if (price->owned()) {
            mark_estimated(figure, context.catalog);
            figure.owned = context.costs.procurement().rents();
        }
        return of_whole_chip(figure, context, chip, why);
    };
}

Measure price_with_server() {
    return [](const MetricContext& context, const Chip& chip, Explanation* why) {
        const SharedOffer system = cheapest_system(context.costs, chip);
        if (!system) {
            if (why) {
                why->notes.emplace_back(phrase("No system with this chip has both a price and a power on record."));
            }
            return Figure{};
        }
        if (why) {
            why->formula = phrase("The lowest price of a system, over its chips");
            why->inputs.push_back(citation_of(*system));
        }
        Figure figure = Figure::of(*system->chip_usd(), system->is_own() ? Origin::user : Origin::sourced);
        if (system->system()->basis != PriceBasis::stated) {
            mark_estimated(figure, context.catalog);
        }
        return of_whole_chip(figure, context, chip, why);
    };
}

Measure ratio(std::string numerator, std::string denominator, double factor) {
    return [numerator = std::move(numerator), denominator = std::move(denominator),
            factor](const MetricContext& context, const Chip& chip, Explanation* why) {
        const Metric& above = context.metric(numerator);
        const Metric& below = context.metric(denominator);
        const Figure top = context.measure(above, chip, why);
        const Figure bottom = context.measure(below, chip, why);
        if (!top.known() || !bottom.known()) {
            return Figure{.presence = top.presence == Presence::unsupported ? top.presence : Presence::unknown};
        }
        const bool estimated = top.origin == Origin::estimated || bottom.origin == Origin::estimated;
        Figure figure = Figure::of(factor * top.value / bottom.value, estimated ? Origin::estimated : Origin::derived);
        figure.range = Range{top.range.low / bottom.range.high, top.range.high / bottom.range.low}.scaled(factor);
        figure.owned = top.owned || bottom.owned;
        // A wafer's size cancels in a ratio. SRAM's bandwidth does not.
        const bool uses_bandwidth = numerator == "memory_bandwidth_gbs" || denominator == "memory_bandwidth_gbs";
        figure.comparable = !(uses_bandwidth && chip.sram_only());
        if (why) {
            std::erase(why->notes, std::string(wafer_note));
            why->formula = fmt::format("{} ÷ {} = {} ÷ {}", context.label(above), in_sentence(context.label(below)),
                                       context.with_unit(above, top.value), context.with_unit(below, bottom.value));
        }
        return figure;
    };
}

} // namespace ridgepoint::measures
