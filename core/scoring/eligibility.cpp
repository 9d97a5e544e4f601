#include "core/scoring/eligibility.h"

#include "core/base/numbers.h"
#include "core/scoring/figure_limits.h"

#include <cmath>

namespace ridgepoint {
namespace {

std::string reason_against_figure(const MetricContext& context, const Objection& objection) {
    using enum Objection::Kind;
    const Metric& metric = context.metric(objection.metric);
    const std::string name = in_sentence(context.label(metric));
    if (objection.kind == figure_unknown) {
        return say("has no {} figure on record to check against the limit", name);
    }
    if (objection.kind == figure_lacking) {
        return say("has no {}", name);
    }
    if (objection.kind == figure_in_doubt) {
        return say("has {} between {} and {}, either side of the limit", name,
                   format_value(metric, objection.figure.low), context.with_unit(metric, objection.figure.high));
    }
    const std::string has = context.describe(
        metric, Figure::of(objection.need, objection.figure.width() > 0 ? Origin::estimated : Origin::derived));
    const std::string bound = context.with_unit(metric, objection.limit);
    if (objection.kind == figure_over) {
        return say("has {} of {}, over the {} allowed", name, has, bound);
    }
    return metric.adds_up ? say("has {} of {}, short of the {} needed ({} together would meet it)", name, has, bound,
                                counted(std::ceil(objection.limit / objection.need), "chip"))
                          : say("has {} of {}, short of the {} needed", name, has, bound);
}

} // namespace

Admission admission_of(const Objections& objections) {
    if (objections.empty()) {
        return Admission::eligible;
    }
    return std::ranges::all_of(objections, &Objection::is_doubt) ? Admission::unverified : Admission::out;
}

Rules rules_of(const Basis& basis, const Requirements& requirements) {
    return {requirements, basis.legacy_may_lead, basis.unavailable_may_lead};
}

Eligibility eligibility_of(const MetricContext& context, const Requirements& requirements, const Chip& chip) {
    Objections objections = objections_to(context.costs, rules_of(context.basis, requirements), chip);
    append(objections, objections_to_figures(context, requirements, chip));
    if (!context.basis.any_supply_in_scores) {
        append(objections, objections_to_supply(context.costs, chip));
    }
    Eligibility eligibility{admission_of(objections), mapped(objections, [&](const Objection& each) {
                                return reason_against_chip(context, requirements, &chip, each);
                            })};
    const Option* option = context.option_of(chip);
    if (option && option->deployment && option->deployment->outcome == Deployment::Outcome::infeasible) {
        eligibility.verdict = Admission::out;
        eligibility.reasons.push_back(option->deployment->reason);
    }
    return eligibility;
}

std::string reason_against_chip(const MetricContext& context, const Requirements& requirements, const Chip* chip,
                                const Objection& objection) {
    using enum Objection::Kind;
    const Market& market = context.costs.data().market;
    const auto framework_name = [&] { return with_id(context.catalog.frameworks, requirements.framework)->label; };
    const auto place = [](Segment segment) { return lower(label_of(segment)); };
    switch (objection.kind) {
    case not_on_offer:
        return phrase("is not known to be on offer");
    case announced:
        return phrase("is announced but cannot be had yet");
    case legacy:
        return say("is a legacy part, from {}", *chip->number(Field::release_year));
    case location:
        return say("is made for {} use, not {}", place(*chip->segment()),
                   listed(mapped(segments_for(context.costs), place), "or"));
    case home_market:
        return say("is made for the home market of {}", market.country(market.home_market_of(*chip)->country).label);
    case inference_only:
        return phrase("is made for inference only");
    case not_general:
        return phrase("does not run general programs");
    case framework:
        return say("does not run {}", framework_name());
    case framework_unknown:
        return say("has no {} support on record", framework_name());
    case country:
        return say("comes from a vendor in {}, not {}", chip->text(Field::vendor_country), requirements.country);
    case country_unknown:
        return phrase("has no vendor's country on record");
    case chips_unknown:
        return phrase("runs on unknown chips, which cannot be checked against the limits on chips");
    case only_rented:
        return phrase("can only be rented");
    case not_rented:
        return phrase("cannot be rented");
    case home_cloud:
        return say("is offered only by {}", context.catalog.policy.home_clouds.at(chip->vendor()));
    case no_offer:
        return say("has no offer from {} on record", listed(context.costs.procurement().providers, "or", 3));
    default:
        return reason_against_figure(context, objection);
    }
}

} // namespace ridgepoint
