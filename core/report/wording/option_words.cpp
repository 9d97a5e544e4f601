#include "core/report/wording/option_words.h"

#include "core/base/numbers.h"
#include "core/market/price_citations.h"
#include "core/planning/plan/course.h"

namespace ridgepoint {
namespace {

std::string term_of(const Offer& reservation) {
    return counted(reservation.term_years(), "year");
}

} // namespace

bool has_burst(const Option& option) {
    return option.course && (option.way == Way::buy || option.way == Way::reserved) && option.course->host.empty() &&
           std::ranges::any_of(option.course->years,
                               [](const CourseYear& year) { return year.burst.supply != nullptr; });
}

std::string fleet_name(const Option& option) {
    if (option.api()) {
        const bool moves_on = option.course && std::ranges::any_of(option.course->supplies(), [](const Supply* supply) {
                                  return supply->option.api() == nullptr;
                              });
        return moves_on ? say("{}'s API to start", option.provider()) : say("{}'s API", option.provider());
    }
    if (option.course && option.course->host.empty()) {
        const std::vector<CourseYear>& years = option.course->years;
        const auto base = [](const CourseYear& year) { return year.kept.chips() + year.reserved.chips(); };
        const bool has_base = base(years.front()) > 0;
        const std::string first = fmt::format("{} × {}", format_exact(option.count), option.chip->short_name);
        if (std::ranges::any_of(years, [&](const CourseYear& year) {
                return base(year) + (has_base ? 0 : year.burst.chips()) > option.count;
            })) {
            return say("{} to start", first);
        }
        const CourseYear* bursts =
            first_where(years, [](const CourseYear& year) { return year.burst.supply != nullptr; });
        if (has_base && bursts != nullptr) {
            return bursts->burst.supply->option.api() ? say("{} + API", first) : say("{} + rentals", first);
        }
    }
    return option.count > 0 ? fmt::format("{} × {}", format_exact(option.count), option.chip->short_name)
                            : option.chip->short_name;
}

std::string contender_name(const Option& option) {
    return option.api() ? fleet_name(option) : option.chip->short_name;
}

std::string terms_of(const Option& option) {
    if (!option.cost) {
        return phrase("no price");
    }
    if (!option.borrows_from().empty()) {
        return say("in the idle hours of {}", option.borrows_from());
    }
    if (option.offer() && option.offer()->source.empty()) {
        return phrase("on demand at your quote");
    }
    switch (option.way) {
    case Way::buy:
        return option.system()->basis == PriceBasis::quoted ? phrase("bought at your quote") : phrase("bought");
    case Way::reserved:
        return say("reserved for {} at {}", term_of(*option.offer()), option.provider());
    case Way::on_demand:
        return say("on demand at {}", option.provider());
    case Way::capacity_block:
        return say("prepaid at {}", option.provider());
    case Way::spot:
        return say("spot at {}", option.provider());
    case Way::api:
        break;
    }
    return phrase("paid by use");
}

std::string option_name(const Option& option) {
    return option.cost && !option.api() ? fmt::format("{} ({})", fleet_name(option), terms_of(option))
                                        : fleet_name(option);
}

std::string short_name_of(const Option& option) {
    return option.api() ? fleet_name(option)
                        : fmt::format("{} ({})", fleet_name(option), in_sentence(label_of(option.way)));
}

std::string advice_to_take(const Option& option) {
    const std::string fleet = fleet_name(option);
    if (option.offer() && option.offer()->source.empty()) {
        return say("Rent {} at your quote", fleet);
    }
    switch (option.way) {
    case Way::buy:
        return say("Buy {}", fleet);
    case Way::reserved:
        return say("Reserve {} from {} for {}", fleet, option.provider(), term_of(*option.offer()));
    case Way::on_demand:
        return say("Rent {} on demand from {}", fleet, option.provider());
    case Way::capacity_block:
        return say("Book {} as a prepaid block from {}", fleet, option.provider());
    case Way::spot:
        return say("Rent {} as spot instances from {}", fleet, option.provider());
    case Way::api:
        break;
    }
    return say("Use {}", fleet);
}

std::string order_for(const CostSettings& costs, const Option& option) {
    if (!option.borrows_from().empty()) {
        return say("Nothing more: it uses the idle hours of {}.", option.borrows_from());
    }
    std::string order;
    if (const System* system = option.system()) {
        const std::string price = format_usd(*system->price / unit::usd);
        if (system->basis == PriceBasis::quoted && system->source.empty()) {
            return say("{} at your quote of {}, or {} a chip.", counted(option.count, "chip"), price,
                       format_usd(*system->price / option.count / unit::usd));
        }
        order = option.units > 1 ? say("{}: {}, at {} each.", counted(option.units, "system"), system->name, price)
                                 : say("{}, at {}.", system->name, price);
        if (const Usd network = (*option.cost)[CostItem::network]; network > Usd{} && !option.course) {
            order += " " + say("Their network adds {}.", costs.money(network));
        }
        if (system->basis == PriceBasis::assumed) {
            return order + " " + say("That assumes the chip's {} price.", system->as_of);
        }
    } else if (option.offer() && option.offer()->any_size) {
        order = say("{} at your rent of {} a chip-hour.", counted(option.count, "chip"),
                    format_usd(option.offer()->per_chip / unit::usd_per_hour));
    } else if (const Offer* offer = option.offer()) {
        Strings names{offer->chips ? offer->name : "", offer->region};
        std::erase(names, "");
        order = say("{} of {}{}, at {} a chip-hour.", counted(option.units, "instance"),
                    counted(option.count / option.units, "chip"), names.empty() ? "" : " (" + joined(names, ", ") + ")",
                    format_usd(offer->per_chip / unit::usd_per_hour));
    } else if (const HostedApi* api = option.api()) {
        order = api->chats() ? say("{} at {}, for a million tokens.", api->model, format_prices(*api))
                             : say("{} at {} per {}.", api->model, format_prices(*api), replaced(api->unit, "_", " "));
    }
    return option.as_of().empty() ? order : order + " " + say("Priced {}.", option.as_of());
}

const char* period_of(const CostModel& model) {
    if (!model.runs()) {
        return model.load().growth_per_year == 1 ? phrase("a year") : phrase("a year on average");
    }
    return model.is_one_run() ? phrase("for the run") : phrase("a run");
}

std::string cost_phrase(const CostModel& model, Usd total) {
    return fmt::format("{} {}", model.settings().money(total / model.periods()), period_of(model));
}

} // namespace ridgepoint
