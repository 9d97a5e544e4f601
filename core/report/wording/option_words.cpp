#include "core/report/wording/option_words.h"

#include "core/base/numbers.h"
#include "core/market/price_citations.h"
#include "core/planning/objections.h"
#include "core/planning/plan/course.h"
#include "core/report/wording/workload_words.h"

#include <cmath>

namespace ridgepoint {
namespace {

using Kind = Objection::Kind;

const char* way_noun(Way way) {
    switch (way) {
    case Way::buy:
        return phrase("buying");
    case Way::reserved:
        return phrase("reserving");
    case Way::on_demand:
        return phrase("renting on demand");
    case Way::capacity_block:
        return phrase("prepaid blocks");
    case Way::api:
        return phrase("hosted APIs");
    case Way::spot:
        break;
    }
    return phrase("spot instances");
}

std::string term_of(const Offer& reservation) {
    return counted(reservation.kind == PriceKind::reserved_3y ? 3 : 1, "year");
}

struct Words {
    std::string reason;
    std::string change; ///< Empty where no limit of the study's is the cause.
};

Words words_for(const CostModel& model, const Option& option, const Objection& objection) {
    const std::string need = objection.need > 0 ? format_figure(rounded_up(objection.need)) : "";
    const std::string limit = format_exact(objection.limit);
    const auto dollars = [&] { return format_usd(rounded_up(objection.need)); };
    const std::string actual = format_figure(objection.need);
    switch (objection.kind) {
    case Kind::not_sized:
        return {option.deployment ? option.deployment->reason : phrase("has no number of chips given")};
    case Kind::unpriced:
        return {phrase("has no system or instance with a price on record that can do this work, and needs a quote")};
    case Kind::way:
        return {option.api() ? phrase("is not among the ways of paying that the study allows")
                             : say("would mean {}, which the study does not allow", way_noun(option.way)),
                say("allow {}", way_noun(option.way))};
    case Kind::provider:
        return {say("comes from {}, which is not among the study's providers", option.provider()),
                say("allow {}", option.provider())};
    case Kind::area:
        return {say("is in {}, outside the study's areas", option.offer()->area),
                say("allow the area {}", option.offer()->area)};
    case Kind::system:
        return {phrase("is not among the study's systems"), phrase("allow every system")};
    case Kind::marketplace:
        return {phrase("comes from a marketplace"), phrase("count marketplaces")};
    case Kind::area_unknown:
        return {phrase("has no location on record, so it may be outside the allowed areas"),
                phrase("allow every area")};
    case Kind::speed_unknown:
        return {phrase("has no published speed or wait to check against the targets")};
    case Kind::estimate:
        return {phrase("has only an analyst's estimate of its rent, which is no offer")};
    case Kind::out_of_stock:
        return {phrase("was out of stock when it was priced")};
    case Kind::host_extra:
        return {phrase("is priced without its host")};
    case Kind::upfront_budget:
        return {
            say("takes {} up front, over the budget of {}", format_usd(objection.need), format_usd(objection.limit)),
            say("raise the up-front budget to {}", dollars())};
    case Kind::yearly_budget:
        return {say("costs {} a year, over the budget of {}", format_usd(objection.need), format_usd(objection.limit)),
                say("raise the yearly budget to {}", dollars())};
    case Kind::site_power:
        return {say("draws {} kW with its cooling, over the limit of {}", actual, limit),
                say("raise the site's power to {} kW", need)};
    case Kind::rack_power:
        return {say("needs {} kW in one rack, over the limit of {}", actual, limit),
                say("raise a rack's power to {} kW", need)};
    case Kind::racks:
        return {say("fills {}, over the limit of {}", counted(objection.need, "rack"), limit),
                say("allow {}", counted(objection.need, "rack"))};
    case Kind::cooling:
        return {option.system()->cooling ? phrase("needs liquid cooling, which the site lacks")
                                         : say("draws more than the {} kW that air can cool in a rack",
                                               format_figure(air_cooling_limit(model.data().catalog) / unit::kilowatt)),
                phrase("add liquid cooling")};
    case Kind::too_few:
        return {say("is too few: the work needs about {}", counted(objection.need, "chip")),
                say("raise its count to {}", format_exact(objection.need))};
    case Kind::late:
        return {say("takes {} days, past the deadline", actual), say("extend the deadline to {} days", need)};
    case Kind::slow_tokens:
        return {say("takes {} ms for each token, over the target of {}", actual, limit),
                say("allow {} ms for each token", need)};
    case Kind::slow_reply:
        return {say("gives {} tokens/s, short of the target of {}", actual, limit)};
    case Kind::no_software:
        return {no_software_reason()};
    case Kind::other_size:
        return {phrase("is priced for the model's usual size and steps, and this work asks for more")};
    case Kind::other_device:
        return {say("is not {}", in_sentence(label_of(model.personal()->device)))};
    case Kind::slow_first_token:
        break;
    }
    return {say("takes {} ms for the first token, over the target of {}", actual, limit),
            say("allow {} ms for the first token", need)};
}

} // namespace

double rounded_up(double value) {
    const double step = std::pow(10, std::floor(std::log10(value)) - 2);
    return std::ceil(value / step - 1e-9) * step;
}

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

std::string terms_of(const Option& option) {
    if (!option.cost) {
        return phrase("no price");
    }
    if (!option.borrows_from.empty()) {
        return say("in the idle hours of {}", option.borrows_from);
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

std::string order_for(const Option& option) {
    if (!option.borrows_from.empty()) {
        return say("Nothing more: it uses the idle hours of {}.", option.borrows_from);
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
            order += " " + say("Their network adds {}.", format_usd(network / unit::usd));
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
    return model.runs() == 1.0 ? phrase("for the run") : phrase("a run");
}

std::string cost_phrase(const CostModel& model, Usd total) {
    return fmt::format("{} {}", model.settings().money(total / model.periods()), period_of(model));
}

std::string reason_against(const CostModel& model, const Option& option) {
    Strings reasons = option.eligibility.reasons;
    for (const Objection& objection : option.objections) {
        reasons.push_back(words_for(model, option, objection).reason);
    }
    return joined(reasons, std::string("; ") + phrase("it also") + " ");
}

std::string changes_for(const CostModel& model, const Option& option) {
    const Strings changes = mapped(
        option.objections, [&](const Objection& objection) { return words_for(model, option, objection).change; });
    return contains(changes, "") ? "" : listed(changes);
}

std::string why_it_lost(const Ranking& ranking, const Option& option) {
    if (!option.may_lead()) {
        return reason_against(ranking.model, option);
    }
    const double ratio = option.burden() / ranking.leader->burden();
    if (!option.cost) {
        return ratio < 1 ? phrase("could be faster, but on weaker evidence")
                         : say("takes {} as long over a reply", format_ratio(ratio));
    }
    if (ratio < 1 && ranking.slower != nullptr && option.proven() == ranking.leader->proven()) {
        return say("costs about the same, but takes {}", duration_of(option.run_time()));
    }
    if (ratio < 1) {
        return phrase("could cost less, but on weaker evidence");
    }
    if (format_percent(ratio - 1) == format_percent(0)) {
        return phrase("costs about the same");
    }
    return ratio < 2 ? say("costs {} more", format_percent(ratio - 1)) : say("costs {} as much", format_ratio(ratio));
}

} // namespace ridgepoint
